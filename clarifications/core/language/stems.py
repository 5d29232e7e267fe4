"""The forms in which related words meet."""

import re
from functools import lru_cache

import snowballstemmer

_BRITISH = re.compile(r"(?<=\w{3})is(e|es|ed|ing|ation)$")


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """What "organises", "organized" and "organizing" share. The word must be in lower case."""
    # A stemmer keeps state, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(_BRITISH.sub(r"iz\1", word)))


def singular(word: str) -> str:
    """For names, where a stem would join too much: "check" is not the account called "Checking"."""
    if len(word) < 4:
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word.removesuffix("s").removesuffix("s" if len(word) > 5 else "")
