"""Whether assembling and translating take time in proportion to the program's length."""

from dataclasses import replace

from harness import generated
from harness.bench import Bench
from harness.tables import Target, duration, heading, number, ratio, table, targets

ASSEMBLED = [10_000, 100_000, 500_000]
TRANSLATED = [1_000, 10_000, 100_000]
SHAPES = {"many functions": generated.many_functions, "one function": generated.one_function}


def growth(work: str, costs: list[float | None]) -> Target:
    """Linear means that the longest program costs little more per unit than the cheapest."""
    known = [cost for cost in costs if cost]
    return Target(f"{work}, longest over cheapest", known[-1] / min(known) if known == costs else None, 2)


def assembly(bench: Bench) -> None:
    heading("Assembly", "`mipsjit check` on generated programs.")
    rows, costs = [], []
    for size in ASSEMBLED:
        source = generated.many_functions(size)
        lines = source.count("\n")
        seconds = bench.race({"check": bench.mipsjit("check", bench.write("long.asm", source))}).get("check")
        costs.append(seconds and seconds / lines)
        rows.append([f"{lines:,}", duration(seconds), number(seconds and lines / seconds)])
    table(["Lines", "Time", "Lines a second"], rows)
    speed = Target("Million lines a second, longest", costs[-1] and 1e-6 / costs[-1], 1, at_least=True)
    targets(speed, growth("Time a line", costs))


def translation(bench: Bench) -> None:
    heading("Translation", "One pass through a generated program: `--engine native` less `--engine interp`.")
    stdin = bench.write("once.txt", "1\n")
    rows, wanted = [], []
    for shape, generate in SHAPES.items():
        costs = []
        for size in TRANSLATED:
            program = bench.write("long.asm", generate(size))
            commands = {
                name: replace(bench.mipsjit(program, "--engine", name), stdin=stdin) for name in ("interp", "native")
            }
            times = bench.race(commands, once=["native"] if size == TRANSLATED[-1] else [])
            seconds = times["native"] - times["interp"] if (ratio(times, "native", "interp") or 0) > 1 else None
            costs.append(seconds and seconds / size * 1e6)
            rows.append([shape, f"{size:,}", duration(seconds), number(costs[-1])])
        wanted.append(growth(f"Time an instruction, {shape}", costs))
    table(["Shape", "Instructions", "Translation", "µs an instruction"], rows)
    targets(*wanted)


def run(bench: Bench) -> None:
    assembly(bench)
    translation(bench)
