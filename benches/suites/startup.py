"""A ten-instruction program, from start to exit."""

from harness.bench import BENCHES, Bench
from harness.tables import Target, duration, heading, ratio, table, targets


def run(bench: Bench) -> None:
    runs, program = 50 * bench.options.runs, [BENCHES / "ten.asm"]
    heading("Start-up", f"A ten-instruction program, best of {runs} runs (MARS: one).")
    commands = {
        "mipsjit": bench.mipsjit(*program),
        "mipsjit --engine native": bench.mipsjit(*program, "--engine", "native"),
        "built": bench.built(program),
        "SPIM": bench.spim(program, limits=[]),
        "QEMU": bench.qemu(program),
        "MARS": bench.mars(program),
    }
    times = bench.race(commands, runs, once=["MARS"])
    table(["Command", "Time"], [[name, duration(seconds)] for name, seconds in times.items()])
    targets(Target("mipsjit over SPIM", ratio(times, "mipsjit", "SPIM"), 0.75))
