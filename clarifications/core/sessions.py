"""What an agent sends to open, close or report on a session."""

from typing import Self

from pydantic import Field, JsonValue, model_validator

from . import limits
from .questions import Questions
from .strict import FilledText, Identifier, LongText, StrictModel, Text, refuse_all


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
    follows: Identifier | None = Field(default=None, description="The ID of an earlier session.")
    expires_in: int = Field(default=limits.DEFAULT_LIFETIME_SECONDS, ge=1, le=limits.LIFETIME_SECONDS)
    metadata: dict[str, JsonValue] = Field(default_factory=dict, description="Echoed, never shown to the respondent.")

    @model_validator(mode="after")
    def _one_source_of_questions(self) -> Self:
        if self.questions and self.playbook:
            refuse_all([(("playbook",), "invalid_value", 'Send "questions" or "playbook", not both.')])
        return self


class Closing(StrictModel):
    reason: Text | None = None


class Outcome(StrictModel):
    success: bool
    note: Text | None = None
