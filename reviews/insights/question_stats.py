"""Which questions need work, and how each one fares."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from django.db.models import F, FloatField, OuterRef, Q, Subquery, Sum
from django.db.models.functions import Cast

from clarifications.models import QuestionRow

from ..display import in_words
from ..facts import name_key
from ..filters import QUESTION_TYPES
from ..models import Cohort, Measure, QuestionFacts, Sign, Span, Total
from ..treatments import PICKS, TALLIES
from .charts import Bar, BarChart, ColumnChart, share
from .leaders import counts_ever, leaders
from .periods import by_period
from .scope import Scope

BENEFIT_OF_THE_DOUBT = 10
"""Smooth askings that every question is credited with, so that one in one does not outrank forty in a hundred."""

MOST_RIVALS = 10_000
"""A few troubles can make a question the worst, so many must be compared."""

REASONS = {
    Sign.OTHER: "Answered with Other",
    Sign.ASKED_BACK: "Asked back",
    Sign.RETRY: "Reply not understood",
    Sign.UNSURE: "Did not know",
    Sign.CHANGED: "Answer changed",
    Sign.DECLINED: "Declined",
    Sign.FLAGGED: "Flagged in review",
    Sign.CORRECTED: "Corrected in review",
}


@dataclass(frozen=True)
class QuestionGroup:
    """A question across sessions, as it was last asked."""

    number: int
    row: QuestionRow
    playbook: str
    agent: str
    link: str

    @property
    def source(self) -> str:
        return f"Playbook {self.playbook}" if self.playbook else self.agent


@dataclass(frozen=True)
class QuestionStanding:
    topic: QuestionGroup
    asked: int
    answered: int
    troubled: int
    link: str
    reasons: list[Bar]

    @property
    def rate(self) -> float:
        return self.troubled / self.asked

    @property
    def width(self) -> float:
        return round(100 * self.rate, 1)


def latest_topics(scope: Scope, numbers: Iterable[int], *, in_scope: bool = True) -> dict[int, QuestionGroup]:
    """By number, each from its latest asking."""
    askings = scope.askings if in_scope else scope.sight.of(QuestionFacts)
    latest = askings.filter(topic=OuterRef("topic")).order_by("-day", "-row").values("row")[:1]
    one_each = Total.objects.filter(measure=Measure.ASKED, span=Span.EVER, topic__in=numbers)
    rows = list(one_each.values_list(Subquery(latest), flat=True))
    found = scope.sight.of(QuestionFacts).filter(row__in=rows).select_related("row", "facts__agent")
    return {
        each.topic: QuestionGroup(
            each.topic, each.row, each.facts.playbook, each.facts.agent.name, scope.question_link(each.topic)
        )
        for each in found
    }


def by_need(scope: Scope, at_most: int, *, only_troubled: bool = False) -> list[int]:
    """The numbers of the topics, worst first."""
    need = Cast(_sum_of(Measure.TROUBLED), FloatField()) / (F("asked") + BENEFIT_OF_THE_DOUBT)
    rows = scope.undated_totals(Measure.ASKED, Measure.TROUBLED).values("topic", "key")
    ranking = rows.annotate(asked=_sum_of(Measure.ASKED), score=need).order_by("-score", "-asked", "topic")
    troubles = scope.swept_totals(Measure.TROUBLED).values_list("topic", "key").annotate(n=Sum("count")).order_by("-n")
    bounds = counts_ever(MOST_RIVALS, measure=Measure.TROUBLED) if scope.is_everything else troubles[:MOST_RIVALS]
    worst = leaders(ranking, at_most, bounds, ceiling=lambda n: n / (n + BENEFIT_OF_THE_DOUBT))
    return [row["topic"] for row in worst if row["score"] or not only_troubled]


def by_use(scope: Scope, at_most: int, types: Collection[str] = QUESTION_TYPES) -> list[int]:
    rows = (
        scope.undated_totals(Measure.ASKED).filter(key__checked_among=list(map(name_key, types))).values("topic", "key")
    )
    ranking = rows.annotate(score=Sum("count")).order_by("-score", "topic")
    return [row["topic"] for row in leaders(ranking, at_most, counts_ever(measure=Measure.ASKED))]


def _sum_of(measure: Measure) -> Sum:
    return Sum("count", filter=Q(measure=measure), default=0)


def standings(scope: Scope, numbers: list[int]) -> list[QuestionStanding]:
    """In the same order, without those that were not asked in the scope."""
    measures = Measure.ASKED, Measure.ANSWERED, Measure.TROUBLED, Measure.REASON
    totals = scope.undated_totals(*measures).filter(topic__among=numbers)
    signs = {name_key(sign): sign for sign in REASONS}
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    for topic, measure, key, count in totals.values_list("topic", "measure", "key").annotate(Sum("count")):
        counts[topic][signs[key] if measure == Measure.REASON else measure] += count
    topics = latest_topics(scope, counts)
    return [
        _standing(scope, topics[number], counts[number])
        for number in numbers
        if number in topics and counts[number][Measure.ASKED]
    ]


def _standing(scope: Scope, topic: QuestionGroup, counts: Counter[str]) -> QuestionStanding:
    reasons = [
        Bar(REASONS[sign], counts[sign], scope.link(question=topic.number, sign=sign.value), "bad")
        for sign in sorted(REASONS, key=lambda sign: (-counts[sign], sign))
        if counts[sign]
    ]
    link = scope.link(question=topic.number, trouble="yes")
    return QuestionStanding(
        topic, counts[Measure.ASKED], counts[Measure.ANSWERED], counts[Measure.TROUBLED], link, reasons
    )


def type_chart(scope: Scope) -> BarChart:
    def figure(name: str, kind: str) -> int:
        return scope.figures[name_key(name, kind)]

    bars = [
        Bar(
            in_words(kind),
            figure("answers", kind),
            scope.link(question_type=kind),
            note=f"{figure('selections', kind):,} selected" if TALLIES.get(kind) is PICKS else "",
        )
        for kind in QUESTION_TYPES
        if figure("askings", kind)
    ]
    return BarChart("Answers by question type", "Answers", sorted(bars, key=lambda bar: -bar.count))


def askings_over_time(scope: Scope) -> ColumnChart:
    names = {Measure.ASKED: "asked", Measure.TROUBLED: "yes"}
    periods = by_period(scope, list(names), "measure", names)
    for period in periods:
        period.counts["no"] = period.counts["asked"] - period.counts["yes"]
    kinds = [("yes", "Went badly", "bad"), ("no", "Went smoothly", "quiet")]
    stacks = [
        (
            period.label,
            [
                Bar(label, period.counts[key], scope.link(trouble=key, **period.dates), tone)
                for key, label, tone in kinds
            ],
        )
        for period in periods
    ]
    return ColumnChart("Times asked", periods[0].unit, stacks)


@dataclass(frozen=True)
class VersionStanding:
    number: int
    asked: int
    rate: float | None
    link: str


def by_version(scope: Scope) -> list[VersionStanding]:
    """Whether a change to the playbook helped."""
    totals = scope.totals(Measure.ASKED, Measure.TROUBLED).values_list("cohort", "measure").annotate(Sum("count"))
    cohorts = scope.sight.of(Cohort).filter(pk__in={row[0] for row in totals}).exclude(playbook_version=None)
    versions = {
        pk: (number, version)
        for pk, number, version in cohorts.values_list("pk", "playbook_version__number", "playbook_version")
    }
    counts: dict[tuple[int, int], Counter[str]] = defaultdict(Counter)
    for cohort, measure, count in totals:
        if cohort in versions:
            counts[versions[cohort]][measure] += count
    return [
        VersionStanding(
            number,
            each[Measure.ASKED],
            share(each[Measure.TROUBLED], each[Measure.ASKED]),
            scope.link(playbook_version=version),
        )
        for (number, version), each in sorted(counts.items(), reverse=True)
    ]
