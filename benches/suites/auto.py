"""Whether `auto` stays near the better engine, from the shortest runs to the longest."""

from dataclasses import replace
from pathlib import Path

from harness import generated
from harness.bench import BENCHES, Bench, Times
from harness.process import Command
from harness.tables import Target, duration, heading, number, table, targets

POWERS = range(3, 11)
ENGINES = ["interp", "native", "auto"]
LONGEST_INTERPRETED = 10**8  # Beyond this the interpreter cannot be the better engine.


def command(bench: Bench, program: Path, turns: int, engine: str) -> Command:
    return replace(bench.mipsjit(program, "--engine", engine), stdin=bench.write(f"{turns}.txt", f"{turns}\n"))


def measure(bench: Bench, program: Path, instructions: int, per_turn: float) -> Times:
    turns = max(1, round(instructions / per_turn))
    engines = [name for name in ENGINES if name != "interp" or instructions <= LONGEST_INTERPRETED]
    runs = bench.options.runs * 5 if instructions < 10**8 else bench.options.runs if instructions < 10**10 else 1
    return bench.race({name: command(bench, program, turns, name) for name in engines}, runs)


def run(bench: Bench) -> None:
    heading("Choosing an engine", "The last column is the time of `auto` over that of the better engine.")
    programs = {
        "bytecode kernel": BENCHES / "kernels/bytecode.asm",
        "1,000-instruction loop": bench.write("loop.asm", generated.many_functions(1000)),
    }
    rows, slowdowns = [], []
    for name, program in programs.items():
        per_turn = bench.instructions(command(bench, program, 100, "interp")) / 100
        for power in POWERS:
            times = measure(bench, program, 10**power, per_turn)
            slowdown = None
            if "auto" in times and "native" in times:
                slowdown = times["auto"] / min(times["native"], times.get("interp", times["native"]))
                slowdowns.append(slowdown)
            rows.append([name, f"10^{power}", *(duration(times.get(engine)) for engine in ENGINES), number(slowdown)])
    table(["Program", "Instructions", *ENGINES, "Ratio"], rows)
    targets(Target("auto over the better engine, worst", max(slowdowns) if len(slowdowns) == len(rows) else None, 2))
