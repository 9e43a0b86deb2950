"""Whether `auto` stays near the better engine, from the shortest runs to the longest."""

from dataclasses import replace
from pathlib import Path

from harness import generated
from harness.bench import BENCHES, Bench, Times
from harness.process import Command
from harness.tables import Target, duration, heading, number, table, targets

ENGINES = ["interp", "native", "auto"]
KERNEL_INSTRUCTIONS = [10**power for power in range(3, 11)]
WORDS = [500, 2_000, 10_000, 50_000]
# How often each word runs. The choice is hardest where translating just pays, so the steps are finer there.
TURNS = [1, 100, 1_000, 3_000, 10_000, 30_000, 100_000, 1_000_000]
LONGEST_RUN = 10**10


def command(bench: Bench, program: Path, turns: int, engine: str) -> Command:
    return replace(bench.mipsjit(program, "--engine", engine), stdin=bench.write(f"{turns}.txt", f"{turns}\n"))


def measure(bench: Bench, program: Path, words: int, turns: int, instructions: int) -> Times:
    # Far from where translating just pays, one engine cannot be the better, and would only take long.
    engines = ENGINES.copy()
    if instructions > max(10**8, 50_000 * words):
        engines.remove("interp")
    if words > 1_000 and instructions < 500 * words:
        engines.remove("native")
    runs = bench.options.runs
    if instructions >= 10**9:
        runs = 1
    elif instructions < 10**8 and words <= 1_000:
        runs *= 5
    return bench.race({name: command(bench, program, turns, name) for name in engines}, runs)


def sweep(bench: Bench, name: str, program: Path, words: int, lengths: list[int]) -> list[tuple[list[str], Times]]:
    """The start of a row and the times, for a run of each length in instructions."""
    per_turn = bench.instructions(command(bench, program, 100, "interp")) / 100
    return [
        ([name, f"{length:,}"], measure(bench, program, words, max(1, round(length / per_turn)), length))
        for length in lengths
    ]


def slowdown(times: Times) -> float | None:
    others = [seconds for engine, seconds in times.items() if engine != "auto"]
    return times["auto"] / min(others) if "auto" in times and others else None


def run(bench: Bench) -> None:
    heading("Choosing an engine", "The last column is the time of `auto` over that of the better engine.")
    results = sweep(bench, "bytecode kernel", BENCHES / "kernels/bytecode.asm", 100, KERNEL_INSTRUCTIONS)
    for words in WORDS:
        program = bench.write("loop.asm", generated.many_functions(words))
        lengths = [words * turns for turns in TURNS if words * turns <= LONGEST_RUN]
        results += sweep(bench, f"{words:,}-word loop", program, words, lengths)
    rows = [[*row, *(duration(times.get(it)) for it in ENGINES), number(slowdown(times))] for row, times in results]
    table(["Program", "Instructions", *ENGINES, "Ratio"], rows)
    slowdowns = [value for _, times in results if (value := slowdown(times))]
    worst = max(slowdowns) if len(slowdowns) == len(results) else None
    targets(Target("auto over the better engine, worst", worst, 1.5))
