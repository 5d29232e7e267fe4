"""What a conversation is about, and what it remembers between turns."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel, Field

from ..answers import Answer
from ..language import Encoder
from ..locales import _
from ..questions import Choice, Question
from ..resolution import Resolution

MOST_MISSES = 3
MOST_DEPTH = 12
MOST_COUNTER_QUESTIONS = 100
MOST_SIDE_REQUESTS = 50
MOST_REPLIES = 500
# A longer message is not taken apart, and is no date or number.
MOST_CHARACTERS = 3000

FrameKind = Literal["question", "counter_question", "reask", "details", "confirmation"]
Source = Literal["description", "reason", "glossary", "agent", "model", "none"]
Explainer = Literal["agent", "model"]


@dataclass(frozen=True)
class Setting:
    """What stays fixed during a conversation. With `in_form`, answers are a draft, and only Submit completes."""

    questions: Sequence[Question]
    request: str = ""
    glossary: Mapping[str, str] = field(default_factory=dict)
    explainer: Explainer | None = None
    confirm: bool = False
    in_form: bool = False
    today: date | None = None
    encoder: Encoder | None = None
    # Questions that the request itself answered. They can be corrected, but were never shown with a number.
    detected: Collection[str] = ()
    # What a language model made of the turn's `doubts`, by question ID and text.
    by_model: Mapping[tuple[str, str], Resolution] = field(default_factory=dict)

    @cached_property
    def by_id(self) -> dict[str, Question]:
        return {question.id: question for question in self.questions}

    @cached_property
    def numbered(self) -> list[Question]:
        return [question for question in self.questions if question.id not in self.detected]

    def title(self, question: Question) -> str:
        return (
            _("Question {question}", question=self.numbered.index(question) + 1)
            if question in self.numbered
            else _("From the request")
        )


class Frame(BaseModel):
    """Something under discussion. A confirmation with no question is the closing summary."""

    kind: FrameKind
    question_id: str | None = None
    counter_question_id: str | None = None
    # Of `details` and `confirmation`: the answer so far, and whether it was spelt out.
    pending: Answer | None = None
    exact: bool = False
    # Of a `confirmation`: what read the reply so, and the answer that stands until this one is accepted.
    method: str | None = None
    replaces: Answer | None = None
    # Of a `reask` that asks which question a value was meant for.
    value: str | None = None
    candidates: list[str] = Field(default_factory=list)
    # Of a `reask` that asks which date or number was meant.
    readings: list[str] = Field(default_factory=list)
    # Of a `reask` for the rest of a date and time.
    so_far: str | None = None

    @property
    def proposal(self) -> Answer | None:
        return self.pending if self.kind == "confirmation" else None

    def lacking(self, question: Question) -> Choice:
        """The choice whose details are awaited."""
        assert self.pending
        choices = (question.choices_by_id[pick.id] for pick in self.pending.picks if not pick.details)
        return next(choice for choice in choices if choice.needs_details)


def is_live(frame: Frame, answers: Mapping[str, Answer]) -> bool:
    return answers.get(frame.question_id or "") in (None, frame.replaces)


class CounterQuestion(BaseModel):
    id: str
    question_id: str | None
    text: str
    explanation: str | None = None
    source: Source | None = None
    awaits: Explainer | None = None


class Dialogue(BaseModel):
    """Stored as JSON, and `{}` is the start. The answers live elsewhere, and the first open question is implied."""

    round: int = 0
    frames: list[Frame] = Field(default_factory=list)
    counter_questions: list[CounterQuestion] = Field(default_factory=list)
    side_requests: list[str] = Field(default_factory=list)
    last_answered: str | None = None
    replies: int = 0
    misses: int = 0
    stalled: bool = False
    # Askback last spoke of something other than the pending approval, so a bare yes must not approve it.
    sidetracked: bool = False

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def in_round(self, number: int) -> "Dialogue":
        """A new round of questions starts with a clear stack, however the last one ended."""
        fresh = {"round": number, "frames": [], "misses": 0, "stalled": False, "sidetracked": False}
        return self if number == self.round else self.model_copy(update=fresh)

    def counter_question(self, counter_question_id: str | None) -> CounterQuestion | None:
        return next((asked for asked in self.counter_questions if asked.id == counter_question_id), None)

    def proposals(self, answers: Mapping[str, Answer]) -> list[Frame]:
        """The frames that await a yes. One lapses once its question has been answered in another way."""
        return [frame for frame in self.frames if frame.proposal and is_live(frame, answers)]

    def awaiting(self, explainer: Explainer) -> list[CounterQuestion]:
        return [asked for asked in self.counter_questions if asked.awaits == explainer]
