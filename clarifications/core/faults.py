"""What is wrong with some input, in a form that both people and models can act on."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from . import limits

QUOTED_CHARACTERS = 120


@dataclass(frozen=True)
class Fault:
    code: str
    pointer: str
    detail: str


class Invalid(Exception):
    """Input was refused. Carries every fault found, not just the first, up to a limit."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(islice(faults, limits.FAULTS_LISTED))
        super().__init__(" ".join(fault.detail for fault in self.faults[:3]))


def pointer(*path: str | int) -> str:
    """An RFC 6901 JSON pointer."""
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)


def quoted(text: str) -> str:
    """Someone's text for use in a message, cut so that a refusal stays short."""
    return f'"{text}"' if len(text) <= QUOTED_CHARACTERS else f'"{text[:QUOTED_CHARACTERS]}…"'
