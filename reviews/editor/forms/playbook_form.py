"""The whole playbook form. What a valid playbook is, only the schema says."""

from collections.abc import Sequence
from typing import get_args

from django import forms
from django.http import QueryDict

from clarifications.core.faults import Invalid
from clarifications.core.findings import AmbiguityType
from clarifications.core.playbooks import LABELS, Playbook

from .fields import ExactText, Lines, TemplateText
from .question_forms import ChoiceForm, ConditionForm, QuestionForm, condition_rows, conditions_in
from .row_lists import Content, Row


class TermRow(Row):
    noun = "term"
    is_ordered = False
    key_field = "term"

    term = ExactText("Term", placeholder="Term", required=True)
    meaning = ExactText("Meaning", placeholder="Meaning", rows=1, required=True)


class PartRow(Row):
    noun = "part"
    is_ordered = False
    key_field = "name"

    name = ExactText("Name", code=True, required=True)
    text = TemplateText("Template")


class VariantRow(Row):
    noun = "variant"
    holds = {"conditions": ConditionForm}

    text = TemplateText("Template", required=True)
    explanation = TemplateText("Explanation", "In place of the shared one.", rows=1)
    shells = forms.MultipleChoiceField(
        label="A command for",
        help_text="Tick none if the result is prose.",
        required=False,
        choices=list(LABELS.items()),
        widget=forms.CheckboxSelectMultiple,
    )

    def content(self) -> Content:
        return self.values() | {"when": conditions_in(self.lists["conditions"])}


ROWS = {row.noun: row for row in (QuestionForm, ChoiceForm, ConditionForm, TermRow, PartRow, VariantRow)}


class PlaybookForm(Row):
    holds = {"questions": QuestionForm, "glossary": TermRow, "variants": VariantRow, "parts": PartRow}

    title = ExactText("Title", "The task, in a few words.", required=True)
    slug = ExactText("Slug", "What an agent calls it. It never changes.", code=True, required=True)
    description = ExactText("Description", rows=1)
    domain = ExactText("Domain", "Such as legal or office. The list is grouped by it.")
    examples = Lines(
        "Example requests",
        "Five plain sentences are enough: write them as different people would ask.",
        rows=5,
        required=True,
    )
    vocabulary = Lines("Harmless words", "Further words that change nothing for this playbook.", code=True)
    ambiguity = forms.ChoiceField(
        label="Ambiguity type",
        help_text="Reported while answers are missing.",
        initial="missing_context",
        choices={name: name.replace("_", " ").capitalize() for name in get_args(AmbiguityType)},
    )
    risk = ExactText("Risk", "What can be lost. If filled in, the respondent must confirm.")
    explanation = TemplateText("Shared explanation", "Goes with every variant that has none of its own.", rows=1)

    def __init__(self, data: QueryDict | None, saved: Playbook | None) -> None:
        super().__init__(data, _outline(saved) if saved else None)
        self.fields["slug"].disabled = saved is not None
        for row in self.walk():
            if isinstance(row, ConditionForm):
                row.offer(self.lists["questions"])

    def checked(self) -> Content | None:
        """The content to save, or None, with each fault at its field."""
        if not self.is_bound or self.has_errors:
            return None
        try:
            playbook = Playbook.parse(self.content())
        except Invalid as invalid:
            for fault in invalid.faults:
                steps = [step.replace("~1", "/").replace("~0", "~") for step in fault.pointer.split("/")[1:]]
                self.report(steps, fault.detail)
            return None
        return None if self.has_errors else playbook.model_dump(mode="json")

    def content(self) -> Content:
        self.identify("questions", "header", "question")
        for question in self.lists["questions"]:
            question.identify("choices", "label")
        playbook = self.values()
        result = {
            "explanation": playbook.pop("explanation"),
            "parts": self.mapping("parts", "text"),
            "variants": [row.content() for row in self.lists["variants"]],
        }
        if not result["variants"] and any(result.values()):
            self.add_error("explanation", "Add a variant, or clear the explanation and the parts to give no result.")
        return playbook | {
            "questions": [row.content() for row in self.lists["questions"]],
            "glossary": self.mapping("glossary", "meaning"),
            "result": result if result["variants"] else None,
        }

    def report(self, path: Sequence[str], message: str) -> None:
        super().report(path[1:] if path and path[0] == "result" else path, message)


def _outline(playbook: Playbook) -> Content:
    """The playbook in the shape of the form, where every mapping is a list of rows."""
    content = playbook.model_dump(mode="json")
    questions = content["questions"]
    result = content["result"] or {"explanation": "", "parts": {}, "variants": []}
    return content | {
        "questions": [QuestionForm.outline(question, questions) for question in questions],
        "glossary": [{"term": term, "meaning": meaning} for term, meaning in content["glossary"].items()],
        "explanation": result["explanation"],
        "parts": [{"name": name, "text": text} for name, text in result["parts"].items()],
        "variants": [each | {"conditions": condition_rows(each["when"], questions)} for each in result["variants"]],
    }
