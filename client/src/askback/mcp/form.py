"""Questions as an elicitation form, and its content as answers.

A form is one flat object with no conditional fields, so details and dependent questions are optional fields that say
when they apply. Revision 2025-06-18 has no lists, no titled options and no default for a text, so a `basic` form has a
tick box for each choice of a multiple choice.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from .._text import FORMAT_HINTS, one_line, printable
from ..models import Answer, Choice, Question, Selection, Session

Content = Mapping[str, Any]

_STRING_FORMATS = {"date": "date", "email": "email", "url": "uri"}
_PYTHON_TYPES = {"string": str, "array": list, "boolean": bool}
_OTHER_WAY = "To ask back, or to answer in a browser, dismiss this form. You will be given a link."


class Misfilled(Exception):
    """The content cannot be sent as it is. The message is for the person."""


class Form:
    def __init__(self, session: Session, *, basic: bool) -> None:
        self._session = session
        self._basic = basic
        self._committed = {question.id: answer for question, answer in session.answered}
        self._questions = [question for question in session.questions if question.id not in self._committed]
        self._taken = {question.id for question in session.questions}
        self._details_fields = {
            (question.id, choice.id): self._unused_name(f"{question.id}_{choice.id}_details")
            for question in self._questions
            for choice in question.choices
            if choice.needs_details
        }
        self._tick_fields = {
            (question.id, choice.id): self._unused_name(f"{question.id}_{choice.id}")
            for question in self._questions
            for choice in question.choices
            if self._has_ticks(question)
        }

    def message(self, complaint: str) -> str:
        """Without the answer link: MCP wants no link in a form, and whoever holds this one can answer."""
        parts = [complaint, self._session.request, self._session.context, _OTHER_WAY]
        return printable("\n\n".join(filter(None, parts)))

    def schema(self, earlier: Content) -> dict[str, Any]:
        """The only defaults are the person's own `earlier` entries, so that a second try loses nothing."""
        fields = {name: field for question in self._questions for name, field in self._fields(question)}
        for name, field in fields.items():
            if not (entry := earlier.get(name)) or not isinstance(entry, _PYTHON_TYPES[field["type"]]):
                continue
            if self._basic and isinstance(entry, str):
                shown = dict(zip(field.get("enum", ()), field.get("enumNames", ()), strict=True)).get(entry, entry)
                field["description"] = one_line(f'{field.get("description", "")} You gave "{shown}".')
            else:
                field["default"] = entry
        needed = (question.id for question in self._questions if question.required and not question.depends_on)
        return {"type": "object", "properties": fields, "required": [name for name in needed if name in fields]}

    def read(self, content: Content) -> list[Answer]:
        answers = [self._answer(question, content) for question in self._questions]
        if all(answer.skipped for answer in answers):
            # Some clients accept a form that nobody saw, so an empty one is not even a skip.
            raise Misfilled("The form came back empty.")
        return answers

    def _has_ticks(self, question: Question) -> bool:
        return self._basic and question.question_type == "multi_choice"

    def _fields(self, question: Question) -> Iterator[tuple[str, dict[str, Any]]]:
        notes = [self._condition(question), question.reason, FORMAT_HINTS.get(question.format)]
        description = one_line(" ".join(filter(None, notes)))
        if not self._has_ticks(question):
            field = {"title": one_line(question.question), "description": description, **self._kind(question)}
            yield question.id, {name: value for name, value in field.items() if value}
        for choice in question.choices:
            if name := self._tick_fields.get((question.id, choice.id)):
                title = one_line(f"{question.question} {_title(choice)}")
                yield name, {"type": "boolean", "title": title, "description": description or "Tick all that apply."}
            if name := self._details_fields.get((question.id, choice.id)):
                hint = f'Only if you picked "{one_line(choice.label)}".'
                yield name, {"type": "string", "title": one_line(choice.details_question), "description": hint}

    def _kind(self, question: Question) -> dict[str, Any]:
        titles = {choice.id: _title(choice) for choice in question.choices}
        options = [{"const": choice_id, "title": title} for choice_id, title in titles.items()]
        if question.question_type == "text":
            return {"type": "string", "format": _STRING_FORMATS.get(question.format or "")}
        if question.question_type == "multi_choice":
            return {"type": "array", "items": {"anyOf": options}, "maxItems": question.max_selections}
        if self._basic:
            return {"type": "string", "enum": list(titles), "enumNames": list(titles.values())}
        return {"type": "string", "oneOf": options}

    def _condition(self, question: Question) -> str | None:
        if (condition := question.depends_on) is None:
            return None
        known = [*self._session.questions, *(item.question for item in self._session.detected)]
        parent = next(other for other in known if other.id == condition.question_id)
        labels = " or ".join(f'"{parent.choice(choice_id).label}"' for choice_id in condition.choice_ids)
        return f'Only if you picked {labels} for "{parent.question}".'

    def _answer(self, question: Question, content: Content) -> Answer:
        entries = _entries(content.get(question.id))
        if self._has_ticks(question):
            entries = [c.id for c in question.choices if content.get(self._tick_fields[question.id, c.id]) is True]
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
