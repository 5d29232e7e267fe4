"""Where in a sentence one answer can end and the next begin."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Protocol, TypeVar

from .key_terms import term
from .spans import Span
from .words import messages as english


class Valued(Protocol):
    """Words that could be an answer: a name, or else a date or an amount, which may be a faint, bare number."""

    @property
    def span(self) -> Span: ...
    @property
    def is_measured(self) -> bool: ...
    @property
    def is_faint(self) -> bool: ...


Value = TypeVar("Value", bound=Valued)


def phrases(sentence: Span, values: Sequence[Value], known: set[str]) -> list[tuple[Span, Value | None]]:
    """Cut at punctuation and joining words, and so that no phrase holds two values."""
    inside = {at for value in values for at in range(value.span.start + 1, value.span.end)}
    firsts = {value.span.start: value for value in values}
    cuts, has_substance, before = [], False, ""
    for at, word in enumerate(sentence.words, sentence.start):
        is_joint = has_substance and (word.text in english.JOINTS or word.text == "no" or role_at(sentence, at))
        if at > sentence.start and at not in inside and (is_joint or sentence.breaks_at(at)):
            cuts.append(at)
            has_substance = False
        is_known = word.text in english.HARMLESS or term(word.text) in known or before == "question"
        has_substance, before = has_substance or at in firsts or not is_known, word.text
    found = []
    for phrase in sentence.cut(cuts):
        held = [value for value in values if phrase.start <= value.span.start < phrase.end]
        lead = phrase.part(end=held[0].span.start) if held else phrase
        unknown = [word for word in lead.words if word.text not in english.HARMLESS]
        # "Adults 2 children 3" names each question first, and "2 adults 3 children" last.
        names_first = any(term(word.text) in known for word in unknown)
        places = [a.span.end if names_first else b.span.start for a, b in pairwise(held)]
        # As in "Acme mutual 2 years" or "Lisbon tomorrow", but not "USA Today".
        is_tacked_on = any(v.is_measured and not (v.is_faint or v.span.typed[0].isupper()) for v in held)
        is_run_on = len(held) > 1 or (is_tacked_on and bool(lead) and lead.is_capital(lead.words[-1]))
        found += phrase.cut([*places, lead.end] if is_run_on and unknown and not names_first else places)
    return [(part, next((firsts[at] for at in range(part.start, part.end) if at in firsts), None)) for part in found]


def role_at(span: Span, at: int) -> str | None:
    """ "To" points to a destination, but not in "I want to relax"."""
    word, before = span.word(at), span.word(at - 1).text if at else ""
    if "->" in word.gap or "→" in word.gap or (word.text == "for" and before in english.BOUND):
        return "destination"
    return None if before in english.NO_ROLE_AFTER else english.ROLES.get(word.text)
