"""Cuts a message up without losing its place, so that free text can be kept exactly as it was typed."""

import re
from dataclasses import dataclass

from ...resolution import split_sentences

_CUT = re.compile(
    r"(?i)(?P<firm>[,;]\s+|\s[–—-]\s+)"
    r"|\s(?=(?:and|but|for|under|with|from|between|starting|beginning|effective|lasting|governed|because|since)\s)"
)
_PLACE = re.compile(r"(?i)\s(?:in|on|at)\s")


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    # Punctuation sets it off from what comes before, not just a word such as "and".
    set_off: bool = True

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def through(self, last: "Span") -> "Span":
        return Span(self.start, last.end, self.set_off)


def sentences(text: str) -> list[Span]:
    spans, position = [], 0
    for sentence in split_sentences(text):
        start = text.index(sentence, position)
        position = start + len(sentence)
        spans.append(Span(start, position))
    return spans


def phrases(text: str, sentence: Span) -> list[Span]:
    spans, start, set_off = [], sentence.start, True
    for cut in _CUT.finditer(text, sentence.start, sentence.end):
        if cut.start() > start:
            spans.append(Span(start, cut.start(), set_off))
        start, set_off = cut.end(), bool(cut["firm"])
    return [*spans, Span(start, sentence.end, set_off)] if start < sentence.end else spans


def split_at_place(text: str, phrase: Span) -> tuple[Span, Span] | None:
    cut = _PLACE.search(text, phrase.start, phrase.end)
    return cut and (Span(phrase.start, cut.start(), phrase.set_off), Span(cut.start() + 1, phrase.end, set_off=False))


def single_words(text: str, phrase: Span) -> list[Span]:
    found = re.compile(r"\S+").finditer(text, phrase.start, phrase.end)
    return [Span(word.start(), word.end(), phrase.set_off and word.start() == phrase.start) for word in found]
