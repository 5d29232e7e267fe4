"""What goes into the state machine, and what comes out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field

from ..answers import Answer
from ..questions import Question
from ..resolution import Resolution
from ..strict import FilledText, Identifier, StrictModel
from .state import Dialogue, Explainer


class Message(StrictModel):
    text: FilledText
    question_id: Identifier | None = Field(default=None, description="The question that the reply is aimed at.")
    draft: bool = Field(default=False, description="Only say what was understood: commit nothing and end nothing.")


class Explanation(StrictModel):
    counter_question_id: Identifier
    text: FilledText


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
class Settle:
    """A tap on a proposal's Yes or No. With no proposal for the question, it does nothing."""

    question_id: str
    accepted: bool


@dataclass(frozen=True)
class Explain:
    counter_question_id: str
    text: str
    source: Explainer = "agent"


@dataclass(frozen=True)
class GiveUpExplaining:
    """The model that was asked for an explanation has none."""

    counter_question_id: str


Move = Say | AskAbout | Settle | Edit | Explain | GiveUpExplaining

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
class Doubt:
    """Words that the rules could not read as an answer to a question. A language model might."""

    question: Question
    text: str
    by_rules: Resolution


@dataclass(frozen=True)
class Turn:
    state: Dialogue
    answers: dict[str, Answer]
    stack: list[dict[str, str | None]]
    reply: str
    events: list[Event]
    ending: Ending | None = None
    reason: str | None = None
    doubts: Sequence[Doubt] = ()
    # The reply needs the link. That is a credential, so it is in no event.
    points_to_form: bool = False

    @property
    def understood(self) -> list[Answer]:
        """The answers that this turn gave, whether or not they were news."""
        given = (event.question_id for event in self.events if event.kind in {"understood", "corrected", "repeated"})
        return [self.answers[key] for key in dict.fromkeys(given) if key is not None and key in self.answers]

    @property
    def proposed(self) -> list[Answer]:
        """The answers that await a yes, whichever turn proposed them."""
        return [frame.pending for frame in self.state.proposals(self.answers) if frame.pending]

    @property
    def unused(self) -> list[str]:
        """The parts of the message that went into no answer."""
        return [part for event in self.events for part in event.data.get("unused", ())]

    @property
    def lacking_details(self) -> list[Answer]:
        """The choices that this turn picked, which are not answers until their details come."""
        held = {event.question_id for event in self.events if event.kind == "held"}
        return [f.pending for f in self.state.frames if f.kind == "details" and f.pending and f.question_id in held]
