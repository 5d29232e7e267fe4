"""Telling a name from the words around it, and from small talk."""

import re
from collections.abc import Set

from .encoder import Encoder
from .key_terms import content, term
from .spans import Span
from .words import messages as english

_CHAT_ABBREVIATION = re.compile(r"[b-df-hj-np-tv-xz]{2,5}")


def trimmed(span: Span) -> str:
    """Without a closing "thanks" or full stop."""
    while len(span) > 1 and span.words[-1].text in english.POLITE and not span.is_capital(span.words[-1]):
        span = span.part(end=span.end - 1)
    return span.typed if span.words[-1].text in english.COMPANY_FORMS else span.typed.rstrip(".!")


def without_lead_in(span: Span, asked: Set[str], background: Set[str] = frozenset()) -> tuple[Span, bool]:
    """The name in "it's between Acme and Globex", and whether it surely is one, unlike that in "it's complicated".

    A lead-in may repeat the terms of what is `asked`, and those of the matter as a whole.
    """
    known, start, is_sure, is_announced = asked | background, span.start, True, False
    for at, word in enumerate(span.words[:-1], span.start):
        is_first = at == span.start or word.start == span.word(at - 1).start or span.breaks_at(at)
        if not (word.text in english.LEADING or term(word.text) in known) or (
            span.is_capital(word) and not is_first and term(word.text) not in background
        ):
            break
        is_announced = is_announced or term(word.text) in asked
        following, is_plain = span.word(at + 1), word.text in english.SURELY_BEFORE_A_NAME
        # "Under Armour" has no lead-in.
        is_lead = at > span.start or not span.is_capital(word) or word.text in {"between", "from"}
        ends_lead = (word.text in english.BEFORE_A_NAME and is_lead) or following.gap.strip() in {":", ",", "!"}
        if (
            ends_lead
            and following.start > word.start
            and (span.is_capital(following) or following.text not in english.FILLER - {"the"})
        ):
            start, is_sure = at + 1, is_plain or is_announced or span.is_capital(following)
    return span.part(start), is_sure


def read_name(span: Span, asked: Set[str], background: Set[str] = frozenset()) -> tuple[str, bool]:
    """The name in a reply that should give one, and whether it surely is one."""
    name, is_sure = without_lead_in(span, asked, background)
    text = trimmed(name) if name != span or span.words[-1].text in english.POLITE else span.message
    return text, is_sure and reads_as_a_name(Span.of(text))


def is_small_talk(span: Span) -> bool:
    """It opens as no name does, and none follows: "back in 5", unlike "on-call team" or "Back Market"."""
    first, *rest = span.words
    opens = first.text in english.OPENS_A_REMARK - {"no", "just", "good", "will"}
    return (
        opens
        and bool(rest)
        and rest[0].gap != "-"
        and not any(w.text.isalpha() and span.is_capital(w) for w in rest if w.start > first.start)
    )


def names_in(span: Span) -> list[Span]:
    """Each run of capitalised words, less the common word that opens a sentence."""

    def is_named(at: int) -> bool:
        return span.is_capital(span.word(at)) and span.word(at).text not in english.LEADING

    runs = span.split(lambda at: is_named(at) != is_named(at - 1) or span.word(at).gap not in {" ", "-", ". "})
    return [run for run in runs if is_named(run.start)]


def is_a_place(encoder: Encoder | None, word: str) -> bool:
    if encoder is None:
        return False
    vectors = encoder.encode([word, *english.PLACES, *english.NOT_PLACES])
    return int((vectors[1:] @ vectors[0]).argmax()) < len(english.PLACES)


def is_a_remark(clause: Span) -> bool:
    """It has a subject or a verb, as no name does."""
    return any(word.text in english.SPEAKERS for word in clause.words) and not all(map(clause.is_capital, clause.words))


def reads_as_a_name(span: Span) -> bool:
    """Unlike a remark, or a name with something more after it."""
    words, typed = span.words, span.typed
    if typed.endswith(("?", "...", "…")) or _CHAT_ABBREVIATION.fullmatch(typed):
        return False
    is_titled = len(words) > 1 and span.is_capital(words[1]) and words[1].start > words[0].start
    opens_remark = words[0].text in english.OPENS_A_REMARK or (
        len(words) > 1 and words[0].text.endswith("ing") and words[1].text in english.FILLER - {"and"}
    )
    if (opens_remark and not (is_titled and span.is_capital(words[0]))) or any(
        word.text in english.SPEAKERS and not span.is_capital(word) for word in words[1:]
    ):
        return False
    first, *later = span.clauses()
    if not any(map(span.is_capital, words)):
        later = []
    # A list has ended after its "and": "Acme and Globex, Texas".
    if (
        " and " in first.said
        and later
        and "(" not in typed
        and later[0].words[0].text not in {*english.COMPANY_FORMS, "and"}
    ):
        return False
    return all(any(map(span.is_capital, clause.words)) for clause in later)


def has_substance(span: Span) -> bool:
    lead = english.CORRECTION_LEAD.match(span.typed)
    rest = span.typed[lead.end() if lead else 0 :]
    return bool(content(rest, english.CARRYING | {"yes", "yeah", "no"})) and not english.ACKNOWLEDGEMENT.fullmatch(
        span.said
    )
