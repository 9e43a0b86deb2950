"""The checks, the profile and the debugger, against SPIM doing none of that."""

from dataclasses import replace

from harness.bench import BENCHES, Bench
from harness.tables import Target, duration, heading, ratio, table, targets

from . import kernels

# Calls, stack traffic and heap traffic are what the tools pay for. SPIM takes a few seconds on these sizes.
SIZES = {"tak": 7, "tree": 40_000, "quicksort": 20}
TOOLS = ["--check", "--profile", "breakpoint"]


def run(bench: Bench) -> None:
    heading("Debugging tools", "The breakpoint is at `main` and is armed throughout, but is never reached again.")
    script = bench.write("commands.txt", "step\nbreak main\ncontinue\n")
    rows: list[list[str]] = []
    speedups: dict[str, list[float]] = {tool: [] for tool in TOOLS}
    for kernel in kernels.load(BENCHES / "kernels"):
        if kernel.name not in SIZES:
            continue
        commands = {
            "interpreter": bench.mipsjit(*kernel.sources, "--engine", "interp"),
            "--check": bench.mipsjit(*kernel.sources, "--check"),
            "--profile": bench.mipsjit(*kernel.sources, "--profile"),
            "breakpoint": bench.mipsjit(*kernel.sources, "--commands", script),
            "SPIM": bench.spim(kernel.sources),
        }
        size = bench.write("size.txt", f"{SIZES[kernel.name]}\n")
        times = bench.race({name: it and replace(it, stdin=size) for name, it in commands.items()}, once=["SPIM"])
        rows.append([kernel.name, *(duration(times.get(name)) for name in commands)])
        for tool in TOOLS:
            speedups[tool] += filter(None, [ratio(times, "SPIM", tool)])
    table(["Kernel", "interpreter", *TOOLS, "SPIM"], rows)
    worst = {tool: min(ratios, default=None) for tool, ratios in speedups.items()}
    targets(*(Target(f"SPIM over {tool}, worst kernel", worst[tool], 10, at_least=True) for tool in TOOLS))
