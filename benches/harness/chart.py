"""Draws the README's chart: time relative to C, on a logarithmic axis."""

import math
from collections.abc import Mapping
from html import escape

from .tables import number

WIDTH, LEFT, RIGHT, TOP, ROW = 720, 170, 70, 48, 30
STYLE = 'font-family="sans-serif" font-size="14" fill="#1f2328" role="img"'


def draw(title: str, ratios: Mapping[str, float]) -> str:
    """One bar for each name, fastest first, with mipsjit's in colour."""
    lowest = math.floor(math.log10(min(ratios.values()) / 1.5))
    highest = math.ceil(math.log10(max(ratios.values())))
    bottom = TOP + ROW * len(ratios)

    def x(power: float) -> int:
        return round(LEFT + (power - lowest) / (highest - lowest) * (WIDTH - LEFT - RIGHT))

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 32}" {STYLE}>',
        f"<title>{escape(title)}</title>",
        '<rect width="100%" height="100%" rx="6" fill="#ffffff"/>',
        f'<text x="16" y="28" font-weight="bold">{escape(title)}</text>',
    ]
    for power in range(lowest, highest + 1):
        parts += [
            f'<path d="M{x(power)} {TOP}V{bottom}" stroke="#d8dee4"/>',
            f'<text x="{x(power)}" y="{bottom + 18}" text-anchor="middle" font-size="12">{10**power:,}</text>',
        ]
    for index, (name, value) in enumerate(sorted(ratios.items(), key=lambda item: item[1])):
        y, end = TOP + ROW * index, x(math.log10(value))
        colour = "#0969da" if name.startswith("mipsjit") else "#8c959f"
        parts += [
            f'<text x="{LEFT - 10}" y="{y + 20}" text-anchor="end">{escape(name)}</text>',
            f'<rect x="{LEFT}" y="{y + 5}" width="{end - LEFT}" height="20" fill="{colour}"/>',
            f'<text x="{end + 6}" y="{y + 20}">{number(value)}×</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])
