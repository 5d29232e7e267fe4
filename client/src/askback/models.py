"""The shapes that travel to and from the server. The server judges them; these only type them."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, TypedDict

from pydantic import Field

from ._questions import Action as Action
from ._questions import Answer as Answer
from ._questions import Choice as Choice
from ._questions import DependsOn as DependsOn
from ._questions import File as File
from ._questions import Question as Question
from ._questions import Selection as Selection
from ._questions import Shape as Shape

Status = Literal["analysing", "open", "completed", "declined", "cancelled", "expired", "unresolved"]


class CounterQuestion(Shape):
    id: str
    question_id: str | None = None
    text: str
    explanation: str | None = None
    awaits: str | None = Field(default=None, description='Who is to explain it: "agent" or "model".')


class Detected(Shape):
    """An answer that was found in the request, so that its question was not asked."""

    question: Question
    answer: Answer


class StackEntry(Shape):
    kind: str
    question_id: str | None = None


class Reasoning(Shape):
    what_i_understood: str
    what_is_unclear: list[str] = []
    ambiguity_type: str = "none"
    knowledge_gap: str | None = None


class Analysis(Shape):
    understood: bool
    confidence: float
    reasoning: Reasoning
    platform_detected: str | None = None
    source: str
    prompt_version: int | None = None


class Alternative(Shape):
    label: str
    text: str


class Result(Shape):
    text: str
    explanation: str = ""
    alternatives: list[Alternative] = []


class Respondent(Shape):
    kind: str = Field(description='"user", "link" or "agent".')
    username: str | None = None
    email: str | None = None


class Response(Shape):
    """What one respondent sent."""

    respondent: Respondent
    on_behalf_of: str | None = None
    answers: list[Answer] = []
    declined: bool = False
    reason: str | None = None
    channel: str = ""
    at: datetime


class Session(Shape):
    id: str
    status: Status
    reason: str | None = None
    revision: int
    round: int
    agent: str = ""
    request: str
    context: str = ""
    answer_url: str
    assignee: str | None = None
    assignees: list[str] = []
    signed_in: bool = False
    quorum: int | Literal["all"] = 1
    remind_after: int | None = None
    escalate: dict[str, Any] | None = None
    on_expiry: dict[str, Any] | None = None
    questions: list[Question] = []
    current_question_ids: list[str] = []
    answers: list[Answer] = []
    secrets_withheld: bool = Field(default=False, description="`answers` holds a mask in place of a secret.")
    fallback_answers: list[Answer] = Field(default=[], description="From `on_expiry`. Nobody gave them.")
    responses: list[Response] = []
    answered_by: list[Respondent] = []
    detected: list[Detected] = []
    stack: list[StackEntry] = []
    counter_questions: list[CounterQuestion] = []
    side_requests: list[str] = []
    analysis: Analysis | None = None
    enhanced_request: str | None = None
    result: Result | None = None
    metadata: dict[str, Any] = {}
    outcome: dict[str, Any] | None = None
    created_at: datetime
    expires_at: datetime
    closed_at: datetime | None = None

    @property
    def is_final(self) -> bool:
        return self.status not in ("analysing", "open")

    @property
    def needs_sign_in(self) -> bool:
        """Whether the link alone cannot answer."""
        return self.signed_in or self.assignee is not None

    @property
    def current_questions(self) -> list[Question]:
        """The questions of this round, which "1a 2b" numbers."""
        return [question for question in self.questions if question.id in self.current_question_ids]

    @property
    def unexplained(self) -> list[CounterQuestion]:
        """The counter-questions that await the agent."""
        return [asked for asked in self.counter_questions if asked.awaits == "agent"]

    @property
    def answered(self) -> list[tuple[Question, Answer]]:
        """Each answer with its question, those found in the request first."""
        questions = {question.id: question for question in self.questions}
        found = [(item.question, item.answer) for item in self.detected]
        return found + [(questions[answer.question_id], answer) for answer in self.answers]

    @property
    def values(self) -> dict[str, Any]:
        """Question ID to `Answer.value`."""
        return {question.id: answer.value for question, answer in self.answered}

    def answer(self, question_id: str) -> Answer:
        return {question.id: answer for question, answer in self.answered}[question_id]


class Page(Shape):
    results: list[dict[str, Any]]
    next: str | None = None


class Exchange(Shape):
    """What the server says back to a message."""

    reply: str
    understood: list[Answer] = []
    proposed: list[Answer] = Field(default=[], description="Answers that await a yes.")
    unused: list[str] = Field(default=[], description="What was said and not used.")
    session: Session


class Resolution(Shape):
    status: Literal["recovered", "failed"]
    answer: Answer | None = None
    method: str | None = None
    reason: str | None = None
    candidates: list[str] = []
    reask: str | None = None
    log: list[str] = []
    pending: Answer | None = Field(default=None, description="The answer so far, if it lacks details or confirmation.")
    proposal: Answer | None = Field(default=None, description="An answer that awaits a yes.")
    unused: list[str] = Field(default=[], description="Parts of the reply that are not in the answer.")
    exact: bool = False
    attempts: int = Field(default=1, description="How many replies were read.")


class Fault(Shape):
    code: str
    pointer: str
    detail: str


class Problem(Shape):
    """An RFC 9457 error."""

    detail: str
    errors: list[Fault] = []
    session_status: Status | None = None


class SessionOptions(TypedDict, total=False):
    """The optional fields of a new session."""

    playbook: str
    context: str
    glossary: Mapping[str, str]
    domain: str | None
    known: Mapping[str, str]
    ask_back: bool
    confirm: bool
    assignee: str | None
    assignees: Sequence[str]
    signed_in: bool
    quorum: int | Literal["all"]
    remind_after: int
    escalate: Mapping[str, Any]
    on_expiry: Mapping[str, Any]
    locale: str
    follows: str
    expires_in: int
    metadata: Mapping[str, Any]
    idempotency_key: str


Questions = Sequence[Question | Mapping[str, Any]]
OnOpen = Callable[[Session], object]
OnCounterQuestion = Callable[[CounterQuestion, Session], str | Awaitable[str | None] | None]
