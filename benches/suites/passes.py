"""What each of the translator's passes is worth: the kernels without it, over the kernels with all."""

import re
import subprocess
from dataclasses import replace
from statistics import geometric_mean

from harness.bench import BENCHES, Bench, Times
from harness.process import Failure
from harness.tables import heading, number, table

from . import kernels

# These make the IR, so they cannot be skipped.
REQUIRED = ["discover", "lower"]
# This one works on the count of steps, which is kept only under a limit.
NEEDS_LIMIT = "charges"
ALL, ALL_LIMITED = "all passes", "all passes, with a limit"


def chosen_passes(bench: Bench) -> list[str]:
    command = bench.mipsjit("dump", "--after", "?", BENCHES / "ten.asm")
    refusal = subprocess.run(command.argv, capture_output=True, text=True, check=False).stderr
    listed = re.search(r"possible values: ([^\]]+)\]", refusal)
    if not listed:
        raise Failure(f"`{command}` did not list the passes")
    known = [name for name in re.split(r",\s+", listed[1]) if name not in REQUIRED]
    chosen: list[str] = bench.options.passes or known
    if unknown := [name for name in chosen if name not in known]:
        raise Failure(f"no optional pass is called {unknown[0]}; there are {', '.join(known)}")
    return chosen


def measure(bench: Bench, kernel: kernels.Kernel, passes: list[str]) -> Times:
    plain = replace(bench.mipsjit(*kernel.sources), stdin=kernel.input(bench, "quarter"))
    limited = replace(plain, argv=[*plain.argv, *kernels.DISTANT_LIMIT])
    commands = {ALL: plain, ALL_LIMITED: limited if NEEDS_LIMIT in passes else None}
    for name in passes:
        commands[name] = replace(limited if name == NEEDS_LIMIT else plain, variables={"MIPSJIT_SKIP_PASSES": name})
    return bench.race(commands)


def row(name: str, results: dict[str, Times]) -> list[str]:
    slowdowns = kernels.ratios(results, name, ALL_LIMITED if name == NEEDS_LIMIT else ALL)
    if not slowdowns:
        return [name, "-", "-", "-"]
    worst = max(slowdowns, key=slowdowns.__getitem__)
    return [name, f"{geometric_mean(slowdowns.values()):.3f}", number(slowdowns[worst]), worst]


def run(bench: Bench) -> None:
    passes = chosen_passes(bench)
    # This table guides tuning, so it takes in an unseen kernel only when that is asked for.
    folders = [folder for folder in kernels.FOLDERS.values() if bench.options.only or folder != kernels.UNSEEN]
    results = {
        kernel.name: measure(bench, kernel, passes) for folder in folders for kernel in kernels.chosen(bench, folder)
    }
    heading("Passes", f"Time without the pass over time with all, on {len(results)} kernels at a quarter of full size.")
    table(["Pass", "Geometric mean", "Worst", "Worst kernel"], [row(name, results) for name in passes])
