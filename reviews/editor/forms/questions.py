"""The rows for a playbook's questions, their choices and their conditions."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, get_args

from django import forms

from clarifications.core import limits
from clarifications.core.playbooks import Playbook
from clarifications.core.questions import DEFAULT_DETAILS_PROMPT, TextFormat

from .fields import Flag, Lines, Text
from .rows import Content, Row, RowList

ID_HINT = "Made from the wording if left blank. It never changes."


class ConditionRow(Row):
    noun = "condition"
    is_ordered = False

    choice = forms.ChoiceField(label="Answer")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        groups = [
            (
                question.question,
                [(_pair(question.id, c.id), f"{question.header or question.id}: {c.label}") for c in question.choices],
            )
            for question in (self.saved.questions if self.saved else ())
            if question.choices
        ]
        self.fields["choice"] = forms.ChoiceField(label="Answer", choices=[("", "Choose an answer"), *groups])


def _pair(question_id: str, choice_id: str) -> str:
    return json.dumps([question_id, choice_id])


def condition_rows(wanted: Mapping[str, Sequence[str]]) -> list[Content]:
    return [{"choice": _pair(question_id, choice_id)} for question_id, ids in wanted.items() for choice_id in ids]


def conditions_in(rows: RowList) -> dict[str, list[str]]:
    wanted: dict[str, list[str]] = {}
    for question_id, choice_id in (json.loads(row.values()["choice"]) for row in rows):
        wanted.setdefault(question_id, []).append(choice_id)
    return wanted


class ChoiceRow(Row):
    noun = "choice"

    label = Text("Label", placeholder="Label", required=True)
    id = Text("ID", ID_HINT, code=True)
    description = Text("Description", "Shown under the label.")
    details_prompt = Text("Details prompt", f"The label of the details field. If blank: “{DEFAULT_DETAILS_PROMPT}”.")
    aliases = Lines("Aliases", "Other words that mean this choice in a reply.")
    detect = Lines("Phrases in the request", "Any of these picks it without asking.", code=True)
    value: forms.Field = Text("Value", "Handed to the agent, and used in place of the label in a command.", code=True)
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


class QuestionRow(Row):
    noun = "question"
    holds = {"choices": ChoiceRow, "conditions": ConditionRow}

    question = Text("Question", required=True)
    id = Text("ID", ID_HINT, code=True)
    header = Text("Short name")
    reason = Text("Why it matters")
    question_type = forms.ChoiceField(
        label="Answered with",
        initial="choice",
        choices={"choice": "One choice", "multi_choice": "Several choices", "text": "Text"},
    )
    format = forms.ChoiceField(
        label="Format", required=False, choices={"": "Any text"} | {name: name for name in get_args(TextFormat)}
    )
    min_selections = forms.IntegerField(label="At least", required=False, min_value=0, max_value=limits.CHOICES)
    max_selections = forms.IntegerField(label="At most", required=False, min_value=1, max_value=limits.CHOICES)
    required = Flag("Required", initial=True)
    high_stakes = Flag("High stakes")
    ask = forms.ChoiceField(
        label="Ask",
        initial="when_missing",
        choices={
            "when_missing": "Whenever the request does not say",
            "when_vague": "Only if the request says nothing at all",
            "never": "Never: only detect it in the request",
        },
    )
    detect = Lines("Phrases in the request", "Each has one slot for the answer: older than {duration}.", code=True)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self["question_type"].value() == "text":
            self.lists["choices"].rows.clear()

    @classmethod
    def blank(cls, list_name: str, saved: Playbook | None) -> Row:
        row = super().blank(list_name, saved)
        choices = row.lists["choices"]
        choices.rows = [ChoiceRow.blank(choices.name, saved) for _ in range(2)]
        return row

    @staticmethod
    def outline(question: Content) -> Content:
        phrases, parent = question["detect_choices"], question["depends_on"]
        return question | {
            "choices": [choice | {"detect": phrases.get(choice["id"], [])} for choice in question["choices"]],
            "conditions": condition_rows({parent["question_id"]: parent["choice_ids"]} if parent else {}),
        }

    def content(self) -> Content:
        question = self.values()
        # The page hides the fields that do not suit the type.
        if question["question_type"] != "text":
            question["format"] = None
        if question["question_type"] != "multi_choice":
            question["min_selections"] = question["max_selections"] = None
        choices = self.identified("choices", "label")
        phrases = {choice["id"]: detect for choice in choices if (detect := choice.pop("detect"))}
        self._choice_rows = dict(zip((choice["id"] for choice in choices), self.lists["choices"], strict=True))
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
