"""Which questions need work, and how each one fares."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, FloatField, Max, QuerySet, Sum
from django.db.models.functions import Cast

from clarifications.models import PlaybookVersion, QuestionRow

from ..display import in_words
from ..facts import TROUBLE
from ..filters import askings_of
from ..models import QuestionFacts, Sign
from ..treatments import PICKS, TALLIES
from .charts import Bar, BarChart, ColumnChart, share
from .periods import by_period
from .scope import Scope

BENEFIT_OF_THE_DOUBT = 10
"""Smooth askings that every question is credited with, so that one in one does not outrank forty in a hundred."""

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

Ranking = QuerySet[Any, Any]
"""Rows of `topic`, `question_type`, `asked`, `answers`, `troubles` and the `last` question row."""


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


def latest_topic(scope: Scope, number: int) -> QuestionGroup | None:
    """Whatever the filter, so that a question's page has a heading even when nothing matches."""
    last = askings_of(scope.sight.of(QuestionFacts), number).aggregate(last=Max("row"))["last"]
    return topics_in(scope, row=last).get(number) if last else None


def topics_in(scope: Scope, **lookups: object) -> dict[int, QuestionGroup]:
    """By number, each from the latest of the few askings that `lookups` pick."""
    askings = scope.sight.of(QuestionFacts).filter(**lookups).select_related("row", "facts__agent").order_by("row_id")
    return {
        each.topic: QuestionGroup(
            each.topic, each.row, each.facts.playbook, each.facts.agent.name, scope.question_link(each.topic)
        )
        for each in askings
    }


def _by_topic(scope: Scope) -> Ranking:
    return scope.askings.values("question_type", "topic").annotate(
        asked=Count("*"), answers=Sum("answered"), troubles=Sum("troubled"), last=Max("row")
    )


def by_need(scope: Scope) -> Ranking:
    need = Cast("troubles", FloatField()) / (F("asked") + BENEFIT_OF_THE_DOUBT)
    return _by_topic(scope).order_by(need.desc(), "-asked", "topic")


def by_use(scope: Scope) -> Ranking:
    return _by_topic(scope).order_by("-asked", "topic")


def standings(scope: Scope, ranking: Ranking) -> list[QuestionStanding]:
    rows = list(ranking)
    topics = topics_in(scope, row__in=[row["last"] for row in rows])
    reasons = defaultdict(list)
    troubles = scope.marks.filter(sign__in=TROUBLE, topic__in=topics).values_list("sign", "topic")
    for sign, topic, count in troubles.annotate(n=Count("facts", distinct=True)).order_by("-n", "sign"):
        reasons[topic].append(Bar(REASONS[Sign(sign)], count, scope.link(question=topic, sign=sign), "bad"))
    return [
        QuestionStanding(
            topics[row["topic"]],
            row["asked"],
            row["answers"],
            row["troubles"],
            scope.link(question=row["topic"], trouble="yes"),
            reasons[row["topic"]],
        )
        for row in rows
        if row["topic"] in topics
    ]


def type_chart(scope: Scope) -> BarChart:
    rows = scope.askings.values_list("question_type").annotate(n=Sum("answered"), picks=Sum("selections"))
    bars = [
        Bar(
            in_words(kind),
            count,
            scope.link(question_type=kind),
            note=f"{picks:,} selected" if TALLIES.get(kind) is PICKS else "",
        )
        for kind, count, picks in rows.order_by("-n")
    ]
    return BarChart("Answers by question type", "Answers", bars)


def askings_over_time(scope: Scope) -> ColumnChart:
    days: dict[int, Counter[str]] = defaultdict(Counter)
    for day, asked, troubled in scope.askings.values_list("day").annotate(Count("row"), Sum("troubled")):
        days[day].update(yes=troubled, no=asked - troubled)
    kinds = [("yes", "Went badly", "bad"), ("no", "Went smoothly", "quiet")]
    periods = by_period(scope, days)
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
    rows = list(scope.askings.values_list("facts__playbook_version").annotate(Count("row"), Sum("troubled")))
    numbers = dict(PlaybookVersion.objects.filter(pk__in=[row[0] for row in rows]).values_list("pk", "number"))
    found = [
        VersionStanding(numbers[version], asked, share(troubled, asked), scope.link(playbook_version=version))
        for version, asked, troubled in rows
        if version
    ]
    return sorted(found, key=lambda each: -each.number)
