"""What every kind of model output has in common."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import WithJsonSchema

from ..answers import Answer
from ..describe import describe_answer
from ..questions import Question
from ..strict import FilledText, Text

SENTENCE_CHARACTERS = 250
PASSAGE_CHARACTERS = 1000


def _at_most(characters: int) -> Any:
    """A length that only the schema states. It stops a small model that loops, and refuses no output."""
    return WithJsonSchema({"type": "string", "maxLength": characters})


Words = Annotated[Text, _at_most(SENTENCE_CHARACTERS)]
FilledWords = Annotated[FilledText, _at_most(SENTENCE_CHARACTERS)]
Passage = Annotated[FilledText, _at_most(PASSAGE_CHARACTERS)]


def question_for_model(question: Question) -> dict[str, Any]:
    """What the respondent saw, without the agent's opaque values."""
    choices = {"__all__": {"id", "label", "description", "aliases", "is_other"}}
    shown: dict[str, Any] = dict.fromkeys(["question", "question_type", "reason", "format"], True)
    return question.model_dump(include=shown | {"choices": choices}, exclude_defaults=True)


def answer_for_model(question: Question, answers: Mapping[str, Answer]) -> dict[str, str]:
    return {"question": question.question, "answer": describe_answer(question, answers[question.id])}
