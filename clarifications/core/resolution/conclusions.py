"""What a strategy may conclude."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import Literal

from ..answers import Answer, Selection
from ..questions import Question
from .mentions import Mention
from .reask import ask_again
from .resolutions import Reason


@dataclass(frozen=True)
class Grounds:
    """The words that an answer rests on. The gate looks at all the others."""

    votes: Sequence[Mention] = ()  # Where the answer is named.
    used: Set[int] = frozenset()  # The places of other words that the strategy understood.
    kind: Literal["choice", "value", "yes", "no", "essay"] = "choice"


@dataclass(frozen=True)
class Found:
    """Picks, or else a text or a skip. Without `grounds`, the strategy has accounted for the whole reply."""

    answer: Sequence[Selection] | Answer
    why: str
    grounds: Grounds | None = None
    exact: bool = False
    doubt: str | None = None  # Why it can only be proposed.
    unused: Sequence[str] = ()


@dataclass(frozen=True)
class Refused:
    reason: Reason
    why: str
    candidates: Sequence[str] = ()
    say: str | None = None
    is_attempt: bool = False
    so_far: str | None = None


Conclusion = Found | Refused


def failed_attempt(question: Question, why: str) -> Refused:
    return Refused("no_match", why, say=ask_again(question, "no_match", (), why), is_attempt=True)


def pick_one(
    ids: Sequence[str], why: str, grounds: Grounds | None = None, *, exact: bool = False, doubt: str | None = None
) -> Conclusion:
    if len(ids) > 1:
        return Refused("ambiguous", f"{why} That fits {len(ids)} choices.", ids)
    return Found([Selection(id=ids[0])], why, grounds, exact, doubt)
