"""Counts of marks: codes, choices and typed texts."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count, Max

from clarifications.core.questions import Choice

from ..display import in_words
from ..facts import choice_keys, is_positional
from ..models import Mark, Sign
from ..treatments import TALLIES
from .charts import Bar, BarChart
from .question_stats import QuestionGroup, topics_in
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


@dataclass(frozen=True)
class TypedText:
    """Something that respondents typed, in its commonest spelling."""

    text: str
    count: int
    link: str
    topic: QuestionGroup | None


def code_charts(scope: Scope, signs: Sequence[Sign]) -> dict[str, BarChart]:
    rows = list(scope.marks.filter(sign__in=signs).values("sign", "key").annotate(n=Count("*"), last=Max("id")))
    examples = scope.sight.of(Mark).in_bulk([row["last"] for row in rows])
    bars = defaultdict(list)
    for row in sorted(rows, key=lambda row: -row["n"]):
        if example := examples.get(row["last"]):
            link = scope.link(sign=row["sign"], key=row["key"])
            bars[row["sign"]].append(Bar(in_words(example.value), row["n"], link, _TONES.get(example.value, "accent")))
    return {sign.value: BarChart(*_CODED[sign][:2], bars[sign], caption=_CODED[sign][2]) for sign in signs}


def commonest_texts(scope: Scope, sign: Sign, at_most: int) -> list[TypedText]:
    grouped = scope.marks.filter(sign=sign).values("topic", "key").annotate(n=Count("*"), last=Max("id"))
    rows = list(grouped.order_by("-n", "-last")[:at_most])
    examples = scope.sight.of(Mark).in_bulk([row["last"] for row in rows])
    topics = topics_in(scope, facts__in=[example.facts_id for example in examples.values()])
    spelt = scope.marks.filter(sign=sign, key__in=[row["key"] for row in rows]).values_list("topic", "key", "value")
    by_use = spelt.annotate(n=Count("*"), last=Max("id")).order_by("n", "last")
    spellings = {(topic, key): value for topic, key, value, _, _ in by_use}
    return [
        TypedText(
            spellings.get((row["topic"], row["key"]), examples[row["last"]].value),
            row["n"],
            scope.link(question=row["topic"], sign=sign.value, key=row["key"]),
            topics.get(row["topic"]),
        )
        for row in rows
        if row["last"] in examples
    ]


def choice_chart(scope: Scope, topic: QuestionGroup, answered: int, at_most: int = MOST_CHOICES) -> BarChart:
    """What the latest wording offers is listed even if nobody picked it."""
    picked = scope.marks.filter(sign=Sign.PICKED, topic=topic.number).values("key")
    rows = list(picked.annotate(n=Count("*"), last=Max("id")).order_by("-n", "key")[:MOST_CHOICES])
    examples = scope.sight.of(Mark).in_bulk([row["last"] for row in rows])
    counts = {row["key"]: row["n"] for row in rows}
    offered = [
        Choice(id=row.key, label=row.label, description=row.description or None) for row in topic.row.choices.all()
    ]
    keys = choice_keys(offered, from_playbook=bool(topic.playbook))
    names = {keys[choice.id]: (choice.id, choice.label) for choice in offered}
    for example in examples.values():
        names.setdefault(example.key, (example.value, example.label))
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
