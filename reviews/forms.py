"""The forms of judging. Questions and choices are posted by position, since a browser may alter an ID's line ends."""

from typing import Any

from django import forms

from clarifications.core import limits
from clarifications.core.answers import Answer, Selection, skip
from clarifications.core.questions import Question
from clarifications.core.validation import check_answer, choose, tidy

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


class CorrectionForm(forms.Form):
    """The answer that a question should have had. It passes the validator that respondents' answers pass."""

    def __init__(self, question: Question, data: Any = None) -> None:
        super().__init__(data, auto_id="correction-%s", label_suffix="")
        self.question = question
        self.answer = skip(question.id)
        label, choices = "The answer should have been", list(enumerate(choice.label for choice in question.choices))
        if question.question_type == "text":
            self.fields["text"] = TextField(label=label)
        elif question.question_type == "choice":
            self.fields["picks"] = forms.ChoiceField(
                label=label, choices=choices, required=False, widget=forms.RadioSelect
            )
        else:
            self.fields["picks"] = forms.MultipleChoiceField(
                label=label, choices=choices, required=False, widget=forms.CheckboxSelectMultiple
            )
        for position, choice in enumerate(question.choices):
            if choice.needs_details:
                self.fields[f"details{position}"] = TextField(rows=1, label=f"Details for “{choice.label}”")
        if not question.required:
            self.fields["skipped"] = forms.BooleanField(label="It should have been skipped", required=False)

    def clean(self) -> None:
        if self.errors:
            return
        given = self._given()
        picked = {pick.id for pick in given.picks}
        for position, choice in enumerate(self.question.choices):
            if self.cleaned_data.get(f"details{position}") and choice.id not in picked:
                raise forms.ValidationError(f"Pick “{choice.label}”, or clear its details.")
        if self.cleaned_data.get("skipped"):
            if not given.is_empty:
                raise forms.ValidationError("Give an answer or mark the question as skipped, not both.")
        elif given.is_empty:
            raise forms.ValidationError("Give the answer that it should have had.")
        elif faults := check_answer(self.question, given):
            raise forms.ValidationError([fault.detail for fault in faults])
        else:
            self.answer = tidy(self.question, given)

    def _given(self) -> Answer:
        values, question = self.cleaned_data, self.question
        if not (picked := values.get("picks")):
            return Answer(question_id=question.id, text=values.get("text") or None)
        picks = [
            Selection(id=question.choices[int(position)].id, details=values.get(f"details{position}") or None)
            for position in ([picked] if isinstance(picked, str) else picked)
        ]
        return choose(question, picks)
