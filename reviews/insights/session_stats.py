"""How whole sessions went: rates over time, and what success took."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean

from django.db.models import Count, Q, Sum

from clarifications.models import UNFINISHED, Status

from ..bands import BANDS, QUICK
from ..display import in_words, percent
from ..facts import DETAILS_COMPLETED, key_of
from ..models import SUMMED, Sign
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
    rows = scope.sessions.values("day", "status").annotate(
        sessions=Count("*"),
        reported=Count("outcome"),
        worked=Count("day", filter=Q(outcome=True)),
        timed=Count("seconds"),
        quick=Count("day", filter=QUICK.of("seconds")),
        **{f"all_{name}": Sum(name) for name in SUMMED},
    )
    days: dict[int, Counter[str]] = defaultdict(Counter)
    for row in rows:
        day, status = row["day"], row["status"]
        counts = Counter({name.removeprefix("all_"): n for name, n in row.items() if name not in {"day", "status"}})
        counts[status] = counts["sessions"]
        counts["closed"] = 0 if status in UNFINISHED else counts["sessions"]
        counts["settled"] = counts["answered"] + counts["skipped"]
        counts["to_success"] = counts["interactions"] if status == Status.COMPLETED else 0
        days[day].update(counts)
    return by_period(scope, days)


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
        Bar("Task failed", total["reported"] - total["worked"], scope.link(outcome="failed"), "bad"),
    ]
    return BarChart("Outcomes", "Sessions", bars, caption="As agents reported them.")


def ambiguity_chart(scope: Scope) -> BarChart:
    rows = scope.sessions.filter(ambiguity__gt="").values_list("ambiguity").annotate(n=Count("*")).order_by("-n")
    bars = [Bar(in_words(kind), count, scope.link(ambiguity=kind)) for kind, count in rows]
    return BarChart("Ambiguity", "Sessions", bars, caption="The first thing found unclear in each request.")


def effort_charts(scope: Scope) -> dict[str, BarChart]:
    """Histograms over the completed sessions, by the field that they count."""
    titles = {"seconds": "Time to answer", "rounds": "Rounds to success", "interactions": "Interactions to success"}
    counts = scope.sessions.filter(status=Status.COMPLETED).aggregate(
        **{f"{field}{band.start}": Count("day", filter=band.of(field)) for field in titles for band in BANDS[field]}
    )

    def bars(field: str) -> list[Bar]:
        return [
            Bar(band.label, counts[f"{field}{band.start}"], scope.link(status="completed", **{field: band.start}))
            for band in BANDS[field]
        ]

    return {field: BarChart(title, "Sessions", bars(field)) for field, title in titles.items()}


def median_seconds(scope: Scope, timed: int) -> float | None:
    ordered = scope.sessions.filter(seconds__gte=0).order_by("seconds").values_list("seconds", flat=True)
    middle = [seconds or 0 for seconds in ordered[(timed - 1) // 2 : timed // 2 + 1]] if timed else []
    return fmean(middle) if middle else None
