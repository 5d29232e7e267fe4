"""How whole sessions went: rates over time, and what success took."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import get_args

from clarifications.core.findings import AmbiguityType
from clarifications.models import UNFINISHED, Status

from ..bands import BANDS, QUICK, Band
from ..display import in_words, percent
from ..facts import DETAILS_COMPLETED, TRENDS, key_of, name_key
from ..models import Measure, Sign
from .charts import Bar, BarChart, ColumnChart, share, sparkline
from .periods import Period, by_period
from .scope import Scope

TONES = {
    Status.COMPLETED: "good",
    Status.DECLINED: "warn",
    Status.EXPIRED: "violet",
    Status.UNRESOLVED: "bad",
    Status.CANCELLED: "quiet",
    Status.OPEN: "accent",
    Status.ANALYSING: "teal",
}


def _decimal(value: float | None) -> str:
    return "–" if value is None else f"{value:.2f}".removesuffix("0")


@dataclass(frozen=True)
class Rate:
    title: str
    part: str
    whole: str
    basis: str
    behind: dict[str, str]
    written: Callable[[float | None], str] = percent

    def of(self, counts: Counter[str]) -> float | None:
        return share(counts[self.part], counts[self.whole])


_DETAILS_GIVEN = {"sign": Sign.DETAILS, "key": str(key_of(DETAILS_COMPLETED))}

RATES = [
    Rate("Completed", "completed", "closed", "of {} closed sessions", {"status": "completed"}),
    Rate("Declined", "declined", "closed", "of {} closed sessions", {"status": "declined"}),
    Rate("Expired", "expired", "closed", "of {} closed sessions", {"status": "expired"}),
    Rate("Skipped", "skipped", "settled", "of {} answers", {"sign": Sign.SKIPPED}),
    Rate("Task worked", "worked", "reported", "of {} outcomes", {"outcome": "worked"}),
    Rate("Needed details", "detailed", "answered", "of {} answers given", {"sign": Sign.DETAILED}),
    Rate("Details given", "details_completed", "details_required", "of {} required", _DETAILS_GIVEN),
    Rate(QUICK.label, "quick", "timed", "of {} answered sessions", {"quick": "yes"}),
    Rate("Interactions", "to_success", "completed", "each, in {} completed", {"status": "completed"}, _decimal),
    Rate("Retries", "retries", "sessions", "each, in {} sessions", {"sign": Sign.RETRY}, _decimal),
]


@dataclass(frozen=True)
class Tile:
    title: str
    value: str
    basis: str
    link: str
    trend: str = ""


def session_periods(scope: Scope) -> list[Period]:
    periods = by_period(scope, [Measure.TREND], "key", {name_key(name): name for name in TRENDS})
    for counts in (period.counts for period in periods):
        counts["sessions"] = sum(counts[status] for status in Status.values)
        counts["closed"] = counts["sessions"] - sum(counts[status] for status in UNFINISHED)
        counts["settled"] = counts["answered"] + counts["skipped"]
        counts["reported"] = counts["worked"] + counts["failed"]
    return periods


def total_of(periods: Sequence[Period]) -> Counter[str]:
    return sum((period.counts for period in periods), Counter())


def rate_tiles(scope: Scope, periods: Sequence[Period]) -> list[Tile]:
    total = total_of(periods)
    return [
        Tile(
            rate.title,
            rate.written(rate.of(total)),
            rate.basis.format(f"{total[rate.whole]:,}"),
            scope.link(**rate.behind),
            sparkline([rate.of(period.counts) for period in periods]),
        )
        for rate in RATES
    ]


def rate_table(periods: Sequence[Period]) -> list[tuple[str, list[str]]]:
    return [(period.label, [rate.written(rate.of(period.counts)) for rate in RATES]) for period in periods]


def _status_bars(scope: Scope, counts: Counter[str], shown: Counter[str], **dates: object) -> list[Bar]:
    return [
        Bar(status.label, counts[status], scope.link(status=status.value, **dates), tone)
        for status, tone in TONES.items()
        if shown[status]
    ]


def sessions_over_time(scope: Scope, periods: Sequence[Period]) -> ColumnChart:
    total = total_of(periods)
    stacks = [(period.label, _status_bars(scope, period.counts, total, **period.dates)) for period in periods]
    return ColumnChart("Sessions over time", periods[0].unit, stacks)


def status_chart(scope: Scope, total: Counter[str]) -> BarChart:
    return BarChart("Status", "Sessions", _status_bars(scope, total, total))


def outcome_chart(scope: Scope, total: Counter[str]) -> BarChart:
    bars = [
        Bar("Task worked", total["worked"], scope.link(outcome="worked"), "good"),
        Bar("Task failed", total["failed"], scope.link(outcome="failed"), "bad"),
    ]
    return BarChart("Outcomes", "Sessions", bars, caption="As agents reported them.")


def ambiguity_chart(scope: Scope) -> BarChart:
    counts = Counter({kind: scope.figures[name_key("ambiguity", kind)] for kind in get_args(AmbiguityType)})
    bars = [Bar(in_words(kind), count, scope.link(ambiguity=kind)) for kind, count in counts.most_common() if count]
    return BarChart("Ambiguity", "Sessions", bars, caption="The first thing found unclear in each request.")


def effort_charts(scope: Scope) -> dict[str, BarChart]:
    """Histograms over the completed sessions, by the field that they count."""
    titles = {"seconds": "Time to answer", "rounds": "Rounds to success", "interactions": "Interactions to success"}

    def bars(field: str) -> list[Bar]:
        return [
            Bar(band.label, _in_band(scope, field, band), scope.link(status="completed", **{field: band.start}))
            for band in BANDS[field]
        ]

    return {field: BarChart(title, "Sessions", bars(field)) for field, title in titles.items()}


def median_seconds(scope: Scope, timed: int) -> float | None:
    """The totals say in which band it lies, so the sessions are read only from there."""
    skipped = max(0, timed - 1) // 2
    for band in BANDS["seconds"]:
        if skipped < (count := _in_band(scope, "seconds", band)):
            ordered = scope.sessions.filter(seconds__gte=band.start).order_by("seconds")
            middle = ordered.values_list("seconds", flat=True)[skipped : skipped + 2 - timed % 2]
            return fmean(seconds or 0 for seconds in middle) if middle else None
        skipped -= count
    return None


def _in_band(scope: Scope, field: str, band: Band) -> int:
    return scope.figures[name_key(field, band.start)]
