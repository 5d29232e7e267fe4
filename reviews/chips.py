"""The filters that have no control of their own, in words, each with the way to drop it."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils import timezone
from django.utils.dateformat import format as format_date

from .bands import BANDS
from .display import in_words
from .facts import NO_TOPIC
from .filter_links import query
from .filters import ScopeFilter, SessionFilter
from .models import Mark, QuestionFacts, Sign
from .treatments import TALLIES, Tally

_CHOSEN = ("trouble", "answered", "also_status", "outcome", "quick", *BANDS, "question_type")
_TYPED = {Sign.PICKED, Sign.OTHER, Sign.ASKED_BACK}


@dataclass(frozen=True)
class Chip:
    text: str
    without: str


def chips_of(chosen: ScopeFilter) -> list[Chip]:
    if not chosen.is_valid():
        return []
    return [Chip(text, query(chosen.applied, **dict.fromkeys(names))) for text, names in _described(chosen)]


def _described(chosen: ScopeFilter) -> Iterator[tuple[str, list[str]]]:
    values = chosen.form.cleaned_data
    if version := values["playbook_version"]:
        yield f"{version.owner.slug}, version {version.number}", ["playbook_version"]
    if not isinstance(chosen, SessionFilter):
        return
    for name in ("started_from", "started_before"):
        if values[name]:
            yield f"{chosen.form[name].label} {format_date(timezone.localtime(values[name]), 'j M Y, H:i')}", [name]
    if values["question"] == NO_TOPIC:
        yield "About no question", ["question"]
    elif values["question"] is not None:
        askings = chosen.sight.of(QuestionFacts).filter(topic=values["question"]).order_by("-day")
        wording = askings.values_list("row__question", flat=True)[:1]
        asked = next(iter(wording), "a question that is no longer on record")
        yield f"Asked: {asked}", ["question", "trouble", "answered"]
    if values["sign"]:
        yield _mark_in_words(chosen), ["sign", "key"]
    for name in _CHOSEN:
        if values[name]:
            yield next(label for value, label in chosen.form.fields[name].choices if str(value) == values[name]), [name]


def _tally_of(mark: Mark) -> Tally | None:
    asking = mark.facts.questions.filter(topic=mark.topic).first()
    return TALLIES.get(asking.question_type) if asking else None


def _mark_in_words(chosen: SessionFilter) -> str:
    values = chosen.form.cleaned_data
    sign = Sign(values["sign"])
    example = next(iter(chosen.marks().order_by("-day")[:1]), None) if values["key"] is not None else None
    if not example or not example.value:
        return f"With {sign.label}"
    if sign == Sign.PICKED and (tally := _tally_of(example)) and tally.basis:
        return f"{example.label}, {tally.basis}"
    return f"With {sign.label}: {example.label or example.value if sign in _TYPED else in_words(example.value)}"
