"""Draws docs/performance.svg from the measured figures in benchmarks/figures.toml."""

import tomllib
from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import Any

FIGURES = Path(__file__).with_name("figures.toml")
PICTURE = Path(__file__).parents[1] / "docs" / "performance.svg"

WIDTH, MARGIN = 720, 24
BARS_FROM, LONGEST_BAR = 230, 350
BAR_HEIGHT, BAR_STEP, ROW_GAP = 16, 19, 14

# It paints its own background, since a page's theme may differ from the one that the browser reports.
STYLE = """
text { font: 14px system-ui, sans-serif; fill: #1f2328 }
.heading { font-size: 17px; font-weight: 600 }
.note { font-size: 13px; fill: #59636e }
.card { fill: #fff; stroke: #d1d9e0 }
.strong { fill: #0b5cd5 } .light { fill: #79b0f2 } .other { fill: #8c959f }
@media (prefers-color-scheme: dark) {
  text { fill: #e6edf3 }
  .note { fill: #a5aeb8 }
  .card { fill: #151b23; stroke: #3d444d }
  .strong { fill: #6cb0ff } .light { fill: #2f66ad } .other { fill: #6e7681 }
}
"""


class Drawing:
    """Filled from the top down."""

    def __init__(self) -> None:
        self._shapes: list[str] = []
        self._spoken: list[str] = []
        self._y = 0
        self._series: dict[str, str] = {}

    def panel(self, heading: str, series: dict[str, str]) -> None:
        """`series` gives the colour for each name, in the order of a row's bars."""
        self._series = series
        self._spoken.append(f"{heading}.")
        self._text(MARGIN, self._y + 36, heading, "heading")
        for position, (name, colour) in enumerate(series.items()):
            left = BARS_FROM + 190 * position
            self._bar(left, self._y + 50, BAR_HEIGHT, colour)
            self._text(left + BAR_HEIGHT + 6, self._y + 63, name, "note")
        self._y += 82

    def row(self, label: str, note: str, values: Sequence[float], unit: str, full_scale: float) -> None:
        self._text(MARGIN, self._y + 13, label)
        self._text(MARGIN, self._y + 13 + BAR_STEP, note, "note")
        for (name, colour), value in zip(self._series.items(), values, strict=True):
            length = max(1, LONGEST_BAR * value / full_scale)
            self._bar(BARS_FROM, self._y, length, colour)
            self._text(BARS_FROM + length + 6, self._y + 13, f"{value:,g} {unit}")
            self._spoken.append(f"{label}, {name}: {value:,g} {unit}.")
            self._y += BAR_STEP
        self._y += ROW_GAP

    def svg(self) -> str:
        height = self._y + MARGIN - ROW_GAP
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" role="img">',
            "<title>Askback's measured speed</title>",
            f"<desc>{escape(' '.join(self._spoken))}</desc>",
            f"<style>{STYLE}</style>",
            f'<rect class="card" x="0.5" y="0.5" width="{WIDTH - 1}" height="{height - 1}" rx="8"/>',
            *self._shapes,
            "</svg>\n",
        ]
        return "\n".join(lines)

    def _text(self, x: float, y: float, words: str, style: str = "label") -> None:
        self._shapes.append(f'<text class="{style}" x="{x:.0f}" y="{y}">{escape(words)}</text>')

    def _bar(self, x: float, y: float, length: float, colour: str) -> None:
        self._shapes.append(
            f'<rect class="{colour}" x="{x}" y="{y}" width="{length:.1f}" height="{BAR_HEIGHT}" rx="2"/>'
        )


def draw(figures: dict[str, Any]) -> str:
    drawing, peer, pages = Drawing(), figures["peer"], figures["review_pages"]
    drawing.panel(f"Beside {peer['name']}", {"Askback": "strong", peer["name"]: "other"})
    fastest = max(map(max, peer["cycles"].values()))
    for label, rates in peer["cycles"].items():
        drawing.row(label, "Longer is better", rates, "a second", fastest)
    drawing.row("Answer to waiting agent", "Shorter is better", peer["wake_up"], "ms", max(peer["wake_up"]))

    drawing.panel("Review pages on PostgreSQL", {"100,000 sessions": "light", "1,000,000 sessions": "strong"})
    slowest = max(max(page["ms"]) for page in pages.values())
    for label, page in pages.items():
        drawing.row(label, f"Target: under {page['target']} ms", page["ms"], "ms", slowest)
    return drawing.svg()


if __name__ == "__main__":
    PICTURE.write_text(draw(tomllib.loads(FIGURES.read_text(encoding="utf-8"))), encoding="utf-8")
