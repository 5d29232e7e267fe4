"""One question's part of the form: from fields to an answer, and back.

Fields are named by position, since an ID may hold any character: `q2` has the text or the choice IDs of the second
question, and `q2-details-3` the details of its third choice.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.utils import timezone

from ...core.answers import ANSWER_FIELDS, Answer
from ...core.faults import Invalid
from ...core.questions import Choice, Question
from ...core.resolution import Resolution, resolve
from ...core.validation import check_answer, tidy
from ...services.drafts import Fields
from .parts import cleaned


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


def settled(part: str, text: str) -> Fields:
    return {part: [text], f"{part}-settled": [text]}


@dataclass
class Entry:
    number: int
    question: Question
    fields: Fields = field(default_factory=dict)
    is_detected: bool = False
    errors: list[Error] = field(default_factory=list)
    shown_number: int = 0
    """Its number on the page, which counts only what this round asks."""

    @property
    def name(self) -> str:
        return f"q{self.number}"

    @property
    def ask_name(self) -> str:
        """The part, and the field, of its "Ask about this" box."""
        return f"ask{self.number}"

    @property
    def first_field_id(self) -> str:
        return self.options[0].id if self.options else f"{self.name}-text"

    @property
    def text(self) -> str:
        return self._typed(self.name)

    @cached_property
    def options(self) -> list[Option]:
        picked = set(self.fields.get(self.name, ()))
        return [
            Option(choice, n, f"{self.name}-{n}", name := self._details_name(n), choice.id in picked, self._typed(name))
            for n, choice in enumerate(self.question.choices, 1)
        ]

    @property
    def is_filled(self) -> bool:
        return bool(self.text) or any(option.picked or option.details for option in self.options)

    @property
    def settled_text(self) -> str:
        """A reading that was accepted. It is not read again, or 1.125 would for ever also be 1125."""
        return self._typed(f"{self.name}-settled")

    @cached_property
    def reading(self) -> Resolution | None:
        """What a formatted text means: "3 March 2027" is one date, "03/04/2027" two."""
        if not self.question.format or self.text in {"", self.settled_text}:
            return None
        return resolve(self.question, self.text, today=timezone.localdate())

    @property
    def doubts(self) -> list[str]:
        """What a formatted text might mean, if that is not certain."""
        if self.reading is None or self.reading.answer:
            return []
        proposal = self.reading.proposal
        return [proposal.text] if proposal and proposal.text else self.reading.candidates

    def as_answer(self) -> dict[str, Any]:
        """The answer as the API would receive it, for the same validator to judge."""
        value: object
        if self.question.question_type == "text":
            value = (self.reading and self.reading.answer and self.reading.answer.text) or self.text
        else:
            details = {option.choice.id: option.details for option in self.options}
            picks = [{"id": key, "details": details.get(key)} for key in self.fields.get(self.name, ())]
            value = picks[0] if len(picks) == 1 and self.question.question_type == "choice" else picks or None
        return {"question_id": self.question.id, ANSWER_FIELDS[self.question.question_type]: value}

    def valid_answer(self) -> Answer | None:
        """What is entered, if it is a whole and valid answer."""
        try:
            answer = Answer.parse(self.as_answer())
        except Invalid:
            return None
        is_whole = not (answer.is_empty or self.doubts or check_answer(self.question, answer))
        return tidy(self.question, answer) if is_whole else None

    def shows(self, answer: Answer) -> bool:
        return set(self.fields.get(self.name, ())) == set(self.fields_for(answer)[self.name])

    def filled_with(self, answer: Answer) -> Fields:
        """The fields that show an answer given in words. As with a click, text typed under an option stays."""
        return {option.details_name: [option.details] for option in self.options if option.details} | self.fields_for(
            answer
        )

    def fields_for(self, answer: Answer) -> Fields:
        if self.question.format and answer.text:
            return settled(self.name, answer.text)
        positions = {choice.id: n for n, choice in enumerate(self.question.choices, 1)}
        details = {self._details_name(positions[pick.id]): [pick.details] for pick in answer.picks if pick.details}
        return {self.name: [answer.text] if answer.text else [pick.id for pick in answer.picks], **details}

    def _details_name(self, position: int) -> str:
        return f"{self.name}-details-{position}"

    def _typed(self, name: str) -> str:
        return cleaned("".join(self.fields.get(name, ())))
