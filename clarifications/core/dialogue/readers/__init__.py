"""Works out what a message does. It changes nothing."""

from ...language import words_of
from ...locales import current
from ..acts import Act
from ..state import MOST_CHARACTERS
from ..talk import Talk
from .expected import (
    read_essay,
    read_exact,
    read_held,
    read_pause,
    read_quoted,
    read_reading,
    read_which,
)
from .literal_messages import read_literally
from .numbered import read_numbered, read_sides
from .prose import read_prose
from .secret_messages import read_counter_question, read_with_secrets
from .whole import read_grant, read_whole, reopenings, without_grant

__all__ = ["read", "read_counter_question"]

_MOST_WORDS = 200
_READERS = (
    *(read_which, read_reading, read_pause, read_held),
    *(read_quoted, read_exact, read_whole, read_sides, read_numbered, read_prose),
)


def read(talk: Talk, text: str) -> list[Act]:
    text = text.strip()
    if granted := read_grant(talk, text):
        return granted
    acts = read_with_secrets(talk, text, _read) if talk.topics.secrets else _read(talk, text)
    return [*reopenings(talk, acts), *acts]


def _read(talk: Talk, text: str) -> list[Act]:
    if not current().is_english:
        return [without_grant(act) for act in read_literally(talk, text)]
    is_short = len(text) <= MOST_CHARACTERS and len(words_of(text)) <= _MOST_WORDS
    readers = _READERS if is_short else (read_quoted, read_whole, read_numbered, read_essay)
    acts = next((acts for reader in readers if (acts := reader(talk, text))), [])
    return [without_grant(act) for act in acts]
