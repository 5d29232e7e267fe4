"""The geometry of the charts, in percent of their box, so that they fit any width and their text never scales."""

import math
from collections.abc import Sequence
from dataclasses import dataclass


def share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    link: str
    tone: str = "accent"
    note: str = ""


@dataclass(frozen=True)
class BarChart:
    """Shares are of `whole`, or else of the bars together."""

    title: str
    unit: str
    bars: Sequence[Bar]
    whole: int | None = None
    caption: str = ""
    link: str = ""

    @property
    def total(self) -> int:
        return sum(bar.count for bar in self.bars) if self.whole is None else self.whole

    @property
    def rows(self) -> list[tuple[Bar, float | None, float]]:
        total = self.total
        return [(bar, share(bar.count, total), round(min(100, 100 * bar.count / (total or 1)), 2)) for bar in self.bars]


@dataclass(frozen=True)
class Block:
    bar: Bar
    y: float
    height: float


@dataclass(frozen=True)
class Column:
    label: str
    blocks: list[Block]
    x: float
    width: float
    is_labelled: bool

    @property
    def middle(self) -> float:
        return round(self.x + self.width / 2, 2)


@dataclass(frozen=True)
class ColumnChart:
    """Stacked columns over time. Each stack has the same bars in the same order."""

    title: str
    unit: str
    stacks: Sequence[tuple[str, Sequence[Bar]]]

    MOST_LABELS = 5

    @property
    def legend(self) -> Sequence[Bar]:
        return self.stacks[0][1]

    @property
    def top(self) -> int:
        """A round number whose half is whole."""
        tallest = max(2, *(sum(bar.count for bar in bars) for _, bars in self.stacks))
        step = max(2, int(10 ** math.floor(math.log10(tallest))) // 5)
        return step * math.ceil(tallest / step)

    @property
    def ticks(self) -> list[tuple[int, int]]:
        return [(0, self.top), (50, self.top // 2), (100, 0)]

    @property
    def columns(self) -> list[Column]:
        slot, top = 100 / len(self.stacks), self.top
        width, every = min(slot * 0.72, 9), math.ceil(len(self.stacks) / self.MOST_LABELS)
        return [
            Column(
                label,
                _stacked(bars, top),
                x=round(slot * index + (slot - width) / 2, 2),
                width=round(width, 2),
                is_labelled=index % every == every // 2,
            )
            for index, (label, bars) in enumerate(self.stacks)
        ]


def _stacked(bars: Sequence[Bar], top: int) -> list[Block]:
    blocks, below = [], 0
    for bar in bars:
        below += bar.count
        blocks.append(Block(bar, y=round(100 - 100 * below / top, 2), height=round(100 * bar.count / top, 2)))
    return blocks


def sparkline(values: Sequence[float | None]) -> str:
    """A polyline's points in a box of 100 by 100, from zero up. Periods without a value are passed over."""
    known = [(index, value) for index, value in enumerate(values) if value is not None]
    if len(known) < 2:
        return ""
    top = max(value for _, value in known) or 1
    return " ".join(f"{100 * index / (len(values) - 1):.1f},{95 - 90 * value / top:.1f}" for index, value in known)
