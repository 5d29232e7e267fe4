"""A request as tokens: words reduced to what they mean, and literal values kept as written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from ..language import read_tokens, respell, stem
from ..language.words import requests as lexicon

_KIND = r"(?:files?|dir\w*|folders?|regular|normal)"
_EITHER = re.compile(rf"(?i){_KIND}(?:/{_KIND})+")
_CONTRACTION = re.compile(r"['’](?:s|d|m|re|ve|ll)$")
_NEGATED = re.compile(r"\w+n['’]t|(?:do|does|did|is|are|has|have|was|ca)nt")
_PREAMBLE = re.compile(
    r"(?i)(?:(?:hi|hey|hello)\b\W*)?(?:(?:please )?(?:write|create|make|generate) (?:me )?an? "
    r"(?:(?P<shell>bash|zsh|fish|powershell|cmd) |shell )?(?:command|script|one-liner) (?:to|that|which|for)\b)?"
)
_LONGEST_SYNONYM = 4
_SHORTEST_MISSPELLING = 5


@dataclass(frozen=True, slots=True)
class RequestToken:
    kind: Literal["word", "literal", "quoted"]
    text: str
    start: int
    end: int
    meaning: str = ""

    @property
    def is_filler(self) -> bool:
        return self.meaning in FILLER

    @property
    def is_light(self) -> bool:
        """Whether a request can do without it."""
        return self.meaning in FILLER or self.meaning in LIGHT


@dataclass(frozen=True)
class Sentence:
    text: str
    tokens: tuple[RequestToken, ...]

    def meaning_at(self, index: int) -> str:
        return self.tokens[index].meaning if 0 <= index < len(self.tokens) else ""

    def gap_before(self, index: int) -> str:
        """The punctuation and noise between a token and the one before it."""
        return self.text[self.tokens[index - 1].end if index else 0 : self.tokens[index].start]


def _synonyms() -> tuple[dict[str, str], dict[str, str]]:
    exact: dict[str, str] = {}
    inflected: dict[str, str] = {}
    lines = [line.split(": ") for line in lexicon.SYNONYMS.strip().splitlines()]
    for meaning, others in lines:
        exact[meaning] = meaning
        for other in others.split(", "):
            if other.startswith("="):
                exact[other[1:]] = meaning
            else:
                inflected[" ".join(map(stem, other.split()))] = meaning
    for meaning, _ in lines:
        # "Named" and "executable" must not swallow "name" and "execute".
        if not meaning.endswith(("ed", "able", "ing", "ion", "es")) or meaning in {"permission", "extension"}:
            inflected.setdefault(stem(meaning), meaning)
    return exact, inflected


_EXACT, _INFLECTED = _synonyms()
FILLER = lexicon.FILLER
LIGHT = lexicon.LIGHT
_AS_WRITTEN = lexicon.FILLER | lexicon.LIGHT | lexicon.CONDITIONS
KNOWN = frozenset(_EXACT.values()) | _AS_WRITTEN


def read_request(text: str) -> Sentence:
    tokens = [token for token in _merged(list(_split(text))) if token.meaning or token.kind != "word"]
    if preamble := _PREAMBLE.match(text):
        tokens = [token for token in tokens if token.start >= preamble.end() or token.start == preamble.start("shell")]
    return Sentence(text, tuple(tokens))


@lru_cache(maxsize=20_000)
def meanings(text: str) -> tuple[str, ...]:
    """What each word of a playbook's own wording means. A literal stands for itself."""
    return tuple(token.meaning or token.text.lower() for token in read_request(text).tokens)


def _split(text: str) -> Iterator[RequestToken]:
    for token in read_tokens(text):
        is_joined = _is_compound(token.text) if token.kind == "word" else _EITHER.fullmatch(token.text)
        if is_joined and token.kind != "quoted":
            for part in re.finditer(r"[^/-]+", token.text):
                yield RequestToken("word", part[0], token.start + part.start(), token.start + part.end())
        elif not (token.kind == "literal" and token.text == "." and _is_full_stop(text, token.start)):
            yield RequestToken(token.kind, token.text, token.start, token.end)


def _is_full_stop(text: str, position: int) -> bool:
    """A lone dot is the current folder only where a place is expected."""
    return not re.search(
        r"(?i)\b(?:in|under|from|to|into|of|find|search|at) +$", text[max(0, position - 20) : position]
    )


def _is_compound(word: str) -> bool:
    """Whether hyphens join plain English ("case-insensitive") rather than a name ("my-app")."""
    parts = word.lower().split("-")
    return len(parts) > 1 and (parts[0] in lexicon.PREFIXES or " ".join(map(stem, parts)) in _INFLECTED)


def _merged(tokens: list[RequestToken]) -> Iterator[RequestToken]:
    """Give each word its meaning, joining those that have one together."""
    lowered = [_respelled(token.text.lower()) if token.kind == "word" else "\0" for token in tokens]
    stems = [stem(word) for word in lowered]
    index = 0
    while index < len(tokens):
        token, length = tokens[index], 1
        for size in range(min(_LONGEST_SYNONYM, len(tokens) - index), 1, -1):
            span = slice(index, index + size)
            if meaning := _EXACT.get(" ".join(lowered[span])) or _INFLECTED.get(" ".join(stems[span])):
                text = " ".join(part.text for part in tokens[span])
                token, length = RequestToken("word", text, token.start, tokens[span][-1].end, meaning), size
                break
        else:
            if token.kind == "word":
                token = replace(token, meaning=_meaning(lowered[index]))
        yield token
        index += length


@lru_cache(maxsize=20_000)
def _meaning(word: str) -> str:
    if _NEGATED.fullmatch(word):
        return "not"
    word = _CONTRACTION.sub("", word)
    if word in lexicon.NOISE:
        return ""
    if word in _AS_WRITTEN:
        return _EXACT.get(word, word)
    return _EXACT.get(word) or _INFLECTED.get(stem(word)) or stem(word)


@lru_cache(maxsize=20_000)
def _respelled(word: str) -> str:
    """A long word that is one slip away from a known one becomes that one."""
    is_known = len(word) < _SHORTEST_MISSPELLING or word in _EXACT or stem(word) in _INFLECTED
    return word if is_known else respell(word, lexicon.OFTEN_MISSPELLED)
