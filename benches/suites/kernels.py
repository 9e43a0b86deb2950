"""Programs in students' styles, on every engine and peer, against their C twins."""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import geometric_mean

from harness import chart
from harness.bench import BENCHES, ROOT, Bench, Times
from harness.process import Command, Failure
from harness.tables import Target, duration, heading, number, ratio, table, targets

UNSEEN = BENCHES / "unseen"
# Held-out and unseen kernels were written without sight of the translator, so they are reported apart.
FOLDERS = {"Kernels": BENCHES / "kernels", "Held-out kernels": BENCHES / "held_out", "Unseen kernels": UNSEEN}
DISTANT_LIMIT = ["--max-steps", str(10**15)]
NOTE = "Time over that of the C twin under `gcc -O2`; lower is better."
SCALED_NOTE = " Columns marked * ran a smaller size; their time, less start-up, is scaled by instruction count."


@dataclass(frozen=True)
class Column:
    title: str
    command: Callable[[Bench, Sequence[Path]], Command | None]
    size: str = "full"


COLUMNS = {
    "default": Column("mipsjit", lambda bench, files: bench.mipsjit(*files)),
    "baseline": Column("baseline", lambda bench, files: bench.baseline(*files)),
    "native": Column("native", lambda bench, files: bench.mipsjit(*files, "--engine", "native")),
    "limit": Column("step limit", lambda bench, files: bench.mipsjit(*files, *DISTANT_LIMIT)),
    "built": Column("built", Bench.built),
    "qemu": Column("QEMU*", Bench.qemu, "medium"),
    "interp": Column("interpreter*", lambda bench, files: bench.mipsjit(*files, "--engine", "interp"), "medium"),
    "spim": Column("SPIM*", Bench.spim, "small"),
    "mars": Column("MARS*", Bench.mars, "small"),
}
SIZES = ["full", "medium", "small"]
RUN_ONCE = ["interp", "spim", "mars"]
CHARTED = {"default": "mipsjit", "interp": "mipsjit's interpreter", "qemu": "QEMU", "spim": "SPIM", "mars": "MARS"}


@dataclass(frozen=True)
class Kernel:
    name: str
    sources: list[Path]
    sizes: Mapping[str, int]
    repeat: str

    def input(self, bench: Bench, size: str) -> Path:
        count = self.sizes[size]
        return bench.write(f"{self.name}-{size}.txt", f"{count}\n{self.repeat * count}")


def load(folder: Path) -> list[Kernel]:
    manifest = folder / "manifest.toml"
    entries = tomllib.loads(manifest.read_text()) if manifest.exists() else {}
    return [
        Kernel(
            name,
            [folder / file for file in [f"{name}.asm", *entry.get("link", [])]],
            {size: entry[size] for size in SIZES} | {"quarter": entry.get("quarter", entry["full"] // 4)},
            (folder / entry["repeat"]).read_text() if "repeat" in entry else "",
        )
        for name, entry in entries.items()
    ]


def names() -> list[str]:
    """What --only may name."""
    folders = FOLDERS.values()
    return [folder.name for folder in folders] + [kernel.name for folder in folders for kernel in load(folder)]


def chosen(bench: Bench, folder: Path) -> list[Kernel]:
    return [kernel for kernel in load(folder) if bench.wants(kernel.name, folder.name)]


def measure(bench: Bench, kernel: Kernel, start_up: Times) -> Times:
    """Seconds at full size for each chosen column and gcc."""
    twin = bench.gcc(kernel.sources[0].with_suffix(".c"))
    times: Times = {}
    for size in SIZES:
        columns = [name for name in bench.options.columns if name in COLUMNS and COLUMNS[name].size == size]
        commands = {"gcc": twin} | {name: COLUMNS[name].command(bench, kernel.sources) for name in columns}
        stdin = kernel.input(bench, size)
        fed = {name: replace(command, stdin=stdin) for name, command in commands.items() if command}
        if size == "full":
            times = bench.race(fed)
            full = count(bench, kernel, stdin) if start_up else 0
        elif len(fed) > 1:
            scale = full / count(bench, kernel, stdin)
            raced = bench.race(fed, once=RUN_ONCE)
            # On a busy machine a run can seem shorter than start-up alone, and so tells nothing.
            usable = [name for name in columns if name in start_up and raced.get(name, 0) > start_up[name]]
            times |= {name: (raced[name] - start_up[name]) * scale for name in usable}
    return times


def count(bench: Bench, kernel: Kernel, stdin: Path) -> int:
    return bench.instructions(replace(bench.mipsjit(*kernel.sources), stdin=stdin))


def ratios(results: Mapping[str, Times], over: str, under: str) -> dict[str, float]:
    """By kernel; empty unless every kernel has both figures, so that a failure cannot improve a mean."""
    found = {name: value for name, times in results.items() if (value := ratio(times, over, under))}
    return found if len(found) == len(results) else {}


def mean(results: Mapping[str, Times], over: str, under: str = "gcc") -> float | None:
    found = ratios(results, over, under)
    return geometric_mean(found.values()) if found else None


def worst(work: str, by_kernel: Mapping[str, float], bound: float, at_least: bool = False) -> Target:
    name = (min if at_least else max)(by_kernel, key=by_kernel.__getitem__, default="")
    return Target(f"{work} ({name})" if name else work, by_kernel.get(name), bound, at_least)


def with_baseline(
    header: list[str], rows: list[list[str]], results: Mapping[str, Times]
) -> tuple[list[str], list[list[str]]]:
    """A table of results and their mean, with a column for mipsjit over the baseline if there is one."""
    if not any("baseline" in times for times in results.values()):
        return header, rows
    cells = [*(ratio(times, "default", "baseline") for times in results.values()), mean(results, "default", "baseline")]
    return [*header, "mipsjit over baseline"], [[*row, number(cell)] for row, cell in zip(rows, cells, strict=True)]


def report(title: str, results: Mapping[str, Times]) -> None:
    shown = [name for name in COLUMNS if any(name in times for times in results.values())]
    heading(title, NOTE + (SCALED_NOTE if any(COLUMNS[name].size != "full" for name in shown) else ""))
    rows = [
        [kernel, duration(times.get("gcc")), *(number(ratio(times, name, "gcc")) for name in shown)]
        for kernel, times in results.items()
    ]
    rows.append(["**geometric mean**", "", *(number(mean(results, name)) for name in shown)])
    header = ["Kernel", "gcc -O2", *(COLUMNS[name].title for name in shown)]
    table(*with_baseline(header, rows, results))
    targets(
        Target("mipsjit over gcc, mean", mean(results, "default"), 1.0),
        worst("mipsjit over gcc, worst", ratios(results, "default", "gcc"), 1.6),
        worst("QEMU over mipsjit, worst", ratios(results, "qemu", "default"), 3, at_least=True),
        Target("With a step limit over without, mean", mean(results, "limit", "default"), 1.15),
        Target("SPIM over the interpreter, mean", mean(results, "spim", "interp"), 50, at_least=True),
    )


def draw(results: Mapping[str, Times]) -> None:
    means = {title: value for name, title in CHARTED.items() if (value := mean(results, name))}
    title = f"Run time relative to C, geometric mean of {len(results)} programs (log scale)"
    path = ROOT / "docs/speed.svg"
    path.parent.mkdir(exist_ok=True)
    path.write_text(chart.draw(title, {"C, gcc -O2": 1.0} | means))


def run(bench: Bench) -> None:
    scaled = [name for name in bench.options.columns if name in COLUMNS and COLUMNS[name].size != "full"]
    start_up = bench.race({name: COLUMNS[name].command(bench, [BENCHES / "ten.asm"]) for name in scaled}, runs=5)
    everything: dict[str, Times] = {}
    for title, folder in FOLDERS.items():
        results: dict[str, Times] = {}
        for kernel in chosen(bench, folder):
            try:
                results[kernel.name] = measure(bench, kernel, start_up)
            except Failure as failure:
                bench.fail(failure)
                results[kernel.name] = {}
        if results:
            report(title, results)
        everything |= results
    if bench.options.chart:
        draw(everything)
