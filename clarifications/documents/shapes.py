"""What the API and its webhooks send, said once: OpenAPI is made from these classes, and so is the JSON."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field

from ..core.answers import Answer, Submission
from ..core.dialogue import Explainer, FrameKind, Source
from ..core.findings import Analysis, Result
from ..core.questions import Question
from ..core.session_bodies import Escalation
from ..models import Status
from .subject import Subject


@dataclass(frozen=True)
class From:
    """How `builders` gets a field's value. Without one, it is the row's attribute of the same name."""

    read: Callable[[Any], Any]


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
    reason: Annotated[str | None, From(lambda it: it.session.reason or None)]
    revision: int
    round: int
    agent: Annotated[str, From(lambda it: it.session.agent.name)]
    request: str
    context: str
    glossary: dict[str, str]
    ask_back: bool
    confirm: bool
    answer_url: str
    questions: Annotated[list[Question], From(Subject.questions)]
    current_question_ids: Annotated[list[str], From(Subject.current_question_ids)] = Field(
        description='This round\'s, in the order that "1a 2b" numbers them.'
    )
    answers: Annotated[list[Answer], From(Subject.answers)] = Field(
        description="Those committed so far, in question order."
    )
    detected: Annotated[list[Detected], From(Subject.detected)] = Field(
        description="Found in the request, and so not asked."
    )
    stack: Annotated[list[Frame], From(Subject.stack)] = Field(
        description="The questions under discussion, bottom first."
    )
    counter_questions: Annotated[list[CounterQuestion], From(Subject.counter_questions)]
    side_requests: Annotated[list[str], From(lambda it: it.dialogue.side_requests)] = Field(
        description="What the respondent asked of the agent along the way."
    )
    analysis: Analysis | None
    enhanced_request: Annotated[str | None, From(lambda it: it.session.enhanced_request or None)]
    result: Result | None
    created_at: datetime
    expires_at: datetime
    closed_at: datetime | None


class ReportedOutcome(Shape):
    success: bool
    note: str | None


class Respondent(Shape):
    kind: Literal["user", "link", "agent"] = Field(description="A sign-in, the link alone, or the agent's own key.")
    username: str | None
    email: str | None


class SessionResponse(Shape):
    respondent: Respondent
    on_behalf_of: str | None = Field(description="The username of the assignee whom a stand-in responded for.")
    answers: list[Answer] = Field(description="This respondent's own. Act on the session's `answers`.")
    declined: bool
    reason: str | None
    channel: str
    at: datetime


class Session(RespondentSession):
    metadata: dict[str, Any]
    assignee: Annotated[str | None, From(lambda it: it.session.assignee and it.session.assignee.username)] = Field(
        description="The username whose sign-in the link needs."
    )
    assignees: list[str]
    signed_in: bool
    quorum: Annotated[int | Literal["all"], From(Subject.quorum)]
    locale: Annotated[str | None, From(lambda it: it.session.locale or None)]
    remind_after: int | None
    escalate: Escalation | None
    on_expiry: Submission | None
    responses: Annotated[list[SessionResponse], From(Subject.responses)]
    answered_by: Annotated[list[Respondent], From(Subject.answered_by)] = Field(
        description="Those whose responses settled it."
    )
    fallback_answers: Annotated[list[Answer], From(Subject.fallback_answers)] = Field(
        description="Those of `on_expiry`, once the session has expired. Nobody gave them."
    )
    follows: Annotated[UUID | None, From(lambda it: it.session.follows_id)]
    outcome: Annotated[ReportedOutcome | None, From(Subject.outcome)]
    is_sample: bool
    secrets_withheld: Annotated[bool, From(Subject.secrets_withheld)] = Field(
        description="`answers` holds a mask in place of a secret: in a webhook, or once the secret is erased."
    )


class File(Shape):
    id: str
    name: str
    size: int
    content_type: str = Field(description="As its sender gave it, or as its name suggests.")
    sha256: str
    url: str = Field(description="Takes the agent's key.")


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
    actor_name: Annotated[str | None, From(lambda it: it.actor_name or None)]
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
