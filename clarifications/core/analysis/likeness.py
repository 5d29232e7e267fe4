"""How like a request is to each playbook's examples: by meaning with the encoder, and by shared words without."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from threading import Lock
from typing import TYPE_CHECKING, Literal

from ..language import Encoder, read_words, split_sentences, stem
from ..language.words import requests as english

if TYPE_CHECKING:
    from .vectors import Centres

Fit = Literal["firm", "near", "far"]
Terms = dict[str, float]

LONGEST_PASSAGE = 400  # In characters. Of a longer request, the first and the last passage are read.
_LONGEST_SENTENCE = 120
_OPENING_WORDS = 4
_VERB_WEIGHT = 1.7  # A request's first word that matters mostly says what to do, and the rest to what.
_WHOLE, _OPENING, _WORDS = 0.6, 0.2, 0.2


@dataclass(frozen=True)
class Scale:
    """A score is `firm` if the playbook can be followed, and `near` if it is worth offering."""

    beyond_doubt: float
    """From this, a playbook wins over a shell task whose phrase is the only sign of a computer."""
    sure: float
    """Below this, a bundled playbook is followed only if no other is near."""
    firm: float
    near: float
    margin: float
    """Two scores that differ by less are too close to choose between."""

    def fit(self, score: float) -> Fit:
        return "firm" if score >= self.firm else "near" if score >= self.near else "far"


BY_MEANING = Scale(beyond_doubt=0.5, sure=0.39, firm=0.35, near=0.28, margin=0.04)
BY_WORDS = Scale(beyond_doubt=math.inf, sure=0.5, firm=0.45, near=0.28, margin=0.25)


class Likeness:
    """Nothing is read or encoded until the first request needs it."""

    def __init__(self, groups: Sequence[tuple[str, ...]], encoder: Encoder | None) -> None:
        self._groups, self._encoder = groups, encoder
        self._centres: Centres | None = None
        self._lock = Lock()
        self.scale = BY_MEANING if encoder else BY_WORDS

    def of(self, request: str) -> list[float]:
        """A score of at most 1 for each group of examples."""
        return [max(scores) for scores in zip(*map(self._of_passage, _passages(request)), strict=True)]

    def _of_passage(self, text: str) -> list[float]:
        by_words, shared = self._words.cosines(text)
        if self._encoder is None:
            # One word in common is a reason to ask, and no more: "secure the doors" is no security audit.
            doubtful = BY_WORDS.firm - 0.01
            return [
                cosine if cosine == 1 or shared[at] > 1 else min(cosine, doubtful) for at, cosine in enumerate(by_words)
            ]
        centres = self._centres_by(self._encoder)
        wholes, openings = centres.cosines(text), centres.cosines(_opening(text))
        return [
            _WHOLE * whole + _OPENING * opening + _WORDS * words
            for whole, opening, words in zip(wholes, openings, by_words, strict=True)
        ]

    def _centres_by(self, encoder: Encoder) -> "Centres":
        from .vectors import Centres

        with self._lock:  # Requests that arrive together must not each encode every example.
            self._centres = self._centres or Centres(self._groups, encoder)
            return self._centres

    @cached_property
    def _words(self) -> "_WordIndex":
        return _WordIndex(self._groups)


class _WordIndex:
    """TF-IDF over groups of examples.

    A request is compared with a group's centre, or with one example if it nearly repeats that example.
    """

    def __init__(self, groups: Sequence[tuple[str, ...]]) -> None:
        self._size = len(groups)
        self._spread = Counter(term for group in groups for term in {t for text in group for t in terms(text)})
        self._weights: dict[str, list[tuple[int, float]]] = defaultdict(list)
        self._examples: dict[frozenset[str], set[int]] = defaultdict(set)
        for index, group in enumerate(groups):
            centre: Terms = defaultdict(float)
            for text in group:
                self._examples[frozenset(terms(text))].add(index)
                for term, weight in self._vector(text).items():
                    centre[term] += weight
            for term, weight in _unit(centre).items():
                self._weights[term].append((index, weight))

    def cosines(self, text: str) -> tuple[list[float], Counter[int]]:
        """The text's cosine with each group, and how many words they share."""
        cosines, shared = [0.0] * self._size, Counter[int]()
        vector = self._vector(text)
        for term, weight in vector.items():
            for index, other in self._weights.get(term, []):
                cosines[index] += weight * other
                shared[index] += 1
        for index in self._examples.get(frozenset(vector), ()) if len(vector) > 1 else ():
            cosines[index] = 1.0
        return cosines, shared

    def _vector(self, text: str) -> Terms:
        # Ten imagined groups keep the weights sensible in a library of one or two.
        rarity = {term: math.log(1 + (self._size + 10) / (self._spread[term] or 1)) for term in terms(text)}
        return _unit({term: weight * (1 if at else _VERB_WEIGHT) for at, (term, weight) in enumerate(rarity.items())})


@lru_cache(maxsize=20_000)
def terms(text: str) -> tuple[str, ...]:
    """The stems of the words that can tell one task from another."""
    words = (word.text for word in read_words(text) if word.text not in english.EMPTY)
    return tuple(stem(word) for word in words if any(map(str.isalpha, word)))


def _unit(vector: Terms) -> Terms:
    length = math.hypot(*vector.values())
    return {term: weight / length for term, weight in vector.items()}


def _passages(request: str) -> list[str]:
    """People say what they want before or after the material that they paste."""
    text = request.strip()
    if len(text) <= LONGEST_PASSAGE:
        return [text]
    head, tail = split_sentences(text[:LONGEST_PASSAGE]), split_sentences(text[-LONGEST_PASSAGE:])
    return [text[: 2 * _LONGEST_SENTENCE], *(sentence[:_LONGEST_SENTENCE] for sentence in [*head[:1], *tail[-1:]])]


def _opening(text: str) -> str:
    """The first few words after any "could you please"."""
    words = text.split()
    start = next((at for at, word in enumerate(words) if word.lower().strip(",.!:") not in english.COURTESIES), 0)
    return " ".join(words[start : start + _OPENING_WORDS])
