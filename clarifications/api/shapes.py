"""What the API sends. These describe it for OpenAPI; `present` builds it, and a test holds the two together."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field

from ..core.answers import Answer
from ..core.dialogue.state import Explainer, FrameKind, Source
from ..core.findings import Analysis, Result
from ..core.questions import Question
from ..models import Status


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Frame(Shape):
    kind: FrameKind
    question_id: str | None


class CounterQuestion(Shape):
    id: str
    question_id: str | None
    text: str
    explanation: str | None = Field(description="Null until one is given.")
    source: Source | None = Field(description="Where the explanation came from. `none` if there is none to give.")
    awaits: Explainer | None = Field(description="Who is expected to explain.")


class Detected(Shape):
    question: Question
    answer: Answer


class RespondentSession(Shape):
    """A session as the holder of its link sees it."""

    id: UUID
    status: Status
    reason: str | None
    revision: int
    round: int
    agent: str
    request: str
    context: str
    glossary: dict[str, str]
    ask_back: bool
    confirm: bool
    answer_url: str
    questions: list[Question]
    current_question_ids: list[str] = Field(description='This round\'s, in the order that "1a 2b" numbers them.')
    answers: list[Answer] = Field(description="Those committed so far, in question order.")
    detected: list[Detected] = Field(description="Found in the request, and so not asked.")
    stack: list[Frame] = Field(description="The questions under discussion, bottom first.")
    counter_questions: list[CounterQuestion]
    side_requests: list[str] = Field(description="What the respondent asked of the agent along the way.")
    analysis: Analysis | None
    enhanced_request: str | None
    result: Result | None
    created_at: datetime
    expires_at: datetime
    closed_at: datetime | None


class ReportedOutcome(Shape):
    success: bool
    note: str | None


class Session(RespondentSession):
    metadata: dict[str, Any]
    assignee: str | None = Field(description="The username whose sign-in the link needs.")
    follows: UUID | None
    outcome: ReportedOutcome | None
    is_sample: bool


class RespondentExchange(Shape):
    reply: str = Field(description="What to say back.")
    understood: list[Answer] = Field(description="The answers that this message gave.")
    proposed: list[Answer] = Field(
        default_factory=list, description="Answers that await a yes. They are in neither `understood` nor `answers`."
    )
    unused: list[str] = Field(default_factory=list, description="The parts of the message that went into no answer.")
    session: RespondentSession


class Exchange(RespondentExchange):
    session: Session


class Page(Shape):
    next: str | None
    warnings: list[str] = Field(description="Names each query parameter that was ignored.")


class SessionPage(Page):
    results: list[Session]


class Event(Shape):
    id: int
    revision: int
    kind: str
    actor: Literal["agent", "respondent", "system"]
    actor_name: str | None
    channel: str
    data: dict[str, Any]
    created_at: datetime


class EventPage(Page):
    results: list[Event]


class Fault(Shape):
    code: str
    pointer: str
    detail: str


class Problem(Shape):
    type: str
    title: str
    status: int
    detail: str
    errors: list[Fault] = Field(default_factory=list, description="On a 422, every fault.")
    session_status: Status | None = Field(default=None, description="On a 409, how the session stands.")
