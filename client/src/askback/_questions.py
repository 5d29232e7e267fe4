"""Questions and their answers. The server judges them; these only type them."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator

from ._schemas import MASK, has_secret, masked
from ._text import as_json

# The API's field is named like a deprecated method of pydantic's.
warnings.filterwarnings("ignore", 'Field name "schema" in "(Action|Question)" shadows an attribute in parent "Shape"')


class Shape(BaseModel):
    # Unknown fields are kept: a newer server's additions stay readable, and a misspelling reaches the validator.
    model_config = ConfigDict(extra="allow", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _null_means_absent(cls, data: Any) -> Any:
        return {name: value for name, value in data.items() if value is not None} if isinstance(data, dict) else data


class Choice(Shape):
    id: str = ""
    label: str
    description: str | None = None
    requires_details: bool = False
    details_prompt: str | None = None
    is_other: bool = False
    recommended: bool = False
    exclusive: bool = False
    aliases: list[str] = []
    value: Any = None
    preview: str | None = None

    @property
    def needs_details(self) -> bool:
        return self.requires_details or self.is_other

    @property
    def details_question(self) -> str:
        return self.details_prompt or "Please give details"


class DependsOn(Shape):
    question_id: str
    choice_ids: list[str]


class Action(Shape):
    """What an agent asks to be allowed to run. Editing needs the `schema` of the arguments."""

    name: str
    arguments: dict[str, Any] = {}
    schema: dict[str, Any] | None = None  # type: ignore[assignment]


class Question(Shape):
    """`question_type` and `format` are open lists, so that a session from a newer server stays readable."""

    id: str = ""
    question: str
    question_type: str
    required: bool = True
    header: str | None = None
    reason: str | None = None
    choices: list[Choice] = []
    min_selections: int | None = None
    max_selections: int | None = None
    format: str | None = None
    depends_on: DependsOn | None = None
    high_stakes: bool = False
    minimum: int | float | str | None = None
    maximum: int | float | str | None = None
    unit: str | None = None
    initial: Any = None
    action: Action | None = None
    schema: dict[str, Any] | None = None  # type: ignore[assignment]
    accept: str | list[str] | None = None
    max_files: int | None = None

    @property
    def has_secret(self) -> bool:
        return self.format == "secret" or has_secret(self.schema)

    @property
    def takes_one(self) -> bool:
        """Whether the answer has a `selection`, and not a list of them."""
        return self.question_type in ("choice", "approval")

    @property
    def is_ranked(self) -> bool:
        """Whether the order of the `selections` is the answer."""
        return self.question_type == "ranking"

    def choice(self, choice_id: str) -> Choice:
        return {choice.id: choice for choice in self.choices}[choice_id]

    def answer_with(self, picks: Sequence["Selection"]) -> "Answer":
        """These picks as an answer, in the field that suits the type. No picks is a skip."""
        if not picks:
            return Answer(question_id=self.id, skipped=True)
        if self.takes_one:
            [pick] = picks
            return Answer(question_id=self.id, selection=pick)
        return Answer(question_id=self.id, selections=list(picks))

    def applies(self, answers: Mapping[str, "Answer"]) -> bool:
        """Whether `depends_on`, if there is one, is met by these answers."""
        if self.depends_on is None:
            return True
        parent = answers.get(self.depends_on.question_id)
        return parent is not None and any(pick.id in self.depends_on.choice_ids for pick in parent.picks)

    def concealed(self, answer: "Answer") -> "Answer":
        """The answer with a mask in place of its secrets."""
        if answer.skipped or not self.has_secret:
            return answer
        return answer.model_copy(update={"data": masked(self.schema, answer.data)} if self.schema else {"text": MASK})

    def describe(self, answer: "Answer") -> str:
        """The answer in words: labels looked up by ID, with details inline. Secrets are masked."""
        if answer.skipped:
            return "Skipped"
        answer = self.concealed(answer)
        if answer.data is not None:
            return as_json(answer.data)
        labelled = [(self.choice(pick.id).label, pick.details) for pick in answer.picks]
        words = [f"{label}: {details}" if details else label for label, details in labelled]
        words += [file.name or file.id for file in answer.files or []]
        if answer.arguments is not None and answer.value == "edit":
            words.append(f"run with {as_json(answer.arguments)}")
        if answer.text and self.unit:
            return f"{answer.text} {self.unit}"
        return answer.text or "; ".join(words)


class Selection(Shape):
    id: str
    details: str | None = None


class File(Shape):
    """An upload. Its name and content are the respondent's, so trust neither."""

    id: str
    name: str | None = None
    size: int | None = None
    content_type: str | None = None
    sha256: str | None = None
    url: str | None = None


class Answer(Shape):
    question_id: str
    text: str | None = None
    selection: Selection | None = None
    selections: list[Selection] | None = None
    skipped: bool = False
    arguments: dict[str, Any] | None = None
    data: Any = None
    files: list[File] | None = None

    @property
    def picks(self) -> list[Selection]:
        """The selections of any kind of question with choices."""
        return [self.selection] if self.selection else self.selections or []

    @property
    def value(self) -> Any:
        """The text, the data, the choice ID, or the list of choice or file IDs. None when skipped."""
        if listed := self.selections or self.files:
            return [each.id for each in listed]
        if self.data is not None:
            return self.data
        return self.selection.id if self.selection else self.text
