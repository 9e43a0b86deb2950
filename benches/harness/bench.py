"""What every suite is given: the options, commands for mipsjit and its peers, and fair timing."""

import argparse
import json
import math
import shutil
import subprocess
import sys
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from . import portable, qemu
from .process import Command, Failure, Output

ROOT = Path(__file__).resolve().parents[2]
BENCHES = ROOT / "benches"
PIPE_CAPACITY = 1 << 16
# SPIM's own limits are far below MARS's.
SPIM_LIMITS = ["-sdata", "262144", "-ldata", "8000000", "-lstack", "8000000"]

# Seconds by name. A name that was skipped or failed is absent.
Times = dict[str, float]


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options = options
        self.scratch = scratch
        self.failed = False

    def write(self, name: str, text: str) -> Path:
        path = self.scratch / name
        path.write_text(text)
        return path

    def wants(self, *names: str) -> bool:
        """Whether --only lets in a program that goes by these names."""
        return not self.options.only or any(name in self.options.only for name in names)

    def fail(self, failure: Failure) -> None:
        self.failed = True
        print(f"error: {failure}", file=sys.stderr)

    def mipsjit(self, *arguments: str | Path) -> Command:
        return Command([self.options.mipsjit.resolve(), *arguments])

    def baseline(self, *arguments: str | Path) -> Command | None:
        return Command([self.options.baseline.resolve(), *arguments]) if self.options.baseline else None

    def built(self, sources: Sequence[Path]) -> Command | None:
        executable = self.scratch / f"{sources[0].stem}-built"
        try:
            self.mipsjit("build", *sources, "-o", executable).capture()
        except Failure as failure:
            self.fail(failure)
            return None
        return Command([executable])

    def gcc(self, source: Path, *flags: str) -> Command:
        executable = self.scratch / f"{source.stem}-gcc{''.join(flags)}"
        # Fusing a multiply and an add, as gcc does on ARM, would change results.
        subprocess.run(["gcc", "-O2", "-ffp-contract=off", *flags, source, "-o", executable, "-lm"], check=True)
        return Command([executable])

    def qemu(self, sources: Sequence[Path]) -> Command | None:
        if not (shutil.which("qemu-mipsel") and shutil.which(qemu.AS[0])):
            return None
        executable = self.scratch / f"{sources[0].stem}-qemu"
        qemu.build(portable.join(sources), executable)
        return Command(["qemu-mipsel", executable])

    def spim(self, sources: Sequence[Path], limits: Sequence[str] = SPIM_LIMITS) -> Command | None:
        if not shutil.which("spim"):
            return None
        return Command(["spim", *limits, "-file", self.joined(sources)], banner_end=b"Loaded:")

    def mars(self, sources: Sequence[Path]) -> Command | None:
        jar = self.options.mars
        return Command(["java", "-jar", jar, "nc", "me", self.joined(sources)]) if jar else None

    def joined(self, sources: Sequence[Path]) -> Path:
        return self.write(f"{sources[0].stem}-joined.asm", portable.join(sources))

    def instructions(self, command: Command) -> int:
        """How many instructions a mipsjit command runs."""
        report = self.scratch / "report.json"
        Command([*command.argv, "--quiet", "--report", report], command.stdin).capture()
        return int(json.loads(report.read_text())["instructions"])

    def race(self, commands: Mapping[str, Command | None], runs: int = 0, once: Collection[str] = ()) -> Times:
        """The best time of each command. All must print what the first does.

        They take turns, so that a busy moment hurts all alike. Those in `once` are too slow to repeat.
        """
        best: Times = {}
        repeats: list[tuple[int, str, Command]] = []
        expected: Output | None = None
        for name, command in commands.items():
            if command is None:
                continue
            try:
                seconds, output = command.capture()
                expected = expected or output
                if output != expected:
                    raise Failure(f"`{command}` did not print what {next(iter(commands))} did")
            except Failure as failure:
                self.fail(failure)
                continue
            # The checked run counts as one unless the pipe held it up.
            counts = output.length <= PIPE_CAPACITY
            best[name] = seconds if counts else math.inf
            wanted = 1 if name in once else runs or self.options.runs
            repeats += [(turn, name, command) for turn in range(counts, wanted)]
        for _, name, command in sorted(repeats, key=lambda repeat: repeat[0]):
            best[name] = min(best[name], command.time())
        return best
