"""One question's part of the form: from fields to an answer, and back.

Fields are named by position, since an ID may hold any character: `q2` has the text or the choice IDs of the second
question, and `q2-details-3` the details of its third choice.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ....core import limits
from ....core.answers import Answer
from ....core.faults import Fault, Invalid
from ....core.locales import _, current, later
from ....core.questions import Choice, Question
from ....core.validation import check_answer, tidy
from ....services import Fields, Snapshot
from ..parts import cleaned, fingerprint, public
from ..seals import has_lapsed, is_held, sealed

_MESSAGES = {
    "answer_required": later("Enter an answer"),
    "invalid_character": later("The text holds an invisible NUL character, which cannot be stored. Retype that part"),
}


@dataclass(frozen=True)
class Error:
    field_id: str
    message: str


@dataclass(frozen=True)
class Option:
    choice: Choice
    position: int
    id: str
    details_name: str
    picked: bool
    details: str

    @property
    def named(self) -> str:
        return f"“{self.choice.label}”"


class Entry(ABC):
    is_one_field = False
    """Whether the question's wording is the label of its field."""
    takes_uploads = False

    def __init__(self, snapshot: Snapshot, number: int, fields: Fields | None, shown_number: int = 0) -> None:
        self.session = snapshot.session
        self.number = number
        self.question: Question = snapshot.questions[number - 1]
        self.name = f"q{number}"
        self.ask_name = f"ask{number}"
        """The part, and the field, of its "Ask about this" box."""
        self.is_detected = self.question.id in snapshot.detected
        self.committed = snapshot.answers.get(self.question.id)
        self.shown_number = shown_number
        """Its number on the page, which counts only what this round asks."""
        self.errors: list[Error] = []
        if fields is None:
            fields = self.fields_for(self.committed) if self.committed else self.untouched()
        self.fields = fields

    @abstractmethod
    def content(self) -> dict[str, Any]:
        """The kind's fields of the answer, as the API would receive them."""

    @abstractmethod
    def fields_for(self, answer: Answer) -> Fields:
        """The fields that show an answer."""

    def untouched(self) -> Fields:
        """The fields before anything is entered."""
        return {}

    def cleared(self) -> Fields:
        """The fields after a press of Clear."""
        return {}

    def stepped(self, step: str, target: str) -> Fields:
        """The fields after a press of one of the part's own buttons, such as Add."""
        return self.fields

    def unreadable(self) -> Iterable[Error]:
        """What is entered but cannot be put in an answer. It is said in place of the validator's faults."""
        return ()

    def left_out(self) -> Iterable[Error]:
        """What is entered and would not be sent."""
        return ()

    def explain(self, faults: list[Fault]) -> Iterable[Error]:
        """The validator's faults in a respondent's words, each at the field that mends it."""
        return [Error(self.first_field_id, self.message(fault)) for fault in faults]

    def message(self, fault: Fault) -> str:
        if fault.code == "too_long":
            return _("Use no more than {most} characters", most=current().count(limits.TEXT_CHARACTERS))
        return _(_MESSAGES.get(fault.code, "")) or fault.detail

    @property
    def templates(self) -> list[str]:
        return [f"answering/kinds/{name}.html" for name in self.question.kind.lineage]

    @property
    def first_field_id(self) -> str:
        return f"{self.name}-text"

    @property
    def hint(self) -> str:
        return self.question.kind.instruction(self.question)

    @property
    def in_brief(self) -> str:
        answer = self.valid_answer()
        return self.question.kind.describe(self.question, answer) if answer else ""

    @property
    def options(self) -> list[Option]:
        return []

    @property
    def field_labels(self) -> list[tuple[str, str]]:
        """By name, for fields that neither the question's wording nor a choice's label explains."""
        return []

    @property
    def secret_names(self) -> list[str]:
        return []

    @property
    def can_clear(self) -> bool:
        return not self.question.required

    @property
    def needs_check(self) -> bool:
        """A form that was kept through a failure comes back without its secrets, and the person must see that."""
        return any(name not in self.fields for name in self.secret_names)

    @property
    def is_filled(self) -> bool:
        return fingerprint(self.fields) not in {fingerprint(self.untouched()), fingerprint({})} or self.holds_secrets

    @property
    def holds_secrets(self) -> bool:
        return any(is_held(self.fields, name) or has_lapsed(self.fields, name) for name in self.secret_names)

    @property
    def carried(self) -> Fields:
        """The fields as hidden inputs may hold them, with any secret sealed."""
        return public(self.fields) | sealed(self.session, self.fields)

    def as_answer(self) -> dict[str, Any]:
        """The answer as the API would receive it, for the same validator to judge."""
        return {"question_id": self.question.id, **self.content()}

    def valid_answer(self) -> Answer | None:
        """What is entered, with its secrets masked, if it is a whole and valid answer."""
        try:
            answer = Answer.parse(self.as_answer())
        except Invalid:
            return None
        if answer.is_empty or list(self.unreadable()) or check_answer(self.question, answer):
            return None
        return self.question.kind.concealed(self.question, tidy(self.question, answer))

    def shows(self, answer: Answer) -> bool:
        """Whether the fields already hold this answer."""
        return self.valid_answer() == answer

    def filled_with(self, answer: Answer) -> Fields:
        """The fields after a reply in the person's own words gave this answer."""
        return self.fields_for(answer)

    def typed(self, name: str) -> str:
        return cleaned("".join(self.fields.get(name, ())))
