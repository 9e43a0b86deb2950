"""What each of the translator's passes is worth: programs without it, over the same with all."""

import re
import shutil
import subprocess
from dataclasses import replace
from statistics import geometric_mean

from harness import oddities
from harness.bench import BENCHES, Bench, Times
from harness.process import Command, Failure
from harness.tables import heading, number, table

from . import cliffs, compiled, kernels

# These make the IR, so they cannot be skipped.
REQUIRED = ["discover", "lower"]
# This one works on the count of steps, which is kept only under a limit.
NEEDS_LIMIT = "charges"
EVENTS = ["A division by zero", "A return to the grandparent"]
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


def kernel_commands(bench: Bench) -> dict[str, Command]:
    # This table guides tuning, so it takes in an unseen kernel only when that is asked for.
    folders = [folder for folder in kernels.FOLDERS.values() if bench.options.only or folder != kernels.UNSEEN]
    return {
        kernel.name: replace(bench.mipsjit(*kernel.sources), stdin=kernel.input(bench, "quarter"))
        for folder in folders
        for kernel in kernels.chosen(bench, folder)
    }


def other_commands(bench: Bench) -> dict[str, Command]:
    """Some passes are for what no kernel has: deep recursion, odd events and compilers' habits."""
    commands = {}
    for name, program in cliffs.programs(bench).items():
        if name in cliffs.HW4:
            commands[name] = program.command(bench)
        if name == "M-quiet":
            for event in EVENTS:
                commands[f"{name}: {event.lower()}"] = program.command(bench, event=oddities.EVENTS[event])
    if shutil.which(compiled.CROSS_GCC):
        for name in filter(bench.wants, compiled.names()):
            commands[f"{name}.c"] = bench.mipsjit(*compiled.assembly(bench, [compiled.FOLDER / f"{name}.c"], "-O2", []))
    return commands


def measure(bench: Bench, plain: Command, passes: list[str]) -> Times:
    limited = replace(plain, argv=[*plain.argv, *kernels.DISTANT_LIMIT])
    commands = {ALL: plain, ALL_LIMITED: limited if NEEDS_LIMIT in passes else None}
    for name in passes:
        commands[name] = replace(limited if name == NEEDS_LIMIT else plain, variables={"MIPSJIT_SKIP_PASSES": name})
    return bench.race(commands)


def cells(name: str, results: dict[str, Times]) -> list[str]:
    slowdowns = kernels.ratios(results, name, ALL_LIMITED if name == NEEDS_LIMIT else ALL)
    if not slowdowns:
        return ["-", "-"]
    worst = max(slowdowns, key=slowdowns.__getitem__)
    return [f"{geometric_mean(slowdowns.values()):.3f}", f"{number(slowdowns[worst])} ({worst})"]


def run(bench: Bench) -> None:
    passes = chosen_passes(bench)
    on_kernels = {name: measure(bench, command, passes) for name, command in kernel_commands(bench).items()}
    on_others = {name: measure(bench, command, passes) for name, command in other_commands(bench).items()}
    heading("Passes", "Time without the pass over time with all. The kernels run at a quarter of full size.")
    rows = [[name, *cells(name, on_kernels), *cells(name, on_others)] for name in passes]
    table(["Pass", "Kernels, mean", "Worst", "Other programs, mean", "Worst"], rows)
