"""One renderer for each kind of question: what a model is told of it, and its fields in an elicitation form.

A form is one flat object with no conditional fields, so details are optional fields that say when they apply. Revision
2025-06-18 has no lists and no titled options, so a `basic` form has a tick box for each choice of a multiple choice.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from .._hints import action_in_full, text_hint
from .._text import FORMAT_HINTS, one_line
from ..models import Answer, Choice, Question, Selection

Content = Mapping[str, Any]
Fields = Iterator[tuple[str, dict[str, Any]]]

# A client may cut a longer message short, and then not all that is approved would be seen.
LONGEST_ACTION = 2_000
MOST_PLACES = 10

_STRING_FORMATS = {"date": "date", "datetime": "date-time", "email": "email", "url": "uri"}


class Misfilled(Exception):
    """The content cannot be sent as it is. The message is for the person."""


@dataclass
class FormFields:
    """A kind that no form can show, so that the person gets the link."""

    purpose: ClassVar[str] = ""

    question: Question
    basic: bool
    name_for: Callable[[str], str]
    """The name of a further field of this question, which no other field has."""

    @property
    def fits(self) -> bool:
        return False

    def preface(self) -> str:
        """What the form's message must show, for want of room in a field."""
        return ""

    def fields(self, notes: str) -> Fields:
        raise NotImplementedError

    def read(self, content: Content) -> Answer:
        raise NotImplementedError

    def _field(self, notes: str, **keywords: Any) -> dict[str, Any]:
        field = {"title": one_line(self.question.question), "description": one_line(notes), **keywords}
        return {name: value for name, value in field.items() if value}


class TextForm(FormFields):
    purpose = "free text, or a value in a format"

    @property
    def fits(self) -> bool:
        """Never a secret, which MCP forbids in a form, nor a format that this client does not know."""
        return self.question.format is None or self.question.format in FORMAT_HINTS

    def fields(self, notes: str) -> Fields:
        # Not as a default, which a client that accepts forms unseen would hand back as the answer.
        initial = "" if self.question.initial is None else f'Suggested: "{self.question.initial}".'
        format = _STRING_FORMATS.get(self.question.format or "")
        yield (
            self.question.id,
            self._field(f"{notes} {text_hint(self.question)} {initial}", type="string", format=format),
        )

    def read(self, content: Content) -> Answer:
        entries = _entries(content.get(self.question.id))
        return Answer(question_id=self.question.id, text=" ".join(entries) or None, skipped=not entries)


class OneChoiceForm(FormFields):
    purpose = "one of choices"

    @property
    def fits(self) -> bool:
        return True

    @property
    def offered(self) -> list[Choice]:
        return self.question.choices

    def preface(self) -> str:
        return "\n\n".join(f"{one_line(each.label)}:\n{each.preview}" for each in self.offered if each.preview)

    def fields(self, notes: str) -> Fields:
        yield from self._pick_fields(notes)
        for choice in self.offered:
            if choice.needs_details:
                hint = f'Only if you picked "{one_line(choice.label)}".'
                field = {"type": "string", "title": one_line(choice.details_question), "description": hint}
                yield self.name_for(f"{choice.id}_details"), field

    def read(self, content: Content) -> Answer:
        picks = self._picks(content)
        if self.question.takes_one and len(picks) > 1:
            raise Misfilled(f'Please pick only one for "{self.question.question}".')
        details = {
            choice.id: " ".join(_entries(content.get(self.name_for(f"{choice.id}_details"))))
            for choice in self.offered
            if choice.needs_details
        }
        if stray := [choice_id for choice_id, text in details.items() if text and choice_id not in picks]:
            label = self.question.choice(stray[0]).label
            raise Misfilled(f'You gave details for "{label}" without picking it. Pick it, or clear the details.')
        return self.question.answer_with([Selection(id=pick, details=details.get(pick) or None) for pick in picks])

    def _pick_fields(self, notes: str) -> Fields:
        yield self.question.id, self._one_of(notes)

    def _picks(self, content: Content) -> list[str]:
        return _entries(content.get(self.question.id))

    def _one_of(self, notes: str) -> dict[str, Any]:
        if self.basic:
            titles = {choice.id: _title(choice) for choice in self.offered}
            return self._field(notes, type="string", enum=list(titles), enumNames=list(titles.values()))
        return self._field(notes, type="string", oneOf=self._options())

    def _options(self) -> list[dict[str, str]]:
        return [{"const": choice.id, "title": _title(choice)} for choice in self.offered]


class SeveralChoicesForm(OneChoiceForm):
    purpose = "several of choices"

    def _pick_fields(self, notes: str) -> Fields:
        if not self.basic:
            items, most = {"anyOf": self._options()}, self.question.max_selections
            yield self.question.id, self._field(notes, type="array", items=items, maxItems=most)
            return
        for choice in self.offered:
            title = one_line(f"{self.question.question} {_title(choice)}")
            yield self.name_for(choice.id), self._field(notes or "Tick all that apply.", type="boolean", title=title)

    def _picks(self, content: Content) -> list[str]:
        if not self.basic:
            return super()._picks(content)
        return [choice.id for choice in self.offered if content.get(self.name_for(choice.id)) is True]


class RankingForm(OneChoiceForm):
    purpose = "choices in order, best first"

    @property
    def fits(self) -> bool:
        return len(self._places) <= MOST_PLACES

    @property
    def _places(self) -> range:
        return range(1, min(self.question.max_selections or len(self.offered), len(self.offered)) + 1)

    def _pick_fields(self, notes: str) -> Fields:
        for place in self._places:
            title = one_line(f"{self.question.question} Place {place}")
            yield self.name_for(f"place_{place}"), self._one_of(notes) | {"title": title}

    def _picks(self, content: Content) -> list[str]:
        return [pick for place in self._places for pick in _entries(content.get(self.name_for(f"place_{place}")))]


class ApprovalForm(OneChoiceForm):
    purpose = "leave to run action"

    @property
    def fits(self) -> bool:
        return len(self.preface()) <= LONGEST_ACTION

    @property
    def offered(self) -> list[Choice]:
        return [choice for choice in self.question.choices if choice.id != "edit"]

    def preface(self) -> str:
        assert self.question.action
        editing = "\nTo edit the arguments, use the browser." * (self.offered != self.question.choices)
        return f"{one_line(self.question.question)}\n{action_in_full(self.question.action)}{editing}"

    def fields(self, notes: str) -> Fields:
        yield from super().fields(notes)
        yield self.name_for("reason"), {"type": "string", "title": "Reason", "description": "Optional."}

    def read(self, content: Content) -> Answer:
        answer = super().read(content)
        if answer.selection:
            answer.selection.details = " ".join(_entries(content.get(self.name_for("reason")))) or None
        return answer


class ObjectForm(FormFields):
    purpose = "data that fits schema"


class UploadForm(FormFields):
    purpose = "uploaded files"


RENDERERS: dict[str, type[FormFields]] = {
    "choice": OneChoiceForm,
    "multi_choice": SeveralChoicesForm,
    "text": TextForm,
    "approval": ApprovalForm,
    "object": ObjectForm,
    "ranking": RankingForm,
    "file": UploadForm,
}


def _title(choice: Choice) -> str:
    label = f"{choice.label} (recommended)" if choice.recommended else choice.label
    return one_line(f"{label}: {choice.description}" if choice.description else label)


def _entries(value: object) -> list[str]:
    values = value if isinstance(value, list) else [value]
    return [str(entry) for entry in values if entry is not None and str(entry).strip()]
