"""Converters for Codex's `request_user_input` tool."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from ._options import Option, as_choices, in_words
from .errors import completed
from .models import Question, Session, Shape

__all__ = ["to_questions", "to_response"]


class _Question(Shape):
    id: str
    question: str
    header: str | None = None
    options: list[Option] = []
    is_secret: bool = Field(default=False, alias="isSecret")


class _ToolInput(Shape):
    questions: list[_Question]


def to_questions(tool_input: Mapping[str, Any]) -> list[Question]:
    """The tool's questions under their own IDs, each with an "Other". Raises `ValueError` if malformed or secret."""
    asked = _ToolInput.model_validate(tool_input).questions
    if any(item.is_secret for item in asked):
        raise ValueError("This tool's answers go to the model, so Askback does not ask for secrets through it.")
    return [
        Question(
            id=item.id,
            question=item.question,
            header=item.header,
            question_type="choice" if item.options else "text",
            choices=as_choices(item.options),
        )
        for item in asked
    ]


def to_response(session: Session) -> dict[str, Any]:
    """A completed session as the tool's output."""
    answered = completed(session).answered
    return {"answers": {question.id: {"answers": in_words(question, answer)} for question, answer in answered}}
