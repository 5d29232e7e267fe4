"""A run of a message's words. It knows its place, so that free text can be kept exactly as it was typed."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from .key_terms import words_of
from .tokens import Word
from .words import messages as english

_BEFORE_A_CUT = re.compile(r"(?s).*\s|[,;:=/]|")
_DIVIDER = re.compile(r"\s[/|]\s")


@dataclass(frozen=True)
class Span:
    message: str
    start: int
    end: int

    @classmethod
    def of(cls, message: str) -> "Span":
        return cls(message, 0, len(words_of(message)))

    def __len__(self) -> int:
        return self.end - self.start

    def word(self, at: int) -> Word:
        return words_of(self.message)[at]

    @property
    def words(self) -> list[Word]:
        return words_of(self.message)[self.start : self.end]

    @property
    def said(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def typed(self) -> str:
        return self.message[self._offset(self.start) : self._offset(self.end)].strip().rstrip(" ,;/|–—→>-")

    @property
    def is_set_off(self) -> bool:
        return self.start == 0 or self.breaks_at(self.start)

    def breaks_at(self, at: int) -> bool:
        """Whether a new clause begins. What follows a colon belongs to what came before."""
        word, before = self.word(at), self.word(at - 1)
        # "Acme Inc. and Globex" is one clause, and "Globex Inc. Mutual" two.
        if before.text in english.COMPANY_FORMS and word.gap == ". ":
            return self.is_capital(word) and word.text not in english.COMPANY_FORMS
        return bool(_DIVIDER.search(word.gap)) or (word.clause != before.clause and ":" not in word.gap)

    def is_capital(self, word: Word) -> bool:
        return word.text != "i" and not self.message[word.start : word.end].islower()

    def is_acronym(self, word: Word) -> bool:
        return len(word.text) > 1 and self.message[word.start : word.end].isupper()

    def part(self, start: int | None = None, end: int | None = None) -> "Span":
        return replace(self, start=self.start if start is None else start, end=self.end if end is None else end)

    def covering(self, start: int, end: int) -> "Span":
        """The words within these offsets of `typed`."""
        base = self.message.index(self.typed, self._offset(self.start))
        inside = [at for at, w in enumerate(self.words, self.start) if w.end > base + start and w.start < base + end]
        return self.part(inside[0], inside[-1] + 1) if inside else self.part(end=self.start)

    def cut(self, places: Iterable[int]) -> list["Span"]:
        edges = sorted({self.start, self.end, *places})
        return [self.part(start, end) for start, end in pairwise(edges)]

    def split(self, opens: Callable[[int], object]) -> list["Span"]:
        return self.cut(filter(opens, range(self.start + 1, self.end)))

    def sentences(self) -> list["Span"]:
        return self.split(lambda at: self.word(at).sentence != self.word(at - 1).sentence and self.breaks_at(at))

    def clauses(self) -> list["Span"]:
        return self.split(self.breaks_at)

    def _offset(self, at: int) -> int:
        if at in (0, len(words_of(self.message))):
            return at and len(self.message)
        found = _BEFORE_A_CUT.match(self.message, self.word(at - 1).end, self.word(at).start)
        return found.end() if found else self.word(at).start
