"""One renderer for each kind of question: its fields in a modal, and the answer that they hold."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _

from ...core.faults import Fault
from ...core.json_values import differences
from ...core.kinds import APPROVE, EDIT
from ...core.questions import Choice, Question
from ...services import Snapshot
from .. import outlines
from . import blocks
from .blocks import Block, DoesNotFit, Entered
from .properties import Properties

Error = tuple[str, str]
"""A field's name, and what to say at it."""


class ModalFields(ABC):
    def __init__(self, snapshot: Snapshot, question: Question) -> None:
        self.snapshot, self.question = snapshot, question
        self.name = f"q{snapshot.questions.index(question) + 1}"
        self.given = snapshot.answers.get(question.id)
        self.required = question.required and not question.depends_on

    def shown(self) -> list[Block]:
        """All that must be read before answering."""
        question = self.question
        if question.kind.has_secret(question):
            raise DoesNotFit
        notes = [question.reason, outlines.condition_of(self.snapshot, question)]
        return [blocks.heading(question.question), *(blocks.note(each) for each in notes if each and each.strip())]

    def taps(self) -> list[Choice]:
        """The choices that are a whole answer by themselves."""
        return []

    @abstractmethod
    def fields(self) -> list[Block]: ...

    @abstractmethod
    def content(self, entered: Entered) -> dict[str, Any]:
        """The kind's fields of the answer, as the API would receive them."""

    def left_out(self, entered: Entered) -> Iterator[Error]:
        """What is entered and would not be sent."""
        return iter(())

    def explain(self, fault: Fault, entered: Entered) -> Error:
        """The fault's pointer starts within the answer."""
        return self.name, _("Enter an answer") if fault.code == "answer_required" else fault.detail

    def field(self, element: Block) -> Block:
        hint = self.question.kind.instruction(self.question)
        return blocks.field(self.name, _("Your answer"), element, required=self.required, hint=hint)


class TextFields(ModalFields):
    def fields(self) -> list[Block]:
        question = self.question
        start = self.given.text if self.given else question.initial
        initial = "" if start is None else str(start)
        if question.format in {"date", "time"}:
            picker = {"type": f"{question.format}picker"}
            return [self.field(picker | ({f"initial_{question.format}": initial} if initial else {}))]
        return [self.field(blocks.box(initial, multiline=not question.format))]

    def content(self, entered: Entered) -> dict[str, Any]:
        return {"text": entered.text(self.name) or None}

    def explain(self, fault: Fault, entered: Entered) -> Error:
        if fault.code in {"invalid_format", "out_of_range"}:
            return self.name, self.question.kind.instruction(self.question)
        return super().explain(fault, entered)


class ChoiceFields(ModalFields):
    def shown(self) -> list[Block]:
        shown, choices = super().shown(), self.question.choices
        if not self.question.action:
            shown.append(blocks.paragraph("\n".join(f"• {outlines.choice_line(self.question, c)}" for c in choices)))
        return shown + [blocks.code(f"{each.label}\n\n{each.preview}") for each in choices if each.preview]

    @property
    def labels(self) -> list[str]:
        return [outlines.label_of(self.question, choice) for choice in self.question.choices]

    @property
    def given_positions(self) -> list[int]:
        ids = list(self.question.choices_by_id)
        return [ids.index(pick.id) for pick in self.given.picks] if self.given else []

    def details_name(self, position: int) -> str:
        return f"{self.name}-details-{position}"

    def details_fields(self) -> Iterator[Block]:
        given = {pick.id: pick.details for pick in self.given.picks} if self.given else {}
        for position, choice in enumerate(self.question.choices):
            if choice.needs_details or given.get(choice.id):
                label = f"{choice.label}: {choice.details_prompt or _('Please give details')}"
                element = blocks.box(given.get(choice.id) or "", multiline=True)
                yield blocks.field(self.details_name(position), label, element, required=False)

    def positions(self, entered: Entered) -> list[int]:
        return entered.positions(self.name)

    def picks(self, entered: Entered) -> list[dict[str, Any]]:
        return [
            {"id": self.question.choices[n].id, "details": entered.text(self.details_name(n)) or None}
            for n in self.positions(entered)
        ]

    def content(self, entered: Entered) -> dict[str, Any]:
        return {"selections": self.picks(entered) or None}

    def left_out(self, entered: Entered) -> Iterator[Error]:
        for position in set(range(len(self.question.choices))) - set(self.positions(entered)):
            if entered.text(self.details_name(position)):
                yield self.details_name(position), _("Select this option, or clear the text")

    def explain(self, fault: Fault, entered: Entered) -> Error:
        if fault.code == "details_required":
            index = fault.pointer.split("/")[2]
            return self.details_name(self.positions(entered)[int(index) if index.isdecimal() else 0]), _("Add details")
        return super().explain(fault, entered)


class SingleChoiceFields(ChoiceFields):
    def taps(self) -> list[Choice]:
        return [choice for choice in self.question.choices if not choice.needs_details]

    def fields(self) -> list[Block]:
        element = blocks.menu(self.labels, self.given_positions, clearable=not self.required)
        return [self.field(element), *self.details_fields()]

    def content(self, entered: Entered) -> dict[str, Any]:
        return {"selection": next(iter(self.picks(entered)), None)}


class MultiChoiceFields(ChoiceFields):
    def fields(self) -> list[Block]:
        return [self.field(blocks.menu(self.labels, self.given_positions, several=True)), *self.details_fields()]


class RankingFields(ChoiceFields):
    @property
    def places(self) -> list[str]:
        count = min(len(self.question.choices), self.question.max_selections or blocks.OPTIONS)
        return [self.name, *(f"{self.name}-place-{n}" for n in range(2, count + 1))]

    def fields(self) -> list[Block]:
        menus = [
            blocks.field(
                name,
                _("Place %(number)d") % {"number": n + 1},
                blocks.menu(self.labels, self.given_positions[n : n + 1]),
                required=self.required and not n,
            )
            for n, name in enumerate(self.places)
        ]
        return [*menus, *self.details_fields()]

    def positions(self, entered: Entered) -> list[int]:
        return [position for name in self.places for position in entered.positions(name)]

    def explain(self, fault: Fault, entered: Entered) -> Error:
        if fault.code == "duplicate":
            filled = [name for name in self.places if entered.positions(name)]
            return filled[int(fault.pointer.split("/")[2])], _("This already has a place")
        return super().explain(fault, entered)


class ApprovalFields(SingleChoiceFields):
    @cached_property
    def arguments(self) -> Properties | None:
        """None if they cannot be edited here. Approve and Reject are still offered."""
        action = self.question.action
        if not action or EDIT not in self.question.choices_by_id:
            return None
        try:
            arguments = Properties(self.name, action.schema or {}, action.arguments, required=False)
            arguments.blocks()
        except DoesNotFit:
            return None
        return arguments

    def shown(self) -> list[Block]:
        return [*super().shown(), blocks.code(outlines.action_text(self.question))]

    def taps(self) -> list[Choice]:
        return [choice for choice in self.question.choices if choice.id != EDIT]

    def fields(self) -> list[Block]:
        element = blocks.menu(self.labels, self.given_positions, clearable=not self.required)
        said = blocks.box((self.given and self.given.selection and self.given.selection.details) or "", multiline=True)
        fields = [self.field(element), blocks.field(f"{self.name}-note", _("Note"), said, required=False)]
        if self.arguments:
            fields += [blocks.note(_("To change the arguments below, select Edit.")), *self.arguments.blocks()]
        return fields

    def content(self, entered: Entered) -> dict[str, Any]:
        if not (decision := self._decision(entered)):
            return {}
        content: dict[str, Any] = {"selection": {"id": decision, "details": entered.text(f"{self.name}-note") or None}}
        return content | ({"arguments": self.arguments.read(entered)} if self.arguments and decision == EDIT else {})

    def left_out(self, entered: Entered) -> Iterator[Error]:
        decision, arguments = self._decision(entered), self.arguments
        if decision == EDIT and not arguments:
            yield self.name, _("These arguments can only be edited on the page")
        elif decision == APPROVE and arguments and any(differences(arguments.start, arguments.read(entered))):
            yield self.name, _("You changed the arguments. Select Edit, or undo your changes")

    def explain(self, fault: Fault, entered: Entered) -> Error:
        if self.arguments and fault.pointer.startswith("/arguments"):
            return self.arguments.field_at(fault.pointer.removeprefix("/arguments")), fault.detail
        return super().explain(fault, entered)

    def _decision(self, entered: Entered) -> str:
        return next((pick["id"] for pick in self.picks(entered)), "")


class ObjectFields(ModalFields):
    @cached_property
    def properties(self) -> Properties:
        start = self.given.data if self.given else self.question.initial
        return Properties(self.name, self.question.schema or {}, start, required=self.required)

    def fields(self) -> list[Block]:
        return self.properties.blocks()

    def content(self, entered: Entered) -> dict[str, Any]:
        data = self.properties.read(entered)
        return {"data": data if data or self.question.required else None}

    def explain(self, fault: Fault, entered: Entered) -> Error:
        return self.properties.field_at(fault.pointer.removeprefix("/data")), fault.detail


class PageOnly(ModalFields):
    """For a file, and any other kind with no renderer. The renderer of a kind that it extends might omit a field."""

    def fields(self) -> list[Block]:
        raise DoesNotFit

    def content(self, entered: Entered) -> dict[str, Any]:
        raise DoesNotFit


RENDERERS: dict[str, type[ModalFields]] = {
    "text": TextFields,
    "choice": SingleChoiceFields,
    "multi_choice": MultiChoiceFields,
    "approval": ApprovalFields,
    "object": ObjectFields,
    "ranking": RankingFields,
}
