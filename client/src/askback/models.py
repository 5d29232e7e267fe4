"""The shapes that travel to and from the server. The server judges them; these only type them."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, TypedDict

from pydantic import BaseModel, ConfigDict, Field, model_validator

Status = Literal["analysing", "open", "completed", "declined", "cancelled", "expired", "unresolved"]


class Shape(BaseModel):
    # Unknown fields are kept: a newer server's additions stay readable, and a misspelling reaches the validator.
    model_config = ConfigDict(extra="allow", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _null_means_absent(cls, data: Any) -> Any:
        return {name: value for name, value in data.items() if value is not None} if isinstance(data, dict) else data


class Choice(Shape):
    id: str = ""
    label: str
    description: str | None = None
    requires_details: bool = False
    details_prompt: str | None = None
    is_other: bool = False
    recommended: bool = False
    exclusive: bool = False
    aliases: list[str] = []
    value: Any = None

    @property
    def needs_details(self) -> bool:
        return self.requires_details or self.is_other

    @property
    def details_question(self) -> str:
        return self.details_prompt or "Please give details"


class DependsOn(Shape):
    question_id: str
    choice_ids: list[str]


class Question(Shape):
    id: str = ""
    question: str
    question_type: Literal["text", "choice", "multi_choice"]
    required: bool = True
    header: str | None = None
    reason: str | None = None
    choices: list[Choice] = []
    min_selections: int | None = None
    max_selections: int | None = None
    format: Literal["integer", "number", "date", "email", "url"] | None = None
    depends_on: DependsOn | None = None
    high_stakes: bool = False

    def choice(self, choice_id: str) -> Choice:
        return {choice.id: choice for choice in self.choices}[choice_id]

    def answer_with(self, picks: Sequence["Selection"]) -> "Answer":
        """These picks as an answer, in the field that suits the type. No picks is a skip."""
        if not picks:
            return Answer(question_id=self.id, skipped=True)
        if self.question_type == "choice":
            [pick] = picks
            return Answer(question_id=self.id, selection=pick)
        return Answer(question_id=self.id, selections=list(picks))

    def applies(self, answers: Mapping[str, "Answer"]) -> bool:
        """Whether `depends_on`, if there is one, is met by these answers."""
        if self.depends_on is None:
            return True
        parent = answers.get(self.depends_on.question_id)
        return parent is not None and any(pick.id in self.depends_on.choice_ids for pick in parent.picks)

    def describe(self, answer: "Answer") -> str:
        """The answer in words: labels looked up by ID, with details inline."""
        if answer.skipped:
            return "Skipped"
        labelled = [(self.choice(pick.id).label, pick.details) for pick in answer.picks]
        return answer.text or "; ".join(f"{label}: {details}" if details else label for label, details in labelled)


class Selection(Shape):
    id: str
    details: str | None = None


class Answer(Shape):
    question_id: str
    text: str | None = None
    selection: Selection | None = None
    selections: list[Selection] | None = None
    skipped: bool = False

    @property
    def picks(self) -> list[Selection]:
        """The selections of either kind of choice question."""
        return [self.selection] if self.selection else self.selections or []

    @property
    def value(self) -> str | list[str] | None:
        """The text, the choice ID or the list of choice IDs. None when skipped."""
        if self.selections:
            return [pick.id for pick in self.selections]
        return self.selection.id if self.selection else self.text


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
    questions: list[Question] = []
    current_question_ids: list[str] = []
    answers: list[Answer] = []
    detected: list[Detected] = []
    stack: list[StackEntry] = []
    counter_questions: list[CounterQuestion] = []
    side_requests: list[str] = []
    analysis: Analysis | None = None
    enhanced_request: str | None = None
    result: Result | None = None
    metadata: dict[str, Any] = {}
    created_at: datetime
    expires_at: datetime
    closed_at: datetime | None = None

    @property
    def is_final(self) -> bool:
        return self.status not in ("analysing", "open")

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
    def values(self) -> dict[str, str | list[str] | None]:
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
    follows: str
    expires_in: int
    metadata: Mapping[str, Any]
    idempotency_key: str


Questions = Sequence[Question | Mapping[str, Any]]
