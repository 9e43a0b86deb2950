"""A class graded on forty short tests, against one start of SPIM for each test."""

import json
import os
import random
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

from harness.bench import BENCHES, ROOT, Bench
from harness.process import Failure
from harness.tables import Target, duration, heading, number, table, targets

CLASS_SIZE = 300
TESTS = 40
# The first test calls tak with this x, at which a looping submission spins.
SPINS_AT = 5


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_megabytes: float  # Of the largest worker.


def spec() -> str:
    rows = random.Random(1).choices(range(10), k=81)
    calls = [f"call = 'tak'\nargs = [{SPINS_AT + i}, {3 + i}, {1 + i // 2}]" for i in range(8)]
    calls += [f"call = '{name}'\nargs = [{n}]\nstdout.reference = true" for name in "FM" for n in range(2, 10)]
    calls += [f"call = '{name}'\nargs = ['board', {n}]" for name in ["rowSet", "colSet"] for n in range(4)]
    calls += [f"call = 'constructCandidates'\nargs = ['board', {n}, {8 - n}, {{ space = 9 }}]" for n in range(8)]
    assert len(calls) == TESTS
    top = f"files = ['hw4.asm']\nreference = 'hw4.asm'\ndata.board.bytes = {rows}\nlimits.steps = 100_000_000\n"
    return top + "defaults.returns.reference = true\n" + "".join(f"[[test]]\n{call}\n" for call in calls)


def write_class(bench: Bench, solution: str, size: int, loops_at: str) -> list[Path]:
    """Each submission has code of its own, and every tenth spins in tak when `loops_at` branches."""
    paths = []
    for student in range(size):
        loop = f"spin: addiu $t8, $t8, 1\n{loops_at}, spin\n" if student % 10 == 0 else ""
        own = f"\ntak:\nli $t9, {student}\nli $t7, {SPINS_AT}\nli $t6, 0x7fffeffc\n{loop}"
        paths.append(bench.write(f"student{student}.asm", solution.replace("\ntak:\n", own)))
    return paths


def cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def workers_peak(parent: int) -> float:
    """The most memory that any worker has held so far, where /proc tells."""
    peak = 0.0
    try:
        for children in Path(f"/proc/{parent}/task").glob("*/children"):
            for child in children.read_text().split():
                status = Path(f"/proc/{child}/status").read_text()
                peak = max(peak, int(status.split("VmHWM:")[1].split()[0]) / 1024)
    except (OSError, IndexError):
        pass  # The process has just ended.
    return peak


def grade(bench: Bench, spec_path: Path, paths: list[Path], limited: int) -> Run:
    """Grades the class, and checks that exactly the looping submissions lose `limited` tests each."""
    report = bench.scratch / "grades.json"
    command = bench.mipsjit("grade", spec_path, *paths, "--json", report)
    start, cpu, peak = time.perf_counter(), cpu_of_children(), 0.0
    with subprocess.Popen(command.argv, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, workers_peak(process.pid))
            time.sleep(0.01)
    seconds = time.perf_counter() - start
    for student, grades in enumerate(json.loads(report.read_text())["submissions"]):
        failed = [test["status"] for test in grades["tests"] if test["status"] != "passed"]
        if failed != ["step_limit"] * (limited if student % 10 == 0 else 0):
            raise Failure(f"{grades['name']} was graded {failed}")
    return Run(seconds, cpu_of_children() - cpu, peak)


def run(bench: Bench) -> None:
    note = f"{TESTS} short tests on {os.cpu_count()} cores; every tenth submission loops to 100 million steps."
    heading("Grading", note)
    solution = (ROOT / "asm/hw4.asm").read_text()
    bench.write("hw4.asm", solution)
    spec_path = bench.write("class.toml", spec())
    # Only the outermost call has the first $sp, so the tests that reach x = SPINS_AT by recursion go on.
    in_one = "xor $t5, $sp, $t6\nxor $t4, $a0, $t7\nor $t4, $t4, $t5\nbeqz $t4"
    classes = {
        "300, looping in one test": (CLASS_SIZE, in_one, 1),
        "3,000, looping in one test": (10 * CLASS_SIZE, in_one, 1),
        "300, looping in all eight tests of tak": (CLASS_SIZE, "beq $t7, $t7", 8),
    }
    runs = {}
    for name, (size, loops_at, limited) in classes.items():
        paths = write_class(bench, solution, size, loops_at)
        try:
            runs[name] = min(grade(bench, spec_path, paths, limited) for _ in range(bench.options.runs))
        except Failure as failure:
            return bench.fail(failure)
    start = bench.race({"SPIM": bench.spim([BENCHES / "ten.asm"], limits=[])}, 50 * bench.options.runs).get("SPIM")
    spim = start and start * CLASS_SIZE * TESTS
    rows = [[name, duration(wall), duration(cpu), number(peak or None)] for name, (wall, cpu, peak) in runs.items()]
    rows.append(["12,000 starts of SPIM, one after another", duration(spim), "-", "-"])
    table(["Submissions", "Time", "CPU time", "Worker's peak, MB"], rows)
    small, large, _ = runs.values()
    growth = large.peak_megabytes / small.peak_megabytes if small.peak_megabytes else None
    targets(
        Target("SPIM's starts over grading 300", spim and spim / small.seconds, 10, at_least=True),
        Target("Time, 3,000 over 300", large.seconds / small.seconds, 11),
        Target("Worker's memory, 3,000 over 300", growth, 1.5),
    )
