"""Questions as an elicitation form, and its content as answers.

A form is one flat object with no conditional fields, so details and dependent questions are optional fields that say
when they apply.
"""

from collections.abc import Mapping
from typing import Any

from .._text import FORMAT_HINTS, one_line, printable
from ..models import Answer, Choice, Question, Selection, Session

Content = Mapping[str, Any]

_STRING_FORMATS = {"date": "date", "email": "email", "url": "uri"}


class Misfilled(Exception):
    """The content cannot be sent as it is. The message is for the person."""


class Form:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._committed = {question.id: answer for question, answer in session.answered}
        self._questions = [question for question in session.questions if question.id not in self._committed]
        self._taken = {question.id for question in session.questions}
        self._details_fields = {
            (question.id, choice.id): self._unused_name(f"{question.id}_{choice.id}_details")
            for question in self._questions
            for choice in question.choices
            if choice.needs_details
        }

    def message(self, complaint: str) -> str:
        session = self._session
        parts = [
            complaint,
            session.request,
            session.context,
            f"You can also answer, or ask back, at {session.answer_url}",
        ]
        return printable("\n\n".join(filter(None, parts)))

    def schema(self, earlier: Content) -> dict[str, Any]:
        """The only defaults are the person's own `earlier` entries, so that a second try loses nothing."""
        fields: dict[str, dict[str, Any]] = {}
        for question in self._questions:
            fields[question.id] = self._field(question)
            for choice in question.choices:
                if name := self._details_fields.get((question.id, choice.id)):
                    hint = f'Only if you picked "{one_line(choice.label)}".'
                    fields[name] = {"type": "string", "title": one_line(choice.details_question), "description": hint}
        for name, field in fields.items():
            if earlier.get(name) and isinstance(earlier[name], list if field["type"] == "array" else str):
                field["default"] = earlier[name]
        required = [question.id for question in self._questions if question.required and not question.depends_on]
        return {"type": "object", "properties": fields, "required": required}

    def read(self, content: Content) -> list[Answer]:
        answers = [self._answer(question, content) for question in self._questions]
        if all(answer.skipped for answer in answers):
            # Some clients accept a form that nobody saw, so an empty one is not even a skip.
            raise Misfilled("The form came back empty.")
        return answers

    def _field(self, question: Question) -> dict[str, Any]:
        options = [{"const": choice.id, "title": _title(choice)} for choice in question.choices]
        notes = [self._condition(question), question.reason, FORMAT_HINTS.get(question.format)]
        field = {
            "title": one_line(question.question),
            "description": one_line(" ".join(filter(None, notes))) or None,
            "type": "array" if question.question_type == "multi_choice" else "string",
            "items": {"anyOf": options} if question.question_type == "multi_choice" else None,
            "oneOf": options if question.question_type == "choice" else None,
            "maxItems": question.max_selections,
            "format": _STRING_FORMATS.get(question.format or ""),
        }
        return {name: value for name, value in field.items() if value is not None}

    def _condition(self, question: Question) -> str | None:
        if (condition := question.depends_on) is None:
            return None
        known = [*self._session.questions, *(item.question for item in self._session.detected)]
        parent = next(other for other in known if other.id == condition.question_id)
        labels = " or ".join(f'"{parent.choice(choice_id).label}"' for choice_id in condition.choice_ids)
        return f'Only if you picked {labels} for "{parent.question}".'

    def _answer(self, question: Question, content: Content) -> Answer:
        entries = _entries(content.get(question.id))
        if question.question_type == "text":
            return Answer(question_id=question.id, text=" ".join(entries) or None, skipped=not entries)
        if question.question_type == "choice" and len(entries) > 1:
            raise Misfilled(f'Please pick only one for "{question.question}".')
        details = {
            choice.id: " ".join(_entries(content.get(self._details_fields[question.id, choice.id])))
            for choice in question.choices
            if choice.needs_details
        }
        if stray := [choice_id for choice_id, text in details.items() if text and choice_id not in entries]:
            label = question.choice(stray[0]).label
            raise Misfilled(f'You gave details for "{label}" without picking it. Pick it, or clear the details.')
        return question.answer_with([Selection(id=entry, details=details.get(entry) or None) for entry in entries])

    def _unused_name(self, name: str) -> str:
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return name


def _title(choice: Choice) -> str:
    label = f"{choice.label} (recommended)" if choice.recommended else choice.label
    return one_line(f"{label}: {choice.description}" if choice.description else label)


def _entries(value: object) -> list[str]:
    values = value if isinstance(value, list) else [value]
    return [str(entry) for entry in values if entry is not None and str(entry).strip()]
