"""Answers in words. Labels are looked up by ID here, for display, and never read back."""

from collections.abc import Mapping, Sequence

from .answers import Answer
from .locales import _, later
from .questions import Question
from .validation import is_asked

SKIPPED = later("Skipped")


def describe_answer(question: Question, answer: Answer) -> str:
    return _(SKIPPED) if answer.skipped else question.kind.describe(question, answer)


def enhanced_request(request: str, questions: Sequence[Question], answers: Mapping[str, Answer]) -> str:
    """The request with every answer's labels and details, ready for a model."""
    lines = [
        f"- {_indented(question.question)}\n  Answer: {_indented(describe_answer(question, answers[question.id]))}"
        for question in questions
        if question.id in answers and is_asked(question, answers)
    ]
    return "\n".join([request, "", "Clarifications:", *lines]) if lines else request


def _indented(text: str) -> str:
    """Keep a text's later lines inside its list item, so that they cannot pose as another answer."""
    return "\n    ".join(text.splitlines())
