"""Free text, or a value in one of the formats."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..answers import Answer
from ..faults import Fault
from ..formats import FORMATS
from ..locales import _, current
from ..strict import Path
from .kind import MASK, Kind, named

if TYPE_CHECKING:
    from ..questions import Question


class Text(Kind):
    name = "text"
    label = "Text"
    question_fields = ("format", "minimum", "maximum", "unit", "initial")
    answer_fields = ("text",)
    example = '"..."'

    def contradictions(self, question: Question) -> Iterator[tuple[Path, str]]:
        yield from self._unusable_bounds(question)
        if question.unit and question.format not in {"integer", "number"}:
            yield ("unit",), '"unit" needs the format "integer" or "number"'
        if (initial := question.initial) is None:
            return
        if self.has_secret(question):
            yield ("initial",), 'a secret has no "initial", which would be stored and shown in clear'
        elif isinstance(initial, bool | list | dict):
            yield ("initial",), '"initial" must be text or a number'
        elif question.format and not FORMATS[question.format].accepts(str(initial)):
            yield ("initial",), f'"initial" must be {FORMATS[question.format].description}'

    def _unusable_bounds(self, question: Question) -> Iterator[tuple[Path, str]]:
        format, usable = FORMATS.get(question.format or ""), []
        for field in ("minimum", "maximum"):
            if (bound := getattr(question, field)) is None:
                continue
            if not (format and format.is_ordered):
                yield (field,), f'"{field}" needs a format of numbers, dates or times'
            elif not format.accepts(str(bound)):
                yield (field,), f'"{field}" must be {format.description}'
            else:
                usable.append(format.parser(str(bound)))
        if len(usable) == 2 and usable[0] > usable[1]:
            yield ("minimum",), '"minimum" is above "maximum"'

    def faults(self, question: Question, answer: Answer, at: str) -> Iterator[Fault]:
        if not question.format:
            return
        format, text = FORMATS[question.format], answer.text or ""
        if not format.accepts(text):
            yield Fault("invalid_format", f"{at}/text", f"{named(question)} needs {format.description}.")
        elif (question.minimum is not None and format.parser(text) < format.parser(str(question.minimum))) or (
            question.maximum is not None and format.parser(text) > format.parser(str(question.maximum))
        ):
            yield Fault("out_of_range", f"{at}/text", f"{named(question)} must be {self.range(question)}.")

    def range(self, question: Question) -> str:
        """The bounds in words, such as "from 1 to 10 days"."""
        low, high = (
            None if bound is None else current().shown(question.format, str(bound))
            for bound in (question.minimum, question.maximum)
        )
        is_number = question.format in {"integer", "number"}
        if low is None and high is None:
            return ""
        if high is None:
            words = _("at least {low}", low=low) if is_number else _("no earlier than {low}", low=low)
        elif low is None:
            words = _("at most {high}", high=high) if is_number else _("no later than {high}", high=high)
        else:
            words = _("from {low} to {high}", low=low, high=high)
        return _in_unit(words, question)

    def instruction(self, question: Question) -> str:
        if not question.format or self.has_secret(question):
            return ""
        return _("Enter {what}.", what=_(FORMATS[question.format].description)) + self._terms(question)

    def _terms(self, question: Question) -> str:
        if bounds := self.range(question):
            return " " + _("It must be {bounds}.", bounds=bounds)
        return " " + _("The unit is {unit}.", unit=question.unit) if question.unit else ""

    def readers(self, question: Question) -> tuple[str, ...]:
        if self.has_secret(question):
            return "skip", "secret"
        return ("markup", "skip", "text") if question.format else ("skip", "text")

    def reads_whole(self, question: Question) -> bool:
        return question.format in {"secret", "datetime", "time"}

    def is_free_text(self, question: Question) -> bool:
        return not question.format

    def needs_form(self, question: Question) -> bool:
        return self.has_secret(question)

    def put(self, question: Question) -> str:
        has_terms = question.unit or self.range(question) or self.reads_whole(question)
        return self.request(question) if has_terms else ""

    def request(self, question: Question) -> str:
        if self.has_secret(question):
            return _("Please enter the secret in the form, or send it alone, in quotes if it has spaces.")
        if not question.format:
            return question.question
        return _("Please give {what}.", what=_(FORMATS[question.format].description)) + self._terms(question)

    def describe(self, question: Question, answer: Answer) -> str:
        return (
            MASK
            if self.has_secret(question)
            else _in_unit(current().shown(question.format, answer.text or ""), question)
        )

    def has_secret(self, question: Question) -> bool:
        return question.format == "secret"

    def concealed(self, question: Question, answer: Answer) -> Answer:
        return answer.model_copy(update={"text": MASK}) if answer.text and self.has_secret(question) else answer


def _in_unit(words: str, question: Question) -> str:
    return f"{words} {question.unit}" if question.unit else words
