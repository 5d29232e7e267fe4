"""What goes into the state machine, and what comes out."""

from dataclasses import dataclass
from typing import Any, Literal

from ..answers import Answer
from .state import Dialogue, Explainer


@dataclass(frozen=True)
class Say:
    """A reply in the respondent's own words, perhaps aimed at one question."""

    text: str
    question_id: str | None = None


@dataclass(frozen=True)
class AskAbout:
    """A counter-question, however it is worded."""

    text: str
    question_id: str


@dataclass(frozen=True)
class Edit:
    """A valid answer set in a form, or None for one that was cleared."""

    question_id: str
    answer: Answer | None


@dataclass(frozen=True)
class Explain:
    counter_question_id: str
    text: str
    source: Explainer = "agent"


@dataclass(frozen=True)
class GiveUpExplaining:
    """The model that was asked for an explanation has none."""

    counter_question_id: str


Move = Say | AskAbout | Edit | Explain | GiveUpExplaining

EventKind = Literal[
    "reply",
    "understood",
    "corrected",
    "repeated",
    "reopened",
    "held",
    "reask",
    "dont_know",
    "counter_question",
    "explanation",
    "side_request",
    "summary",
]
Ending = Literal["completed", "unresolved"]


@dataclass(frozen=True)
class Event:
    kind: EventKind
    question_id: str | None
    data: dict[str, Any]


@dataclass(frozen=True)
class Turn:
    state: Dialogue
    answers: dict[str, Answer]
    stack: list[dict[str, str | None]]
    reply: str
    events: list[Event]
    ending: Ending | None = None
    reason: str | None = None
