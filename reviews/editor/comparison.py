"""How the sessions of two versions went."""

from dataclasses import dataclass

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from clarifications.models import SelectionRow, Session, Status
from clarifications.services import AnyVersion

from ..models import Verdict
from ..sight import Sight
from .editables import kind_of
from .intervals import Estimate, difference, rate
from .splits import Split


@dataclass(frozen=True)
class Measure:
    name: str
    among: str
    counted: Q
    hit: Q
    more_is_better: bool = True


@dataclass(frozen=True)
class VersionTally:
    hits: int
    total: int

    @property
    def rate(self) -> Estimate | None:
        return rate(self.hits, self.total) if self.total else None


@dataclass(frozen=True)
class Contrast:
    measure: Measure
    tallies: tuple[VersionTally, VersionTally]

    @property
    def difference(self) -> Estimate | None:
        first, second = (tally.rate for tally in self.tallies)
        return difference(first, second) if first and second else None

    @property
    def finding(self) -> str:
        """Whether the second version is "better" or "worse". Blank while the interval includes zero."""
        if (gap := self.difference) is None or gap.low <= 0 <= gap.high:
            return ""
        return "better" if (gap.value > 0) == self.measure.more_is_better else "worse"


def _measures() -> list[Measure]:
    # An agent's cancelling says nothing about the questions.
    finished = Q(closed_at__isnull=False) & ~Q(status=Status.CANCELLED)
    completed = Q(status=Status.COMPLETED)
    verdicts = Verdict.objects.filter(session=OuterRef("pk"))
    others = SelectionRow.objects.filter(answer__question__session=OuterRef("pk"), choice__is_other=True)
    return [
        Measure("Completed", "finished sessions", finished, completed),
        Measure("Declined", "finished sessions", finished, Q(status=Status.DECLINED), more_is_better=False),
        Measure("Needed a second round", "completed sessions", completed, Q(round__gt=1), more_is_better=False),
        Measure("Had an “Other” answer", "completed sessions", completed, Q(Exists(others)), more_is_better=False),
        Measure(
            "The agent’s task worked", "reported outcomes", Q(outcome_success__isnull=False), Q(outcome_success=True)
        ),
        Measure(
            "Judged good",
            "reviewed sessions",
            Q(Exists(verdicts)),
            ~Q(Exists(verdicts.exclude(kind=Verdict.Kind.GOOD))),
        ),
    ]


def sessions_of(sight: Sight, version: AnyVersion, split: Split | None) -> QuerySet[Session]:
    sessions = sight.of(Session).filter(**{kind_of(version.owner).field: version})
    if split:
        sessions = sessions.filter(created_at__gte=split.began)
    return sessions.filter(created_at__lt=split.ended) if split and split.ended else sessions


def compare(
    sight: Sight, first: AnyVersion, second: AnyVersion, split: Split | None
) -> tuple[list[int], list[Contrast]]:
    """Each version's number of sessions, and a contrast for each measure."""
    measures = _measures()
    counts = {"all": Count("pk")}
    for n, measure in enumerate(measures):
        counts[f"total{n}"] = Count("pk", filter=measure.counted)
        counts[f"hits{n}"] = Count("pk", filter=measure.counted & measure.hit)
    a, b = (sessions_of(sight, version, split).aggregate(**counts) for version in (first, second))
    return [a["all"], b["all"]], [
        Contrast(measure, (VersionTally(a[f"hits{n}"], a[f"total{n}"]), VersionTally(b[f"hits{n}"], b[f"total{n}"])))
        for n, measure in enumerate(measures)
    ]
