"""Approving, editing or rejecting an action that the agent wants to take."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from .. import schemas
from ..answers import Answer
from ..faults import Fault
from ..json_values import as_text
from ..locales import _, later
from ..strict import Path
from .choice import ChoiceKind
from .data import schema_faults
from .kind import named

if TYPE_CHECKING:
    from ..questions import Choice, Question

APPROVE, EDIT, REJECT = "approve", "edit", "reject"
LABELS = {APPROVE: later("Approve"), EDIT: later("Edit"), REJECT: later("Reject")}


class Approval(ChoiceKind):
    name = "approval"
    label = "Approval"
    question_fields = ("action", "choices")
    answer_fields = ("selection", "arguments")
    example = '{"id": "approve"}'
    decisions: ClassVar[Mapping[str, str]] = {"yes": APPROVE, "no": REJECT}

    def completed(self, fields: dict[str, Any]) -> dict[str, Any]:
        """The decisions are ordinary choices, so `depends_on`, storage and insights need no rule of their own."""
        if fields.get("choices"):
            return fields
        action = fields.get("action")
        schema = action.get("schema") if isinstance(action, dict) else getattr(action, "schema", None)
        offered = [decision for decision in LABELS if decision != EDIT or schema is not None]
        return fields | {"choices": [{"id": decision, "label": LABELS[decision]} for decision in offered]}

    def contradictions(self, question: Question) -> Iterator[tuple[Path, str]]:
        if (action := question.action) is None:
            yield ("action",), 'an approval needs an "action", with its "name" and "arguments"'
            return
        # Labels of the agent's choosing could make "approve" read as its opposite.
        given = [choice.model_dump(exclude_defaults=True) for choice in question.choices]
        allowed = [[APPROVE, REJECT], list(LABELS)] if action.schema is not None else [[APPROVE, REJECT]]
        if given not in ([{"id": each, "label": LABELS[each]} for each in decisions] for decisions in allowed):
            yield ("choices",), 'an approval brings its own choices; leave "choices" out'
        if action.schema is None:
            return
        if problem := schemas.problem_with(action.schema):
            yield ("action", "schema", *problem[0]), problem[1]
        else:
            for path, _code, why in schemas.breaches(action.schema, action.arguments):
                yield ("action", "arguments", *path), f"the arguments break their schema. {why.removesuffix('.')}"

    def faults(self, question: Question, answer: Answer, at: str) -> Iterator[Fault]:
        yield from super().faults(question, answer, at)
        if answer.selection is None:
            yield Fault("missing_field", f"{at}/selection", f'{named(question)} needs a "selection".')
        elif answer.selection.id != EDIT:
            if answer.arguments is not None:
                detail = f'{named(question)}: "arguments" is sent with "edit" alone.'
                yield Fault("invalid_value", f"{at}/arguments", detail)
        elif EDIT in question.choices_by_id and question.action and question.action.schema is not None:
            if answer.arguments is None:
                yield Fault("missing_field", f"{at}/arguments", f'{named(question)}: an edit needs "arguments".')
            else:
                yield from schema_faults(question, question.action.schema, answer.arguments, f"{at}/arguments")

    def instruction(self, question: Question) -> str:
        can_edit = EDIT in question.choices_by_id
        return _("Approve, edit or reject this action.") if can_edit else _("Approve or reject this action.")

    def readers(self, question: Question) -> tuple[str, ...]:
        return "skip", "consent", "aside"

    def grants(self, answer: Answer) -> bool:
        return any(pick.id != REJECT for pick in answer.picks)

    def needs_form(self, question: Question) -> bool:
        return EDIT in question.choices_by_id

    def options(self, question: Question) -> list[Choice]:
        return []

    def shown(self, choice: Choice) -> Choice:
        return choice.model_copy(update={"label": _(choice.label)})

    def put(self, question: Question) -> str:
        """As JSON, so that no value can pose as a line of its own."""
        assert question.action
        name, arguments = as_text(question.action.name), as_text(question.action.arguments, indent=2)
        return (
            _("Action: {name}\nArguments: {arguments}", name=name, arguments=arguments) + f"\n{self.request(question)}"
        )

    def request(self, question: Question) -> str:
        editing = (
            _("To change it, choose Edit in the form.") if self.needs_form(question) else _("It cannot be edited.")
        )
        return _('Say "yes" alone to approve it as shown, or "no", with a reason if you like.') + f" {editing}"

    def describe(self, question: Question, answer: Answer) -> str:
        decision = super().describe(question, answer)
        for pick in answer.picks:
            decision = decision.replace(LABELS[pick.id], _(LABELS[pick.id]), 1)
        return (
            decision
            if answer.arguments is None
            else _("{decision}. Run with {arguments}", decision=decision, arguments=as_text(answer.arguments))
        )

    def delivered(self, question: Question, answer: Answer) -> dict[str, Any]:
        """`arguments` is what to run: the original, the edit, or null."""
        is_approved = answer.selection is not None and answer.selection.id == APPROVE
        to_run = question.action.arguments if is_approved and question.action else answer.arguments
        return answer.to_json() | {"arguments": to_run}
