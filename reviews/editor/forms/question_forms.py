"""The rows for a playbook's questions, their choices and their conditions."""

from collections.abc import Mapping, Sequence
from typing import Any, cast, get_args

from django import forms
from pydantic.fields import FieldInfo

from clarifications.core import limits
from clarifications.core.kinds import KINDS, DataKind
from clarifications.core.playbooks import PlaybookQuestion
from clarifications.core.prompts import OTHER_LABEL
from clarifications.core.questions import DEFAULT_DETAILS_PROMPT, TextFormat

from ...forms import JsonField
from .fields import Bound, Commas, ExactText, Flag, Lines
from .row_lists import Content, Row, RowList

ID_HINT = "Made from the wording if left blank. It never changes."
_WHEN_ASKED = {
    "always": "Always, whatever the request says",
    "when_missing": "Whenever the request does not say",
    "when_bare": "Only if the request names no subject, as in “Fix the bug”",
    "when_vague": "Only if the request says nothing at all",
    "never": "Never: only detect it in the request",
}
_TYPED_FIELDS = {field for kind in KINDS.values() for field in kind.question_fields}
_NO_ANSWER = ("", "Choose an answer")


class ConditionForm(Row):
    """It names a choice by that choice's row, since a new one has no ID until it is saved."""

    noun = "condition"
    is_ordered = False

    choice = forms.ChoiceField(
        label="Answer",
        choices=[_NO_ANSWER],
        error_messages={"invalid_choice": "That answer is no longer offered. Choose another, or remove the condition."},
    )
    offered: Mapping[str, tuple[Row, Row]] = {}

    def offer(self, questions: RowList) -> None:
        self.offered = {str(c.prefix): (question, c) for question in questions for c in question.lists["choices"]}
        options = [(key, f"{_name(q)}: {c['label'].value()}") for key, (q, c) in self.offered.items()]
        cast(forms.ChoiceField, self.fields["choice"]).choices = [_NO_ANSWER, *options]


def _name(question: Row) -> str:
    return str(question["header"].value() or question["id"].value() or question["question"].value())


def condition_rows(wanted: Mapping[str, Sequence[str]], questions: Sequence[Content]) -> list[Content]:
    rows = {
        (question["id"], choice["id"]): f"questions-{i}-choices-{j}"
        for i, question in enumerate(questions)
        if question["id"] in wanted
        for j, choice in enumerate(question["choices"])
    }
    return [{"choice": rows[question_id, choice_id]} for question_id, ids in wanted.items() for choice_id in ids]


def conditions_in(rows: RowList) -> dict[str, list[str]]:
    wanted: dict[str, list[str]] = {}
    for row in rows:
        question, choice = cast(ConditionForm, row).offered[row.values()["choice"]]
        wanted.setdefault(question.values()["id"], []).append(choice.values()["id"])
    return wanted


class ChoiceForm(Row):
    noun = "choice"

    label = ExactText("Label", placeholder="Label", required=True)
    id = ExactText("ID", ID_HINT, code=True)
    description = ExactText("Description", "Shown under the label.")
    preview = ExactText("Preview", "Markdown that shows what this choice would look like.", rows=1, strip=False)
    details_prompt = ExactText(
        "Details prompt", f"The label of the details field. If blank: “{DEFAULT_DETAILS_PROMPT}”."
    )
    aliases = Lines("Aliases", "Other words that mean this choice in a reply.")
    detect = Lines("Phrases in the request", "Any of these picks it without asking.", code=True)
    value: forms.Field = ExactText(
        "Value", "Handed to the agent, and used in place of the label in a command.", code=True
    )
    requires_details = Flag("Needs details")
    is_other = Flag("Is “Other”")
    recommended = Flag("Recommended")
    exclusive = Flag("Excludes the others")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not isinstance(self.initial.get("value"), str | None):
            # An imported value may be a number or an object, and must not turn into text.
            widget = forms.TextInput({"class": "code"})
            self.fields["value"] = forms.JSONField(label="Value", help_text="JSON.", required=False, widget=widget)

    @property
    def only_looks_like_other(self) -> bool:
        takes_words = self["is_other"].value() or self["requires_details"].value()
        return not takes_words and bool(OTHER_LABEL.match(self["label"].value() or ""))


def _kinds_with(field: str) -> list[str]:
    return [name for name, kind in KINDS.items() if field in kind.question_fields]


def _field_for(name: str, declared: FieldInfo) -> forms.Field:
    """For a field that a kind declares. The playbook's schema checks its limits."""
    label, hint = declared.title or name.replace("_", " ").capitalize(), declared.description or ""
    if declared.annotation in (int, int | None):
        return forms.IntegerField(label=label, help_text=hint, required=False)
    if declared.annotation in (str, str | None):
        return ExactText(label, hint)
    return JsonField(label, f"{hint} As JSON.".strip(), rows=1)


class QuestionForm(Row):
    noun = "question"
    holds = {"choices": ChoiceForm, "conditions": ConditionForm}

    question = ExactText("Question", required=True)
    id = ExactText("ID", ID_HINT, code=True)
    header = ExactText("Short name")
    reason = ExactText("Why it matters")
    question_type = forms.ChoiceField(
        label="Answered with",
        initial="choice",
        choices={name: kind.label for name, kind in KINDS.items()},
    )
    format = forms.ChoiceField(
        label="Format", required=False, choices={"": "Any text"} | {name: name for name in get_args(TextFormat)}
    )
    min_selections = forms.IntegerField(label="At least", required=False, min_value=0, max_value=limits.CHOICES)
    max_selections = forms.IntegerField(label="At most", required=False, min_value=1, max_value=limits.CHOICES)
    minimum = Bound("Minimum", "For a number, date or time.")
    maximum = Bound("Maximum", "For a number, date or time.")
    unit = ExactText("Unit", "Replies are converted to it.")
    accept = Commas("Kinds of file", "Such as .pdf, image/*. Any, if blank.", code=True)
    max_files = forms.IntegerField(label="Most files", required=False, min_value=1, max_value=limits.FILES)
    action = JsonField(
        "Action", 'JSON, such as {"name": "refund", "arguments": {"amount": 20}}. A "schema" allows edits.'
    )
    schema = JsonField("Schema", "A JSON Schema, from which the form is drawn.")
    required = Flag("Required", initial=True)
    high_stakes = Flag("High stakes")
    ask = forms.ChoiceField(
        label="Ask",
        initial="when_missing",
        choices={name: _WHEN_ASKED[name] for name in get_args(PlaybookQuestion.model_fields["ask"].annotation)},
    )
    detect = Lines("Phrases in the request", "Each has one slot for the answer: older than {duration}.", code=True)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        kind = self["question_type"].value()
        hint = "It is no answer until it is submitted."
        self.fields["initial"] = (
            JsonField("Prefilled with", f"JSON. {hint}")
            if isinstance(KINDS.get(kind), DataKind)
            else ExactText("Prefilled with", hint)
        )
        for each in KINDS.values():
            for name, declared in each.Fields.model_fields.items():
                self.fields.setdefault(name, _field_for(name, declared))
        # An approval brings its own choices. Saved ones stay out of sight, so that conditions can name them.
        self.has_own_choices = kind in self.kinds_with_own_choices
        is_saved_as_such = self.initial.get("question_type") == kind
        self.lists["choices"].is_in_use = is_saved_as_such if self.has_own_choices else kind in self.kinds_with_choices
        self._hidden = [field.name for field, kinds in self.typed_fields if kind not in kinds]

    @property
    def typed_fields(self) -> list[tuple[forms.BoundField, list[str]]]:
        """The fields that only some types of question have, each with those types."""
        return [(self[name], _kinds_with(name)) for name in self.fields if name in _TYPED_FIELDS]

    @property
    def kinds_with_choices(self) -> list[str]:
        return _kinds_with("choices")

    @property
    def kinds_with_own_choices(self) -> list[str]:
        return [name for name, kind in KINDS.items() if kind.completed({}).get("choices")]

    def clean(self) -> None:
        for name in self._hidden:
            self.errors.pop(name, None)

    @classmethod
    def blank(cls, list_name: str) -> Row:
        row = super().blank(list_name)
        choices = row.lists["choices"]
        choices.rows = [ChoiceForm.blank(choices.name) for _ in range(2)]
        return row

    @staticmethod
    def outline(question: Content, questions: Sequence[Content]) -> Content:
        phrases, parent = question["detect_choices"], question["depends_on"]
        return question | {
            "choices": [choice | {"detect": phrases.get(choice["id"], [])} for choice in question["choices"]],
            "conditions": condition_rows({parent["question_id"]: parent["choice_ids"]} if parent else {}, questions),
        }

    def content(self) -> Content:
        question = self.values() | dict.fromkeys(self._hidden)
        choices = [row.content() for row in self.lists["choices"]]
        phrases = {choice["id"]: detect for choice in choices if (detect := choice.pop("detect"))}
        self._choice_rows = dict(zip((choice["id"] for choice in choices), self.lists["choices"], strict=True))
        if self.has_own_choices and "action" in self.changed_data:
            choices = []
        return question | {"choices": choices, "detect_choices": phrases, "depends_on": self._depends_on()}

    def _depends_on(self) -> Content | None:
        wanted = conditions_in(self.lists["conditions"])
        if len(wanted) > 1:
            self.add_error(None, "A question can depend on the answers to one earlier question only.")
        return next(({"question_id": parent, "choice_ids": ids} for parent, ids in wanted.items()), None)

    def report(self, path: Sequence[str], message: str) -> None:
        if len(path) > 1 and path[0] == "detect_choices":
            self._choice_rows[path[1]].report(["detect"], message)
        else:
            super().report(path, message)
