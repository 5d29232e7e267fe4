"""The shape of an answer. It holds IDs and the respondent's own text, never labels."""

from typing import Any

from pydantic import Field, JsonValue

from . import limits
from .strict import Identifier, StrictModel, Text, rare


class Selection(StrictModel):
    id: Identifier
    details: Text | None = None


class Attachment(StrictModel):
    """An uploaded file. Only `id` is sent; the server fills in the rest."""

    id: Identifier
    name: Text | None = rare()
    size: int | None = rare()
    content_type: Text | None = rare()
    sha256: Text | None = rare()
    url: Text | None = rare()


class Answer(StrictModel):
    """Holds the fields that suit the question's kind, or is `skipped`."""

    question_id: Identifier
    text: Text | None = None
    selection: Selection | None = None
    selections: list[Selection] | None = Field(default=None, max_length=limits.CHOICES)
    arguments: dict[str, JsonValue] | None = rare(description='Sent with "edit" alone. Comes back as what to run.')
    data: JsonValue = rare()
    files: list[Attachment] | None = rare(max_length=limits.FILES)
    skipped: bool = False

    @property
    def picks(self) -> list[Selection]:
        """The selections, whether the question takes one or several."""
        return [self.selection] if self.selection else self.selections or []

    @property
    def is_empty(self) -> bool:
        has_json = self.arguments is not None or self.data is not None
        return not (self.picks or (self.text or "").strip() or self.files or has_json)

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in self.model_dump().items() if value is not None}


CONTENT_FIELDS = [name for name in Answer.model_fields if name not in {"question_id", "skipped"}]


class Submission(StrictModel):
    answers: list[Answer] = Field(max_length=limits.ANSWERS)


def skip(question_id: str) -> Answer:
    return Answer(question_id=question_id, skipped=True)
