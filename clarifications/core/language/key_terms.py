"""The terms by which a message meets a question's wording."""

from functools import lru_cache

from .stems import stem
from .tokens import Word, read_words
from .words import messages as english

_CANONICAL = {stem(word): group.split()[0] for group in english.SYNONYMS for word in group.split()}


def term(word: str) -> str:
    """The form in which "Parties" meets "party", and "long" meets "duration"."""
    return _CANONICAL.get(root := stem(word), root)


def terms(text: str) -> tuple[str, ...]:
    return tuple(term(word.text) for word in words_of(text))


def content(text: str, ignoring: frozenset[str] = frozenset()) -> set[str]:
    """The terms that carry the text's subject."""
    return {term(word.text) for word in words_of(text) if word.text not in english.FILLER and word.text not in ignoring}


def contains(whole: tuple[str, ...], part: tuple[str, ...]) -> bool:
    return bool(part) and f" {' '.join(part)} " in f" {' '.join(whole)} "


def longest_in(said: tuple[str, ...], names: set[tuple[str, ...]]) -> set[tuple[str, ...]]:
    """The names that were said, less those that are part of a longer one."""
    found = {name for name in names if contains(said, name)}
    return {name for name in found if not any(len(other) > len(name) and contains(other, name) for other in found)}


@lru_cache(maxsize=128)
def words_of(text: str) -> list[Word]:
    return read_words(text)
