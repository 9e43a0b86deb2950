"""The headline: hw4's M, written in two styles, with and without its trace."""

from dataclasses import replace

from harness.bench import BENCHES, ROOT, Bench, Times
from harness.tables import Target, duration, heading, ratio, table, targets

STYLES = {"asm/hw4.asm": ROOT / "asm/hw4.asm", "macro style": BENCHES / "hw4/macros.asm"}
# The argument, whether the trace is printed, and the bound on the time over C's.
WORK = [(150, True, 1.25), (175, True, 0.7), (175, False, 2.0)]


def measure(bench: Bench, n: int, traced: bool) -> Times:
    twin = bench.gcc(BENCHES / "hw4/m.c", *([] if traced else ["-DQUIET"]))
    call = ["--entry", "M", "--arg", str(n), *([] if traced else ["--quiet"])]
    commands = {"gcc -O2": replace(twin, argv=[*twin.argv, str(n)])}
    commands |= {style: bench.mipsjit(path, *call) for style, path in STYLES.items()}
    if n == WORK[0][0]:
        commands["interpreter"] = bench.mipsjit(STYLES["asm/hw4.asm"], *call, "--engine", "interp")
    # The result is on stderr.
    commands = {name: replace(command, with_stderr=True) for name, command in commands.items()}
    return bench.race(commands, once=["interpreter"])


def run(bench: Bench) -> None:
    heading("hw4", "The trace goes to /dev/null. The C twin prints into its own buffer, or not at all when quiet.")
    columns = ["gcc -O2", *STYLES, "interpreter"]
    rows, wanted = [], []
    for n, traced, bound in WORK:
        work, times = f"M({n}) {'traced' if traced else 'quiet'}", measure(bench, n, traced)
        rows.append([work, *(duration(times.get(name)) for name in columns)])
        wanted += [Target(f"{work}, {style} over gcc", ratio(times, style, "gcc -O2"), bound) for style in STYLES]
    table(["Work", *columns], rows)
    targets(*wanted)
