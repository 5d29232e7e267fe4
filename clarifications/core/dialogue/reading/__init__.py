"""Works out what a message does. It changes nothing."""

from ..acts import Act
from ..talk import Talk
from .expected import read_exact, read_held, read_pause, read_quoted, read_reading, read_which
from .numbered import read_numbered
from .prose import read_prose
from .verdicts import read_verdicts


def read(talk: Talk, text: str) -> list[Act]:
    text = text.strip()
    for reader in (
        read_which,
        read_reading,
        read_pause,
        read_held,
        read_quoted,
        read_exact,
        read_verdicts,
        read_numbered,
    ):
        if acts := reader(talk, text):
            return acts
    return read_prose(talk, text)
