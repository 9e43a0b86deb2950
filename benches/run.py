#!/usr/bin/env python3
"""Time mipsjit against C and other simulators, and print Markdown tables.

Times are of whole processes. Build first with `cargo build --release`. The exit status is 1 if a
command failed or printed the wrong thing; a missed target only shows in the tables.
"""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from harness.bench import ROOT, Bench
from harness.process import Failure
from suites import auto, cliffs, compiled, debugging, grading, hw4, kernels, passes, scaling, startup

# To add a suite, write suites/NAME.py with a `run(bench)` and list it here.
SUITES: dict[str, Callable[[Bench], None]] = {
    "kernels": kernels.run,
    "hw4": hw4.run,
    "compiled": compiled.run,
    "cliffs": cliffs.run,
    "startup": startup.run,
    "auto": auto.run,
    "scaling": scaling.run,
    "debugging": debugging.run,
    "grading": grading.run,
    "passes": passes.run,
}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add(
        "suites",
        nargs="*",
        metavar="SUITE",
        help=f"{', '.join(SUITES)} (default: all; with --only, kernels and compiled)",
    )
    add(
        "--only",
        action="append",
        default=[],
        metavar="NAME",
        help="run this kernel, or this folder of them; repeatable",
    )
    add("--columns", default=",".join(kernels.COLUMNS), help="kernel columns beside gcc (default: %(default)s)")
    add("--quick", action="store_true", help="short for: kernels --columns default --runs 2")
    add("--mipsjit", type=Path, default=ROOT / "target/release/mipsjit", metavar="PATH")
    add("--baseline", type=Path, metavar="PATH", help="another mipsjit to compare with")
    add("--passes", type=lambda names: names.split(","), metavar="A,B", help="the passes to leave out (default: each)")
    add("--mars", type=Path, metavar="JAR", help="also time MARS")
    add("--runs", type=int, default=3, metavar="N", help="take the best of N runs (default: %(default)s)")
    add("--chart", action="store_true", help="draw the kernels' means in docs/speed.svg")
    options = parser.parse_args()

    if options.quick:
        options.columns, options.runs = "default", 2
        options.suites = options.suites or ["kernels"]
    options.suites = options.suites or (["kernels", "compiled"] if options.only else list(SUITES))
    options.columns = options.columns.split(",")
    if options.baseline and "baseline" not in options.columns:
        options.columns.append("baseline")
    for what, given, known in [
        ("suite", options.suites, list(SUITES)),
        ("column", options.columns, ["gcc", *kernels.COLUMNS]),
        ("kernel", options.only, [*kernels.names(), *compiled.names(), *cliffs.HW4]),
    ]:
        if unknown := [name for name in given if name not in known]:
            parser.error(f"no {what} is called {unknown[0]}; there are {', '.join(known)}")
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    if not options.mipsjit.is_file():
        parser.error(f"{options.mipsjit} does not exist; run `cargo build --release` or give --mipsjit")
    for path in (options.mars, options.baseline):
        if path and not path.is_file():
            parser.error(f"{path} does not exist")
    if not shutil.which("gcc"):
        parser.error("gcc is needed for the C twins")
    return options


def main() -> int:
    options = parse_options()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, Path(scratch))
        for suite in options.suites:
            try:
                SUITES[suite](bench)
            except Failure as failure:
                bench.fail(failure)
    return 1 if bench.failed else 0


if __name__ == "__main__":
    sys.exit(main())
