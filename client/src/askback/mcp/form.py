"""Questions as an elicitation form, and its content as answers. A dependent question says when it applies."""

from functools import partial
from typing import Any

from .._text import one_line, printable
from ..models import Answer, Question, Session
from .form_fields import RENDERERS, Content, FormFields, Misfilled

_PYTHON_TYPES = {"string": str, "array": list, "boolean": bool}
_OTHER_WAY = "To ask back, or to answer in a browser, dismiss this form. You will be given a link."


class Form:
    def __init__(self, session: Session, *, basic: bool) -> None:
        self._session = session
        self._basic = basic
        committed = {question.id for question, _ in session.answered}
        self._questions = [question for question in session.questions if question.id not in committed]
        self._taken = {question.id for question in session.questions}
        self._names: dict[tuple[str, str], str] = {}
        self._renderers = [
            RENDERERS.get(question.question_type, FormFields)(question, basic, partial(self._name, question.id))
            for question in self._questions
        ]

    @property
    def fits(self) -> bool:
        """Not with a sign-in to check: whoever sits at the client would answer in the assignee's place."""
        return not self._session.needs_sign_in and all(renderer.fits for renderer in self._renderers)

    def message(self, complaint: str) -> str:
        """Without the answer link: MCP wants no link in a form, and whoever holds this one can answer."""
        prefaces = [renderer.preface() for renderer in self._renderers]
        # A title is one line, which would change a command that a question quotes.
        in_full = [question.question for question in self._questions if "\n" in question.question]
        parts = [complaint, self._session.request, *in_full, *prefaces, self._session.context, _OTHER_WAY]
        return printable("\n\n".join(filter(None, parts)))

    def schema(self, earlier: Content) -> dict[str, Any]:
        """The only defaults are the person's own `earlier` entries, so that a second try loses nothing."""
        fields = self._fields()
        for name, field in fields.items():
            if not (entry := earlier.get(name)) or not isinstance(entry, _PYTHON_TYPES[field["type"]]):
                continue
            if self._basic and isinstance(entry, str):  # Revision 2025-06-18 has no default for a text.
                shown = dict(zip(field.get("enum", ()), field.get("enumNames", ()), strict=True)).get(entry, entry)
                field["description"] = one_line(f'{field.get("description", "")} You gave "{shown}".')
            else:
                field["default"] = entry
        needed = (question.id for question in self._questions if question.required and not question.depends_on)
        return {"type": "object", "properties": fields, "required": [name for name in needed if name in fields]}

    def read(self, content: Content) -> list[Answer]:
        self._fields()  # Names are given in the order in which the form was drawn.
        answers = [renderer.read(content) for renderer in self._renderers]
        if all(answer.skipped for answer in answers):
            # Some clients accept a form that nobody saw, so an empty one is not even a skip.
            raise Misfilled("The form came back empty.")
        return answers

    def _fields(self) -> dict[str, dict[str, Any]]:
        fields: dict[str, dict[str, Any]] = {}
        for renderer in self._renderers:
            notes = [self._condition(renderer.question), renderer.question.reason]
            fields.update(renderer.fields(" ".join(filter(None, notes))))
        return fields

    def _condition(self, question: Question) -> str | None:
        if (condition := question.depends_on) is None:
            return None
        known = [*self._session.questions, *(item.question for item in self._session.detected)]
        parent = next(other for other in known if other.id == condition.question_id)
        labels = " or ".join(f'"{parent.choice(choice_id).label}"' for choice_id in condition.choice_ids)
        return f'Only if you picked {labels} for "{parent.question}".'

    def _name(self, question_id: str, part: str) -> str:
        if (question_id, part) not in self._names:
            name = f"{question_id}_{part}"
            while name in self._taken:
                name += "_"
            self._taken.add(name)
            self._names[question_id, part] = name
        return self._names[question_id, part]
