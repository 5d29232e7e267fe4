"""Converters for Claude Code's `AskUserQuestion` tool."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from ._options import Option, as_choices, in_words
from .errors import completed
from .models import Question, Session, Shape

__all__ = ["to_answers", "to_questions"]


class _Question(Shape):
    question: str
    header: str | None = None
    multi_select: bool = Field(default=False, alias="multiSelect")
    options: list[Option] = []


class _ToolInput(Shape):
    questions: list[_Question]


def to_questions(tool_input: Mapping[str, Any]) -> list[Question]:
    """The tool's questions, with the "Other" that Claude Code's own prompt adds. Raises `ValueError` if malformed."""
    asked = _ToolInput.model_validate(tool_input).questions
    if len({item.question for item in asked}) < len(asked):
        raise ValueError("Two questions have the same text, which Claude Code's answers cannot tell apart.")
    return [
        Question(
            id=f"q{number}",
            question=item.question,
            header=item.header,
            question_type=("multi_choice" if item.multi_select else "choice") if item.options else "text",
            choices=as_choices(item.options),
        )
        for number, item in enumerate(asked, 1)
    ]


def to_answers(session: Session) -> dict[str, str]:
    """A completed session as the tool's `answers`: labels by question text, and for "Other" what was typed."""
    return {
        question.question: ", ".join(in_words(question, answer)) for question, answer in completed(session).answered
    }
