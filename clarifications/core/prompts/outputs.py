"""What every kind of model output has in common."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, TypeAdapter

from ..answers import Answer
from ..describe import describe_answer
from ..questions import Question
from ..strict import FilledText, Text

# The limits are checked but kept out of the schema: llama.cpp unrolls a maximum length into its grammar.
Words = Annotated[str, AfterValidator(TypeAdapter(Text).validate_python)]
FilledWords = Annotated[str, AfterValidator(TypeAdapter(FilledText).validate_python)]


def question_for_model(question: Question) -> dict[str, Any]:
    """What the respondent saw, without the agent's opaque values."""
    choices = {"__all__": {"id", "label", "description", "aliases", "is_other"}}
    shown: dict[str, Any] = dict.fromkeys(["question", "question_type", "reason", "format"], True)
    return question.model_dump(include=shown | {"choices": choices}, exclude_defaults=True)


def answer_for_model(question: Question, answers: Mapping[str, Answer]) -> dict[str, str]:
    return {"question": question.question, "answer": describe_answer(question, answers[question.id])}
