"""The shape of an answer. It holds IDs and the respondent's own text, never labels."""

from typing import Any

from pydantic import Field

from . import limits
from .strict import Identifier, StrictModel, Text

ANSWER_FIELDS = {"text": "text", "choice": "selection", "multi_choice": "selections"}


class Selection(StrictModel):
    id: Identifier
    details: Text | None = None


class Answer(StrictModel):
    """Holds `text`, `selection` or `selections`, whichever suits the question, or is `skipped`."""

    question_id: Identifier
    text: Text | None = None
    selection: Selection | None = None
    selections: list[Selection] | None = Field(default=None, max_length=limits.CHOICES)
    skipped: bool = False

    @property
    def picks(self) -> list[Selection]:
        """The selections of either kind of choice question."""
        return [self.selection] if self.selection else self.selections or []

    @property
    def is_empty(self) -> bool:
        return not self.picks and not (self.text or "").strip()

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in self.model_dump().items() if value is not None}


class Submission(StrictModel):
    answers: list[Answer] = Field(max_length=limits.ANSWERS)


def skip(question_id: str) -> Answer:
    return Answer(question_id=question_id, skipped=True)
