"""The form of judging, and fields that other forms share."""

from typing import Any

from django import forms
from django.forms.fields import InvalidJSONInput

from clarifications.core import limits
from clarifications.core.faults import Invalid
from clarifications.core.json_input import NotJson, read_json
from clarifications.core.json_values import as_text

from .history import History
from .models import Verdict


class JsonField(forms.JSONField):
    """As strict as the API, so that all of it can be stored. Only a blank box is empty: {} and [] are values."""

    empty_values = [None, ""]

    def __init__(self, label: str, hint: str = "", *, rows: int = 3, **options: Any) -> None:
        widget = forms.Textarea({"class": "code", "spellcheck": "false", "rows": rows})
        super().__init__(label=label, help_text=hint, required=False, widget=widget, **options)

    def to_python(self, value: Any) -> Any:
        try:
            return read_json(value.encode()) if value and value.strip() else None
        except (NotJson, Invalid) as error:
            raise forms.ValidationError(str(error).replace("The body", "This")) from None

    def bound_data(self, data: Any, initial: Any) -> Any:
        return InvalidJSONInput(data or "")  # So that it comes back as it was typed.

    def prepare_value(self, value: Any) -> Any:
        if isinstance(value, InvalidJSONInput):
            return value
        return "" if value is None else as_text(value, indent=2)

    def has_changed(self, initial: Any, data: Any) -> bool:
        """A schema's order is its form's order, so that counts."""
        try:
            return as_text(initial) != as_text(self.to_python(data))
        except forms.ValidationError:
            return True


class TextField(forms.CharField):
    def __init__(self, *, rows: int = 2, **options: Any) -> None:
        widget = forms.Textarea(attrs={"rows": rows, "dir": "auto"})
        super().__init__(required=False, max_length=limits.TEXT_CHARACTERS, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class JudgementForm(forms.Form):
    """A verdict, a note or both. A question is posted by position, since a browser may alter an ID's line ends."""

    verdict = forms.ChoiceField(choices=Verdict.Kind.choices, required=False)
    note = TextField(rows=3)

    def __init__(self, history: History, data: Any = None, *, question_id: str = "") -> None:
        super().__init__(data, label_suffix="")
        self.question_ids = list(history.questions)
        self.fields["question"] = forms.ChoiceField(
            label="Question at fault",
            required=False,
            choices=[
                ("", "None in particular"),
                *enumerate(each.question[:120] for each in history.questions.values()),
            ],
            initial=self.question_ids.index(question_id) if question_id in self.question_ids else "",
        )

    def clean_question(self) -> str:
        position = self.cleaned_data["question"]
        return self.question_ids[int(position)] if position else ""

    def clean(self) -> None:
        if not self.errors and not self.cleaned_data["verdict"] and not self.cleaned_data["note"]:
            self.add_error("note", "Write a note, or choose a verdict.")
