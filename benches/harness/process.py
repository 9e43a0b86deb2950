"""Runs one command and times the whole process."""

import os
import subprocess
import tempfile
import time
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


class Failure(Exception):
    """A command failed, or printed the wrong thing."""


class Output(NamedTuple):
    """Stands for a command's output, which may be gigabytes long."""

    length: int
    checksum: int


@dataclass(frozen=True)
class Command:
    argv: Sequence[str | Path]
    stdin: Path = Path(os.devnull)
    banner_end: bytes = b""  # Output through the line that starts so is not the program's.
    with_stderr: bool = False  # Whether stderr counts as output.
    variables: Mapping[str, str] = field(default_factory=dict)  # Added to the environment.
    status: int = 0  # The exit status that it must end with.
    piped: bool = False  # Whether a timed run writes to a pipe that `cat` empties.

    def __str__(self) -> str:
        return " ".join([*(f"{name}={value}" for name, value in self.variables.items()), *map(str, self.argv)])

    def environment(self) -> dict[str, str]:
        return {**os.environ, **self.variables}

    def capture(self) -> tuple[float, Output]:
        """Run into a pipe; return the seconds taken and what was printed."""
        length = checksum = 0
        with self.stdin.open("rb") as stdin, tempfile.TemporaryFile() as errors:
            stderr = subprocess.STDOUT if self.with_stderr else errors
            environment = self.environment()
            start = time.perf_counter()
            with subprocess.Popen(
                self.argv, stdin=stdin, stdout=subprocess.PIPE, stderr=stderr, env=environment
            ) as child:
                assert child.stdout
                if self.banner_end:
                    any(line.startswith(self.banner_end) for line in child.stdout)
                while chunk := child.stdout.read(1 << 16):
                    length, checksum = length + len(chunk), zlib.crc32(chunk, checksum)
            seconds = time.perf_counter() - start
            errors.seek(0)
            self.check_status(child.returncode, errors.read(400).decode(errors="replace"))
        return seconds, Output(length, checksum)

    def time(self) -> float:
        """Run into /dev/null, straight or through a pipe."""
        with open(os.devnull, "wb") as null:
            if not self.piped:
                return self.time_into(null.fileno())
            with subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=null) as reader:
                assert reader.stdin
                return self.time_into(reader.stdin.fileno())

    def time_into(self, output: int) -> float:
        """`subprocess` would add a tenth to the shortest runs."""
        argv = [str(word) for word in self.argv]
        files = [
            (os.POSIX_SPAWN_OPEN, 0, self.stdin, os.O_RDONLY, 0),
            (os.POSIX_SPAWN_DUP2, output, 1),
            (os.POSIX_SPAWN_DUP2, 1, 2),
        ]
        environment = self.environment()
        start = time.perf_counter()
        _, status = os.waitpid(os.posix_spawnp(argv[0], argv, environment, file_actions=files), 0)
        seconds = time.perf_counter() - start
        self.check_status(os.waitstatus_to_exitcode(status), "")
        return seconds

    def check_status(self, status: int, errors: str) -> None:
        if status != self.status:
            raise Failure(f"`{self}` ended with status {status}\n{errors}".strip())
