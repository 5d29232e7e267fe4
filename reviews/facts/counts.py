"""What one session adds to the totals. Nothing here touches the database."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from clarifications.models import Status

from ..bands import BANDS, QUICK
from ..models import Mark, Measure, QuestionFacts, SessionFacts, Sign
from .keys import NO_TOPIC, key_of
from .sightings import TROUBLE

Counts = Counter[tuple[str, int, int]]
"""By measure, topic and key."""

SUMMED = ("answered", "skipped", "detailed", "details_required", "details_completed", "retries")
TRENDS = (*Status.values, *SUMMED, "worked", "failed", "timed", "quick", "to_success")

OF_A_QUESTION = {
    *(Sign.PICKED, Sign.OTHER, Sign.ASKED_BACK, Sign.SKIPPED),
    *(Sign.DETAILS, Sign.RETRY, Sign.RECOVERED, Sign.FLAGGED),
}
OF_ALL_QUESTIONS = [Sign.DETAILS, Sign.RETRY, Sign.RECOVERED, Sign.SOURCE, Sign.MODEL, Sign.MODEL_FAILURE, Sign.VERDICT]

name_key = cache(key_of)
"""For the few names that the code itself gives."""


def counts_of(facts: SessionFacts, askings: Sequence[QuestionFacts], marks: Sequence[Mark]) -> Counts:
    counts: Counts = Counter()
    for name, count in _trends(facts).items():
        counts[Measure.TREND, NO_TOPIC, name_key(name)] += count
    for parts, count in _figures(facts, askings).items():
        counts[Measure.FIGURE, NO_TOPIC, name_key(*parts)] += count
    for asking in askings:
        question = asking.topic, name_key(asking.question_type)
        counts[Measure.ASKED, *question] += 1
        counts[Measure.ANSWERED, *question] += asking.answered
        counts[Measure.TROUBLED, *question] += asking.troubled
    for mark in marks:
        if mark.sign in OF_A_QUESTION and (mark.topic != NO_TOPIC or mark.sign not in OF_ALL_QUESTIONS):
            counts[mark.sign, mark.topic, mark.key] += 1
        if mark.sign in OF_ALL_QUESTIONS:
            counts[mark.sign, NO_TOPIC, mark.key] += 1
        if mark.sign in TROUBLE:
            counts[Measure.REASON, mark.topic, name_key(mark.sign)] = 1
    return +counts


def _trends(facts: SessionFacts) -> dict[str, int]:
    return {
        facts.status: 1,
        **{name: getattr(facts, name) for name in SUMMED},
        "worked": facts.outcome is True,
        "failed": facts.outcome is False,
        "timed": facts.seconds is not None,
        "quick": QUICK.holds(facts.seconds),
        "to_success": facts.interactions if facts.status == Status.COMPLETED else 0,
    }


def _figures(facts: SessionFacts, askings: Sequence[QuestionFacts]) -> Counter[tuple[str, object]]:
    figures: Counter[tuple[str, object]] = Counter({("ambiguity", facts.ambiguity): int(bool(facts.ambiguity))})
    if facts.status == Status.COMPLETED:
        figures.update((name, band.start) for name in BANDS for band in BANDS[name] if band.holds(getattr(facts, name)))
    for asking in askings:
        figures["askings", asking.question_type] += 1
        figures["answers", asking.question_type] += asking.answered
        figures["selections", asking.question_type] += asking.selections
    return figures
