"""Slips of the fingers."""

from collections.abc import Collection

from rapidfuzz import process
from rapidfuzz.distance import OSA

_SHORTEST = 4


def near_words(typed: str, known: Collection[str], *, loosely: bool = False) -> list[str]:
    """The known words that `typed` is a slip for, nearest first.

    A slip is a dropped or swapped letter. `loosely` adds a wrong or extra one, which often makes another real word
    ("remote", "remove"), so it suits only a short list of words that are expected.
    """
    if len(typed) < _SHORTEST:
        return []
    near = process.extract(typed, list(known), scorer=OSA.distance, score_cutoff=1 + loosely, limit=5)
    return [word for word, distance, _ in near if word[0] == typed[0] and _is_slip(typed, word, distance, loosely)]


def respell(typed: str, known: Collection[str], *, loosely: bool = False) -> str:
    """The known word that was meant, or else the word as typed."""
    return next(iter(near_words(typed, known, loosely=loosely)), typed)


def _is_slip(typed: str, word: str, distance: float, loosely: bool) -> bool:
    """Short words get less slack: Iran is not Iraq."""
    if distance == 2:
        return min(len(typed), len(word)) >= 9
    if len(typed) < len(word) or sorted(typed) == sorted(word):
        return True
    return loosely and len(typed) >= (6 if len(typed) == len(word) else 5)
