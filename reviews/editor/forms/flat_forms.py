"""The editor's flat forms."""

from typing import Any

from django import forms

from clarifications.core import limits, prompts
from clarifications.core.faults import Invalid
from clarifications.models import Playbook, Session

from ...sight import Sight
from .fields import ExactText, Flag, TemplateText

LONGEST_NOTE = 500


class SavingForm(forms.Form):
    seen = forms.IntegerField(min_value=1, required=False, widget=forms.HiddenInput)
    note = ExactText("Note", max_length=LONGEST_NOTE, placeholder="What changed?")


class PromptForm(forms.Form):
    text = TemplateText("Prompt", rows=18, required=True)

    def __init__(self, *args: Any, slug: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.slug = slug

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        try:
            prompts.check(self.slug, text)
        except Invalid as invalid:
            raise forms.ValidationError([fault.detail for fault in invalid.faults]) from None
        return text


class PublishForm(forms.Form):
    replacing = forms.IntegerField(required=False)


class SplitForm(forms.Form):
    share = forms.IntegerField(label="The percentage", min_value=1, max_value=99)


class RequestForm(forms.Form):
    request = ExactText("Request", rows=2, required=True, max_length=limits.TEXT_CHARACTERS)
    domain = ExactText("Domain", max_length=limits.ID_CHARACTERS, placeholder="Domain (optional)")
    named = Flag("The agent names this playbook")


class ImportForm(forms.Form):
    file = forms.FileField(
        label="YAML file", help_text="One playbook or several, up to 1 MB. You see what it changes before it does."
    )
    publish = Flag("Publish them at once")


class OneLine(forms.CharField):
    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class SuggestionForm(forms.Form):
    playbook = forms.ModelChoiceField(
        Playbook.objects.all(),
        to_field_name="slug",
        widget=forms.HiddenInput,
        error_messages={"invalid_choice": "There is no such playbook."},
    )


class NewChoiceForm(SuggestionForm):
    question_id = forms.CharField(strip=False)
    label = OneLine()


class NewAliasForm(SuggestionForm):
    question_id = forms.CharField(strip=False)
    choice_id = forms.CharField(strip=False)
    alias = OneLine()


class CounterQuestionForm(SuggestionForm):
    text = forms.CharField(widget=forms.HiddenInput, max_length=limits.TEXT_CHARACTERS)


class NewTermForm(CounterQuestionForm):
    term = ExactText("Term", "A counter-question that has these words gets the meaning at once.", required=True)
    meaning = ExactText("Meaning", rows=3, required=True)
    meaning.widget.attrs["autofocus"] = True


class FromSessionForm(forms.Form):
    def __init__(self, data: Any, sight: Sight) -> None:
        super().__init__(data)
        self.fields["session"] = forms.ModelChoiceField(
            sight.of(Session), error_messages={"invalid_choice": "It no longer exists."}
        )
