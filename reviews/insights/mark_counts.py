"""Counts of marks: codes, choices and typed texts."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count, Max, OuterRef, QuerySet, Subquery, Sum

from clarifications.core.questions import Choice

from ..display import in_words
from ..facts import NO_TOPIC, choice_keys, is_positional
from ..models import Mark, Sign, Span, Total
from ..treatments import TALLIES
from .charts import Bar, BarChart
from .leaders import counts_ever, leaders
from .question_stats import QuestionGroup, latest_topics
from .scope import Scope

_TONES = {
    **dict.fromkeys(("good", "valid", "completed"), "good"),
    **dict.fromkeys(("repaired", "retried", "fallback"), "warn"),
    **dict.fromkeys(("fell_back", "missing", "needless_question", "missed_question", "wrongly_resolved"), "bad"),
}
_CODED = {
    Sign.DETAILS: ("Required details", "Choices", "Each time a choice that needs details was picked."),
    Sign.RETRY: ("Retries by reason", "Retries", "Replies that had to be asked for again."),
    Sign.RECOVERED: ("Recovery by method", "Answers", "How replies in free text became answers."),
    Sign.FLAGGED: ("Verdicts against it", "Verdicts", ""),
    Sign.SOURCE: ("Source of the analysis", "Sessions", ""),
    Sign.MODEL: ("Model repairs and fallbacks", "Calls", ""),
    Sign.MODEL_FAILURE: ("Model failures", "Calls", ""),
    Sign.VERDICT: ("Verdicts", "Verdicts", ""),
}
MOST_CHOICES = 200
SPELLINGS_COMPARED = 100


@dataclass(frozen=True)
class TypedText:
    """Something that respondents typed, in the spelling that is commonest of late."""

    text: str
    count: int
    link: str
    topic: QuestionGroup | None


def code_charts(scope: Scope, signs: Sequence[Sign]) -> dict[str, BarChart]:
    topic = scope.topic or NO_TOPIC
    rows = scope.swept_totals(*signs).filter(topic=topic).values_list("measure", "key").annotate(n=Sum("count"))
    # A key stands for one code in every session, so any mark gives it.
    alike = Mark.objects.filter(sign=OuterRef("measure"), key=OuterRef("key")).order_by("-day")
    codes = dict(_one_each(measure__in=signs, topic=topic).values_list("key", Subquery(alike.values("value")[:1])))
    bars = defaultdict(list)
    for sign, key, count in rows.order_by("-n", "key"):
        if (code := codes.get(key)) is not None:
            bars[sign].append(Bar(in_words(code), count, scope.link(sign=sign, key=key), _TONES.get(code, "accent")))
    return {sign.value: BarChart(*_CODED[sign][:2], bars[sign], caption=_CODED[sign][2]) for sign in signs}


def commonest_texts(scope: Scope, sign: Sign, at_most: int) -> list[TypedText]:
    grouped = scope.totals(sign).values("topic", "key").annotate(score=Sum("count"), last=Max("day"))
    counted = {"measure": sign} if scope.topic is None else {"measure": sign, "topic": scope.topic}
    rows = leaders(grouped.order_by("-score", "-last", "topic", "key"), at_most, counts_ever(**counted))
    numbers = {row["topic"] for row in rows}
    alike = scope.marks.filter(sign=sign, topic=OuterRef(OuterRef("topic")), key=OuterRef(OuterRef("key")))
    lately = Mark.objects.filter(pk__in=alike.order_by("-day").values("pk")[:SPELLINGS_COMPARED])
    by_use = lately.values("value").annotate(n=Count("*"), last=Max("id")).order_by("-n", "-last")
    texts = _one_each(measure=sign, topic__in=numbers, key__in={row["key"] for row in rows})
    spelt = texts.values_list("topic", "key", Subquery(by_use.values("value")[:1]))
    spellings = {(topic, key): value for topic, key, value in spelt}
    topics = latest_topics(scope, numbers)
    return [
        TypedText(
            text,
            row["score"],
            scope.link(question=row["topic"], sign=sign.value, key=row["key"]),
            topics.get(row["topic"]),
        )
        for row in rows
        if (text := spellings.get((row["topic"], row["key"]))) is not None
    ]


def _one_each(**lookups: object) -> QuerySet[Total]:
    """A row for each thing that is counted, so that one query can look up a mark for each."""
    return Total.objects.filter(span=Span.EVER, **lookups)


def choice_chart(scope: Scope, topic: QuestionGroup, answered: int, at_most: int = MOST_CHOICES) -> BarChart:
    """What the latest wording offers is listed even if nobody picked it."""
    picked = scope.totals(Sign.PICKED).filter(topic=topic.number).values_list("key")
    counts = dict(picked.annotate(n=Sum("count")).order_by("-n", "key")[:MOST_CHOICES])
    offered = [
        Choice(id=row.key, label=row.label, description=row.description or None) for row in topic.row.choices.all()
    ]
    keys = choice_keys(offered, from_playbook=bool(topic.playbook))
    names = {keys[choice.id]: (choice.id, choice.label) for choice in offered}
    alike = scope.marks.filter(sign=Sign.PICKED, topic=topic.number, key=OuterRef("key")).order_by("-day")
    withdrawn = _one_each(measure=Sign.PICKED, topic=topic.number, key__in=counts.keys() - names.keys())
    examples = scope.sight.of(Mark).filter(
        pk__in=list(withdrawn.values_list(Subquery(alike.values("pk")[:1]), flat=True))
    )
    names |= {example.key: (example.value, example.label) for example in examples.order_by("key")}
    labels = Counter(label for _, label in names.values())
    bars = [
        Bar(
            label,
            counts.get(key, 0),
            scope.link(question=topic.number, sign=Sign.PICKED.value, key=key),
            note="" if is_positional(name) and labels[label] == 1 else name,
        )
        for key, (name, label) in names.items()
    ]
    bars.sort(key=lambda bar: -bar.count)
    caption = f"{topic.source} · {answered:,} answer{'' if answered == 1 else 's'}"
    tally = TALLIES[topic.row.question_type]
    if tally.basis:
        caption += f", {tally.basis}"
    if len(bars) > at_most:
        caption += f" · the {at_most} commonest choices"
    return BarChart(topic.row.question, tally.unit, bars[:at_most], whole=answered, caption=caption, link=topic.link)
