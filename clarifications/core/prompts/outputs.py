"""What every kind of model output has in common."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import WithJsonSchema

from ..answers import Answer
from ..descriptions import describe_answer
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


def answer_for_model(question: Question, answers: Mapping[str, Answer]) -> dict[str, str]:
    return {"question": question.question, "answer": describe_answer(question, answers[question.id])}
