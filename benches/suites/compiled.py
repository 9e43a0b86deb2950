"""C programs compiled for MIPS, on mipsjit and QEMU, against the same programs compiled for the host."""

import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from harness.bench import BENCHES, Bench, Times
from harness.process import Command
from harness.tables import Target, duration, heading, number, ratio, table, targets

from . import kernels

FOLDER = BENCHES / "compiled"
CROSS_GCC = "mipsel-linux-gnu-gcc"
# For both machines. Without them gcc would call the C library for some loops and checks, or round differently.
FLAGS = ["-ffreestanding", "-fno-stack-protector", "-ffp-contract=off"]
COLUMNS = {"default": "mipsjit", "baseline": "baseline", "unoptimised": "mipsjit, from -O0", "qemu": "QEMU"}


def names() -> list[str]:
    return [source.stem for source in sorted(FOLDER.glob("*.c"))]


def assembly(bench: Bench, sources: Sequence[Path], level: str, flags: Sequence[str]) -> list[Path]:
    outputs = [bench.scratch / f"{source.stem}{level}.s" for source in sources]
    for source, output in zip(sources, outputs):
        subprocess.run([CROSS_GCC, level, *FLAGS, *flags, "-S", source, "-o", output], check=True)
    return outputs


def qemu(bench: Bench, files: Sequence[Path]) -> Command | None:
    """Runs the very assembly that mipsjit is given."""
    if not shutil.which("qemu-mipsel"):
        return None
    executable, start = bench.scratch / "compiled-qemu", BENCHES / "harness/qemu_start.s"
    subprocess.run([CROSS_GCC, "-static", "-nostdlib", start, *files, "-o", executable], check=True)
    return Command(["qemu-mipsel", executable])


def baseline(bench: Bench, files: Sequence[Path]) -> Command | None:
    """None if the baseline is too old to read what compilers write."""
    check = bench.baseline("check", *files)
    if not check or subprocess.run(check.argv, capture_output=True, check=False).returncode != 0:
        return None
    return bench.baseline(*files)


def measure(bench: Bench, sources: Sequence[Path], flags: Sequence[str] = ()) -> Times:
    """The times of one program, which must end with status 0."""
    optimised = assembly(bench, sources, "-O2", flags)
    host = bench.scratch / "compiled-gcc"
    subprocess.run(["gcc", "-O2", *FLAGS, *flags, *sources, "-o", host], check=True)
    commands = {
        "gcc": Command([host]),
        "default": bench.mipsjit(*optimised),
        "baseline": baseline(bench, optimised),
        "unoptimised": bench.mipsjit(*assembly(bench, sources, "-O0", flags)),
        "qemu": qemu(bench, optimised),
    }
    return bench.race(commands)


def report(title: str, results: Mapping[str, Times]) -> None:
    heading(title, "Time over that of the host's `gcc -O2`. The MIPS code is from `gcc -O2 -S` unless marked.")
    shown = [name for name in COLUMNS if any(name in times for times in results.values())]
    rows = [
        [program, duration(times.get("gcc")), *(number(ratio(times, name, "gcc")) for name in shown)]
        for program, times in results.items()
    ]
    rows.append(["**geometric mean**", "", *(number(kernels.mean(results, name)) for name in shown)])
    table(*kernels.with_baseline(["Program", "gcc -O2", *(COLUMNS[name] for name in shown)], rows, results))
    targets(
        Target("mipsjit over gcc, mean", kernels.mean(results, "default"), 1.4),
        kernels.worst("QEMU over mipsjit, worst", kernels.ratios(results, "qemu", "default"), 2, at_least=True),
    )


def run(bench: Bench) -> None:
    sources = [source for source in sorted(FOLDER.glob("*.c")) if bench.wants(source.stem)]
    if not sources:
        return
    if not shutil.which(CROSS_GCC):
        return heading("Compiled C", f"Not measured: this needs `{CROSS_GCC}`.")
    report("Compiled C", {source.stem: measure(bench, [source]) for source in sources})
