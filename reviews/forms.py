"""The form of judging. A question is posted by position, since a browser may alter an ID's line ends."""

from typing import Any

from django import forms

from clarifications.core import limits

from .history import History
from .models import Verdict


class TextField(forms.CharField):
    def __init__(self, *, rows: int = 2, **options: Any) -> None:
        widget = forms.Textarea(attrs={"rows": rows, "dir": "auto"})
        super().__init__(required=False, max_length=limits.TEXT_CHARACTERS, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class JudgementForm(forms.Form):
    """A verdict, a note or both."""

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
