"""Classes graded on short tests, against one start of SPIM for each, and on long ones, against the baseline."""

import json
import os
import random
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

from harness.bench import BENCHES, ROOT, Bench
from harness.process import Command, Failure
from harness.tables import Target, duration, heading, number, table, targets

CLASS_SIZE = 300
LONG_CLASS_SIZE = 12
TESTS = 40
# The first test calls tak with this x, at which a looping submission spins.
SPINS_AT = 5


class LongTests(NamedTuple):
    """Calls of long_tests.asm, under the default limits."""

    tests: list[str]
    status: str
    speedup: float  # The target, over the released build.


LONG_TESTS = {
    "30 million instructions, `recursive = true`": LongTests(
        [
            "call = 'fib'\nargs = [30]\nreturns = 832040\nrecursive = true",
            "call = 'choose'\nargs = [22, 11]\nreturns = 705432\nrecursive = true",
        ],
        "passed",
        2,
    ),
    "Endless loops": LongTests(
        ["call = 'length'\nargs = [{ string = 'abc' }]\nreturns = 3", "call = 'steps'\nargs = [27]\nreturns = 111"],
        "step_limit",
        2,
    ),
    "Endless recursion": LongTests(
        ["call = 'factorial'\nargs = [5]\nreturns = 120", "call = 'power'\nargs = [2, 10]\nreturns = 1024"],
        "memory_limit",
        4,
    ),
}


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


def grade(bench: Bench, command: Command, failures: Callable[[int], list[str]]) -> Run:
    """Grades a class, and checks the statuses of the tests that each student fails."""
    report = bench.scratch / "grades.json"
    report.unlink(missing_ok=True)
    start, cpu, peak = time.perf_counter(), cpu_of_children(), 0.0
    with subprocess.Popen([*command.argv, "--json", report], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, workers_peak(process.pid))
            time.sleep(0.005)
    seconds = time.perf_counter() - start
    if not report.exists():
        raise Failure(f"`{command.argv[0]} grade` ended with status {process.returncode} and wrote no report")
    for student, grades in enumerate(json.loads(report.read_text())["submissions"]):
        failed = [test["status"] for test in grades["tests"] if test["status"] != "passed"]
        if failed != failures(student):
            raise Failure(f"{grades['name']} was graded {failed}")
    return Run(seconds, cpu_of_children() - cpu, peak)


def race(bench: Bench, spec_path: Path, paths: list[Path], failures: Callable[[int], list[str]]) -> dict[str, Run]:
    """The best run of mipsjit and, if there is one, of the baseline. They take turns."""
    arguments: list[str | Path] = ["grade", spec_path, *paths]
    commands = {"mipsjit": bench.mipsjit(*arguments), "baseline": bench.baseline(*arguments)}
    best: dict[str, Run] = {}
    for _ in range(bench.options.runs):
        for name, command in commands.items():
            if command:
                result = grade(bench, command, failures)
                best[name] = min(result, best.get(name, result))
    return best


def every_tenth_loops(tests: int) -> Callable[[int], list[str]]:
    return lambda student: ["step_limit"] * tests if student % 10 == 0 else []


def all_alike(work: LongTests) -> Callable[[int], list[str]]:
    return lambda _: [] if work.status == "passed" else [work.status] * len(work.tests)


def report(results: dict[str, dict[str, Run]]) -> None:
    header = ["Submissions", "Time", "CPU time", "Worker's peak, MB"]
    rows, ratios = [], []
    for name, runs in results.items():
        new = runs["mipsjit"]
        rows.append([name, duration(new.seconds), duration(new.cpu_seconds), number(new.peak_megabytes or None)])
        if "baseline" in runs:
            ratios.append(new.seconds / runs["baseline"].seconds)
            rows[-1] += [duration(runs["baseline"].seconds), number(ratios[-1])]
    if ratios:
        header += ["Baseline", "mipsjit over baseline"]
        rows.append(["**geometric mean**", "", "", "", "", number(geometric_mean(ratios))])
    table(header, rows)


def long_tests(bench: Bench) -> None:
    heading("Grading long tests", f"{LONG_CLASS_SIZE} submissions with two such tests each, under the default limits.")
    solution = (BENCHES / "long_tests.asm").read_text()
    results, wanted = {}, []
    for name, work in LONG_TESTS.items():
        spec_path = bench.write("long.toml", "files = ['hw.asm']\n" + "".join(f"[[test]]\n{it}\n" for it in work.tests))
        # No two are the same, so that nothing done for one can serve another.
        own = [f"{solution}own: li $v0, {student}\njr $ra\n" for student in range(LONG_CLASS_SIZE)]
        paths = [bench.write(f"student{student}.asm", source) for student, source in enumerate(own)]
        runs = results[name] = race(bench, spec_path, paths, all_alike(work))
        speedup = runs["baseline"].seconds / runs["mipsjit"].seconds if "baseline" in runs else None
        wanted.append(Target(f"{name}: baseline over mipsjit", speedup, work.speedup, at_least=True))
    report(results)
    targets(*wanted)


def short_tests(bench: Bench) -> None:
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
    results = {}
    for name, (size, loops_at, limited) in classes.items():
        paths = write_class(bench, solution, size, loops_at)
        results[name] = race(bench, spec_path, paths, every_tenth_loops(limited))
    start = bench.race({"SPIM": bench.spim([BENCHES / "ten.asm"], limits=[])}, 50 * bench.options.runs).get("SPIM")
    spim = start and start * CLASS_SIZE * TESTS
    report(results)
    if spim:
        print(f"{CLASS_SIZE * TESTS:,} starts of SPIM, one after another, take {duration(spim)}.\n")
    small, large, _ = (runs["mipsjit"] for runs in results.values())
    growth = large.peak_megabytes / small.peak_megabytes if small.peak_megabytes else None
    targets(
        Target("SPIM's starts over grading 300", spim and spim / small.seconds, 10, at_least=True),
        Target("Time, 3,000 over 300", large.seconds / small.seconds, 11),
        Target("Worker's memory, 3,000 over 300", growth, 1.5),
    )


def run(bench: Bench) -> None:
    long_tests(bench)
    short_tests(bench)
