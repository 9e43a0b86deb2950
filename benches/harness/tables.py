"""Prints results and targets as Markdown. A figure that was not measured is None."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Target(NamedTuple):
    work: str
    measured: float | None
    bound: float
    at_least: bool = False

    def row(self) -> list[str]:
        if self.measured is None:
            verdict = "not measured"
        else:
            met = self.measured >= self.bound if self.at_least else self.measured <= self.bound
            verdict = "met" if met else "**missed**"
        return [self.work, f"at {'least' if self.at_least else 'most'} {self.bound:g}", number(self.measured), verdict]


def ratio(times: Mapping[str, float], over: str, under: str) -> float | None:
    return times[over] / times[under] if over in times and under in times else None


def number(value: float | None) -> str:
    if value is None:
        return "-"
    return f"{value:,.{2 if value < 10 else 1 if value < 100 else 0}f}"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return "-"
    return f"{number(seconds * 1000)} ms" if seconds < 1 else f"{number(seconds)} s"


def heading(title: str, note: str) -> None:
    print(f"## {title}\n\n{note}\n", flush=True)


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    widths = [max(3, *map(len, column)) for column in zip(header, *rows)]
    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]
    for row in [header, rule, *rows]:
        cells = [row[0].ljust(widths[0]), *(cell.rjust(width) for cell, width in zip(row[1:], widths[1:]))]
        print(f"| {' | '.join(cells)} |")
    print(flush=True)


def targets(*wanted: Target) -> None:
    table(["Target", "Bound", "Measured", "Result"], [target.row() for target in wanted])
