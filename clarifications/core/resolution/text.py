"""Text in the form that is compared."""

import re
import unicodedata


def normalise(text: str) -> str:
    return " ".join(
        re.findall(r"\w+", unicodedata.normalize("NFKC", text).casefold().replace("'", "").replace("’", ""))
    )


def split_sentences(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"(?<=[.!?])\s+|\n", text) if part.strip()]


def split_clauses(text: str) -> list[str]:
    return [part.strip() for s in split_sentences(text) for part in re.split(r"[,;]\s", s) if part.strip()]
