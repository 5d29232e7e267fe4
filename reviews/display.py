"""Codes, texts and figures as an analyst reads them."""

import unicodedata

from .bands import DAY, HOUR, MINUTE

_PHRASES = {
    "multi_choice": "Multiple choice",
    "choice": "Single choice",
    "none": "Not ambiguous",
    "dont_know": "Did not know",
    "valid": "Valid at once",
    "retried": "Valid after a retry",
    "fell_back": "Failed, so a fallback was used",
    "completed": "Given",
    "missing": "Never given",
    "reask": "Re-ask",
    "counter_question": "Counter-question",
}


def in_words(code: str) -> str:
    return _PHRASES.get(code) or code.replace("_", " ").capitalize() or "Not recorded"


def fold(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def duration(seconds: float) -> str:
    for unit, size in (("d", DAY), ("h", HOUR), ("min", MINUTE)):
        if seconds >= size:
            return f"{seconds / size:.1f}".removesuffix(".0") + f" {unit}"
    return f"{seconds:.0f} s"


def percent(share: float | None) -> str:
    """Rounding never claims all or none."""
    if share is None:
        return "–"
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"
