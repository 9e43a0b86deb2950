"""The headline: hw4's M, written in two styles, with and without its trace."""

from dataclasses import replace

from harness.bench import BENCHES, ROOT, Bench, Times
from harness.tables import Target, duration, heading, ratio, table, targets

STYLES = {"asm/hw4.asm": ROOT / "asm/hw4.asm", "macro style": BENCHES / "hw4/macros.asm"}
# The argument, where the trace goes, and the bound on the time over C's.
WORK = [(150, "traced", 1.25), (175, "traced", 0.5), (175, "through a pipe", 0.6), (175, "quiet", 1.25)]


def measure(bench: Bench, n: int, mode: str) -> Times:
    traced, piped = mode != "quiet", mode == "through a pipe"
    twin = bench.gcc(BENCHES / "hw4/m.c", *([] if traced else ["-DQUIET"]))
    call = ["--entry", "M", "--arg", str(n), *([] if traced else ["--quiet"])]
    commands = {"gcc -O2": replace(twin, argv=[*twin.argv, str(n)])}
    commands |= {style: bench.mipsjit(path, *call) for style, path in STYLES.items()}
    if n == WORK[0][0]:
        commands["interpreter"] = bench.mipsjit(STYLES["asm/hw4.asm"], *call, "--engine", "interp")
    # The result is on stderr.
    commands = {name: replace(command, with_stderr=True, piped=piped) for name, command in commands.items()}
    return bench.race(commands, once=["interpreter"])


def run(bench: Bench) -> None:
    heading("hw4", "The trace goes to /dev/null, or to `cat`. The C twin prints into its own buffer, unless quiet.")
    columns = ["gcc -O2", *STYLES, "interpreter"]
    rows, wanted = [], []
    for n, mode, bound in WORK:
        work, times = f"M({n}) {mode}", measure(bench, n, mode)
        rows.append([work, *(duration(times.get(name)) for name in columns)])
        wanted += [Target(f"{work}, {style} over gcc", ratio(times, style, "gcc -O2"), bound) for style in STYLES]
    table(["Work", *columns], rows)
    targets(*wanted)
