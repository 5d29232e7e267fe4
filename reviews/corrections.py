"""The answer that a question should have had: a form for each kind. Choices and files are posted by position."""

from typing import Any, ClassVar

from django import forms

from clarifications.core import schemas
from clarifications.core.answers import Answer, Selection, skip
from clarifications.core.faults import Fault, Invalid, pointer
from clarifications.core.json_values import differences, visible
from clarifications.core.kinds import EDIT, MASK
from clarifications.core.questions import Question
from clarifications.core.validation import check_answer, choose, tidy

from .forms import JsonField, TextField

SHOULD_HAVE_BEEN = "The answer should have been"


class CorrectionForm(forms.Form):
    """It passes the validator that respondents' answers pass."""

    hint = ""

    def __init__(self, question: Question, original: Answer | None, data: Any = None) -> None:
        super().__init__(data, auto_id="correction-%s", label_suffix="")
        self.question = question
        self.original = original or skip(question.id)
        self.answer = skip(question.id)
        self.has_secret = question.kind.has_secret(question)
        self.fields.update(self.own_fields())
        if not question.required:
            self.fields["skipped"] = forms.BooleanField(label="It should have been skipped", required=False)

    def own_fields(self) -> dict[str, forms.Field]:
        raise NotImplementedError

    def given(self) -> Answer:
        raise NotImplementedError

    def faults(self, given: Answer) -> list[Fault]:
        return check_answer(self.question, given)

    def clean(self) -> None:
        if self.errors:
            return
        try:
            given = self.given()
        except Invalid as invalid:
            raise forms.ValidationError([fault.detail for fault in invalid.faults]) from None
        if self.cleaned_data.get("skipped"):
            if not given.is_empty:
                raise forms.ValidationError("Give an answer or mark the question as skipped, not both.")
        elif given.is_empty:
            raise forms.ValidationError("Give the answer that it should have had.")
        elif faults := self.faults(given):
            raise forms.ValidationError([fault.detail for fault in faults])
        else:
            self.answer = tidy(self.question, given)

    def _answer(self, **fields: Any) -> Answer:
        return Answer.parse({"question_id": self.question.id, **fields})


class TextCorrection(CorrectionForm):
    def own_fields(self) -> dict[str, forms.Field]:
        if self.has_secret:
            self.hint = "A correction never holds a secret."
            return {"other": forms.BooleanField(label="It should have been a different secret", required=False)}
        unit = f", in {self.question.unit}" if self.question.unit else ""
        return {"text": TextField(label=SHOULD_HAVE_BEEN + unit)}

    def given(self) -> Answer:
        return self._answer(text=MASK if self.cleaned_data.get("other") else self.cleaned_data.get("text") or None)


class ChoiceCorrection(CorrectionForm):
    field_class: ClassVar[type[forms.ChoiceField]] = forms.ChoiceField
    widget: ClassVar[type[forms.Widget]] = forms.RadioSelect

    def own_fields(self) -> dict[str, forms.Field]:
        details = {
            f"details{position}": TextField(rows=1, label=f"Details for “{choice.label}”")
            for position, choice in enumerate(self.question.choices)
            if choice.needs_details
        }
        return {**self.picking_fields(), **details}

    def picking_fields(self) -> dict[str, forms.Field]:
        choices = list(enumerate(choice.label for choice in self.question.choices))
        return {"picks": self.field_class(label=SHOULD_HAVE_BEEN, choices=choices, required=False, widget=self.widget)}

    def positions(self) -> list[int]:
        return [int(picked)] if (picked := self.cleaned_data["picks"]) else []

    def given(self) -> Answer:
        values, choices, positions = self.cleaned_data, self.question.choices, self.positions()
        for position, choice in enumerate(choices):
            if values.get(f"details{position}") and position not in positions:
                raise forms.ValidationError(f"Pick “{choice.label}”, or clear its details.")
        picks = [Selection(id=choices[n].id, details=values.get(f"details{n}") or None) for n in positions]
        return choose(self.question, picks) if picks else self._answer()


class MultiChoiceCorrection(ChoiceCorrection):
    field_class = forms.MultipleChoiceField
    widget = forms.CheckboxSelectMultiple

    def positions(self) -> list[int]:
        return list(map(int, self.cleaned_data["picks"]))


class RankingCorrection(ChoiceCorrection):
    hint = "Give each choice the place that it should have had. 1 is the best."

    def picking_fields(self) -> dict[str, forms.Field]:
        return {
            f"place{position}": forms.IntegerField(
                label=f"Place of “{choice.label}”", required=False, min_value=1, max_value=len(self.question.choices)
            )
            for position, choice in enumerate(self.question.choices)
        }

    def positions(self) -> list[int]:
        places = {n: place for n in range(len(self.question.choices)) if (place := self.cleaned_data[f"place{n}"])}
        if len(set(places.values())) < len(places):
            raise forms.ValidationError("Two choices have the same place.")
        return sorted(places, key=places.__getitem__)


class ApprovalCorrection(ChoiceCorrection):
    def own_fields(self) -> dict[str, forms.Field]:
        fields = super().own_fields()
        if EDIT in self.question.choices_by_id:
            fields["arguments"] = JsonField("The arguments for an edit", rows=6, initial=self._shown)
        return fields

    @property
    def _shown(self) -> object:
        edited, action = self.original.arguments, self.question.action
        return action.arguments if edited is None and action else edited

    def given(self) -> Answer:
        verdict, arguments = super().given(), self.cleaned_data.get("arguments")
        if verdict.selection and verdict.selection.id == EDIT:
            return self._answer(selection={"id": EDIT}, arguments=arguments)
        if arguments not in (None, self._shown):
            raise forms.ValidationError("Pick “Edit”, or undo the change to the arguments.")
        return verdict


class DataCorrection(CorrectionForm):
    def own_fields(self) -> dict[str, forms.Field]:
        if self.has_secret:
            self.hint = "A correction never holds a secret, so leave the masks as they are."
        return {"json": JsonField(f"{SHOULD_HAVE_BEEN}, as JSON", rows=6, initial=self.original.data)}

    def clean(self) -> None:
        if self.has_secret:
            # A secret that is typed here all the same must not come back on the page beside an error.
            typed = self.cleaned_data.get("json")
            shown = self.fields["json"].prepare_value(
                self.original.data if typed is None else self._masked(typed, MASK)
            )
            self.data = {"json": shown, "skipped": self.data.get("skipped")}
        super().clean()

    def given(self) -> Answer:
        data = self._masked(self.cleaned_data["json"], MASK)
        is_left_alone = self.cleaned_data.get("skipped") and data == self.original.data
        return self._answer(data=None if is_left_alone else data)

    def faults(self, given: Answer) -> list[Fault]:
        """A mask need not fit what the schema asks of the secret."""
        masks = {pointer("data", *each.path) for each in differences(given.data, self._masked(given.data, ""))}
        return [fault for fault in super().faults(given) if fault.pointer not in masks]

    def _masked(self, data: object, mask: str) -> object:
        return schemas.masked(self.question.schema or {}, data, mask)


class FileCorrection(CorrectionForm):
    hint = "A correction cannot add a file. Say in a note if one is missing."

    def own_fields(self) -> dict[str, forms.Field]:
        names = list(enumerate(visible(file.name or file.id) for file in self.original.files or []))
        field = forms.MultipleChoiceField(
            label="Only these should have been sent", choices=names, required=False, widget=forms.CheckboxSelectMultiple
        )
        return {"kept": field} if names else {}

    def given(self) -> Answer:
        kept = set(map(int, self.cleaned_data.get("kept", ())))
        files = [file for position, file in enumerate(self.original.files or []) if position in kept]
        return Answer(question_id=self.question.id, files=files or None)
