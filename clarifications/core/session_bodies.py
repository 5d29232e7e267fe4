"""What an agent sends to open, close or report on a session."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, JsonValue, ValidationError, field_validator, model_validator

from . import limits
from .answers import Answer, Submission
from .faults import Fault, Invalid, pointer
from .kinds import named
from .locales import TAG
from .questions import Problem, Question, Questions
from .quorum import can_be_voted_on, rejects
from .strict import FilledText, Identifier, LongText, StrictModel, Text, refusal, refuse_all
from .validation import validate_submission

TEAM_PREFIX = "team:"
Assignees = Annotated[list[Identifier], Field(min_length=1, max_length=limits.ASSIGNEES)]
Seconds = Annotated[int, Field(ge=1, le=limits.LIFETIME_SECONDS)]


class Escalation(StrictModel):
    after: Seconds
    to: Assignees = Field(description="They are added to the assignees.")


class NewSession(StrictModel):
    request: FilledText
    questions: Questions | None = Field(default=None, description="Asked as given.")
    playbook: Identifier | None = Field(default=None, description="The slug of a playbook whose questions to ask.")
    context: LongText = Field(default="", description="Markdown, shown to the respondent.")
    glossary: dict[FilledText, FilledText] = Field(default_factory=dict, max_length=limits.GLOSSARY_TERMS)
    domain: Identifier | None = None
    known: dict[Identifier, FilledText] = Field(
        default_factory=dict, max_length=limits.QUESTIONS, description="Question ID to choice ID or text."
    )
    ask_back: bool = Field(default=False, description="The agent will answer counter-questions.")
    confirm: bool = Field(default=False, description="Summarise before completing by message.")
    assignee: Identifier | None = Field(default=None, description="A username. The link then needs that sign-in.")
    assignees: Assignees | None = Field(default=None, description="Usernames, e-mail addresses and `team:SLUG`.")
    signed_in: bool | None = Field(
        default=None, description="Only an assignee's own sign-in can respond. By default, true with `assignees`."
    )
    quorum: Annotated[int, Field(ge=1, le=limits.QUORUM)] | Literal["all"] = Field(
        default=1, description="How many assignees must give the same selections."
    )
    remind_after: Seconds | None = Field(default=None, description="Then those who have not answered are reminded.")
    escalate: Escalation | None = None
    on_expiry: Submission | None = Field(default=None, description="Comes back in `fallback_answers` on expiry.")
    locale: str | None = Field(
        default=None, pattern=TAG, description="A language tag, such as `de` or `fr-CA`. By default, the browser's."
    )
    follows: Identifier | None = Field(default=None, description="The ID of an earlier session.")
    expires_in: int = Field(default=limits.DEFAULT_LIFETIME_SECONDS, ge=1, le=limits.LIFETIME_SECONDS)
    metadata: dict[str, JsonValue] = Field(default_factory=dict, description="Echoed, never shown to the respondent.")

    @field_validator("quorum", mode="wrap")
    @classmethod
    def _one_fault_for_a_quorum(cls, given: Any, validate: Any) -> Any:
        try:
            return validate(given)
        except ValidationError:
            detail = f'"quorum" must be "all", or a whole number from 1 to {limits.QUORUM:,}.'
            raise refusal("invalid_value", detail) from None

    @model_validator(mode="after")
    def _fields_agree(self) -> Self:
        refuse_all(list(self._contradictions()))
        return self

    def _contradictions(self) -> Iterator[Problem]:
        if self.questions and self.playbook:
            yield ("playbook",), "invalid_value", 'Send "questions" or "playbook", not both.'
        if self.assignee and self.assignees:
            yield ("assignees",), "invalid_value", 'Send "assignee" or "assignees", not both.'
        timers = {("remind_after",): self.remind_after, ("escalate", "after"): self.escalate and self.escalate.after}
        for path, seconds in timers.items():
            if seconds and seconds >= self.expires_in:
                yield path, "invalid_value", f'"{path[0]}" must come before the session expires.'
        if self.on_expiry and not self.questions:
            yield ("on_expiry",), "invalid_value", '"on_expiry" needs "questions".'
        if self.quorum == 1:
            return
        if not self.questions:
            yield ("quorum",), "invalid_value", 'A quorum above 1 needs "questions".'
        for index, question in enumerate(self.questions or []):
            if not can_be_voted_on(question):
                detail = f"{named(question)}: a quorum above 1 takes only choice and approval questions."
                yield ("questions", index, "question_type"), "invalid_value", detail

    def fallback(self) -> list[Answer]:
        """The validated answers of `on_expiry`, or `Invalid`."""
        if self.on_expiry is None:
            return []
        questions = {question.id: question for question in self.questions or []}
        faults = [
            Fault("invalid_value", pointer("answers", index), f"{named(question)} {why}.")
            for index, answer in enumerate(self.on_expiry.answers)
            if (question := questions.get(answer.question_id)) and (why := _unfit_as_fallback(question, answer))
        ]
        try:
            answers = validate_submission(list(questions.values()), self.on_expiry.model_dump())
        except Invalid as invalid:
            faults += invalid.faults
        if faults:
            raise Invalid(Fault(fault.code, f"/on_expiry{fault.pointer}", fault.detail) for fault in faults)
        return list(answers.values())


def _unfit_as_fallback(question: Question, answer: Answer) -> str:
    if answer.is_empty:
        return ""
    if question.action and not rejects(question, answer):
        return 'can only fall back to "reject", since silence approves nothing'
    if answer.files or question.kind.concealed(question, answer) != answer:
        return "cannot fall back to a file or a secret"
    return ""


class HandOver(StrictModel):
    assignees: Assignees = Field(description="They replace the present ones.")
    note: Text | None = None


class Closing(StrictModel):
    reason: Text | None = None


class Outcome(StrictModel):
    success: bool
    note: Text | None = None
