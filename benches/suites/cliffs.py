"""What one odd event, a bad ending or an unused feature costs, over the plain program."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

from harness import oddities, portable
from harness.bench import BENCHES, Bench, Times
from harness.oddities import Event
from harness.process import Command, Failure
from harness.tables import Target, duration, heading, number, ratio, table, targets

from . import grading, kernels

# Loops, recursion, floats and printing. --only can name any others.
USUAL_KERNELS = ["sieve", "tak", "nbody", "printing"]
# The argument, and the options.
HW4 = {"M-traced": (125, []), "M-quiet": (150, ["--quiet"])}
FAULT_STATUS, LIMIT_STATUS = 70, 124

PLAIN = "plain"
FAULT, LIMIT = "Ends in a fault", "Ends at a step limit"
EXACT, COUNTED, SELF_MODIFYING = "`--engine exact`", "`mars ic` with a handler", "`--self-modifying`, unused"
LATE_CATCH = "A fault that a handler catches, after"


class Program(NamedTuple):
    source: str
    stdin: Path
    options: list[str]

    def file(self, bench: Bench, event: Event, late: bool) -> Path:
        source = oddities.add(self.source, event, late)
        return bench.write(f"cliff{abs(hash(source))}.asm", source)

    def command(self, bench: Bench, *options: str, event: Event = oddities.NOTHING, late: bool = False) -> Command:
        file = self.file(bench, event, late)
        command = bench.mipsjit(file, "--dialect", event.dialect, *self.options, *options)
        return replace(command, stdin=self.stdin)


def programs(bench: Bench) -> dict[str, Program]:
    found = {}
    for folder in kernels.FOLDERS.values():
        for kernel in kernels.chosen(bench, folder):
            if bench.options.only or kernel.name in USUAL_KERNELS:
                found[kernel.name] = Program(portable.join(kernel.sources), kernel.input(bench, "quarter"), [])
    for name, (n, options) in HW4.items():
        if bench.wants(name):
            source = portable.join([BENCHES / "hw4/main.asm"])
            found[name] = Program(source, bench.write(f"{name}.txt", f"{n}\n"), options)
    return found


def odd_cases() -> dict[str, tuple[Event, bool]]:
    """Each event, and whether it comes late. One with no code to run has no before and after."""
    cases: dict[str, tuple[Event, bool]] = {}
    for name, event in oddities.EVENTS.items():
        if event.code:
            cases |= {f"{name}, before": (event, False), f"{name}, after": (event, True)}
        else:
            cases[name] = (event, False)
    return cases


def measure(bench: Bench, program: Program) -> Times:
    plain = program.command(bench)
    commands = {PLAIN: plain}
    commands |= {name: program.command(bench, event=event, late=late) for name, (event, late) in odd_cases().items()}
    commands[FAULT] = replace(program.command(bench, event=oddities.BAD_LOAD, late=True), status=FAULT_STATUS)
    all_but_the_exit = bench.instructions(program._replace(options=[]).command(bench)) - 1
    commands[LIMIT] = replace(program.command(bench, "--max-steps", str(all_but_the_exit)), status=LIMIT_STATUS)
    commands[EXACT] = program.command(bench, "--engine", "exact")
    # MARS's command line has no way to discard output.
    if not program.options:
        file = program.file(bench, oddities.IDLE_HANDLER, late=False)
        commands[COUNTED] = replace(bench.mipsjit("mars", "nc", "me", "ic", "ae1", "se1", file), stdin=program.stdin)
    commands[SELF_MODIFYING] = program.command(bench, "--self-modifying")
    return bench.race(commands)


def ratios(results: Mapping[str, Times], cases: Collection[str], under: str = PLAIN) -> dict[str, float]:
    """By case and program; empty if any is missing, so that a failure cannot improve a figure."""
    by_case = {case: kernels.ratios(results, case, under) for case in cases}
    if not all(by_case.values()):
        return {}
    return {f"{case}: {name}": value for case, found in by_case.items() for name, value in found.items()}


def mean(found: Mapping[str, float]) -> float | None:
    return geometric_mean(found.values()) if found else None


def report(results: Mapping[str, Times]) -> None:
    rows = [["The plain program", *(duration(times.get(PLAIN)) for times in results.values())]]
    for case in [*odd_cases(), FAULT, LIMIT, EXACT, COUNTED, SELF_MODIFYING]:
        rows.append([case, *(number(ratio(times, case, PLAIN)) for times in results.values())])
    table(["Case", *results], rows)

    exact, late_catch = kernels.ratios(results, EXACT, PLAIN), kernels.ratios(results, LATE_CATCH, PLAIN)
    less_replay = {name: value - exact[name] for name, value in late_catch.items() if exact}
    printing = {name: times for name, times in results.items() if name != "M-quiet"}
    targets(
        kernels.worst("One odd event, worst", ratios(results, [it for it in odd_cases() if it != LATE_CATCH]), 1.3),
        kernels.worst("A fault caught late, less one run in exact code, worst", less_replay, 1.3),
        Target("Ending in a fault or at a limit, mean", mean(ratios(results, [FAULT, LIMIT])), 3),
        Target("Exact code, mean", mean(exact), 2),
        kernels.worst("Exact code, worst", exact, 3),
        Target(f"{COUNTED} over exact code, mean", kernels.mean(printing, COUNTED, EXACT), 1),
        Target(f"{SELF_MODIFYING} over exact code, mean", kernels.mean(results, SELF_MODIFYING, EXACT), 1),
    )


def run(bench: Bench) -> None:
    results: dict[str, Times] = {}
    for name, program in programs(bench).items():
        try:
            results[name] = measure(bench, program)
        except Failure as failure:
            bench.fail(Failure(f"{name}: {failure}"))
            results[name] = {}
    if results:
        heading("Cliffs", "Time over that of the plain program. An event comes before the hot code, or after it.")
        report(results)
    if not bench.options.only and "grading" not in bench.options.suites:
        grading.long_tests(bench)
