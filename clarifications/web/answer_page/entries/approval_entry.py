"""The action, a radio for each decision, and under Edit a form of the arguments."""

from collections.abc import Iterator
from typing import Any

from ....core.answers import Answer
from ....core.faults import Fault
from ....core.json_values import ABSENT, differences
from ....core.kinds import APPROVE, EDIT
from ....core.locales import _
from ....core.schemas import Schema
from ....services import Fields
from .choice_entry import ChoiceEntry
from .data_entry import SchemaEntry
from .entry import Error


class ApprovalEntry(ChoiceEntry, SchemaEntry):
    hint = ""

    @property
    def schema(self) -> Schema:
        return (self.question.action and self.question.action.schema) or {}

    @property
    def original(self) -> Any:
        return self.question.action.arguments if self.question.action else {}

    @property
    def can_edit(self) -> bool:
        return EDIT in self.question.choices_by_id

    @property
    def is_edit(self) -> bool:
        return self.can_edit and self.picked_ids == [EDIT]

    @property
    def is_changed(self) -> bool:
        return self.can_edit and any(differences(self.original, self.schema_form.value))

    @property
    def needs_check(self) -> bool:
        return self.is_edit

    @property
    def field_labels(self) -> list[tuple[str, str]]:
        return super().field_labels if self.can_edit else []

    def content(self) -> dict[str, Any]:
        arguments = self.schema_form.value if self.is_edit else ABSENT
        return super().content() | ({} if arguments is ABSENT else {"arguments": arguments})

    def untouched(self) -> Fields:
        return super().untouched() if self.can_edit else {}

    def cleared(self) -> Fields:
        return self.untouched()

    def fields_for(self, answer: Answer) -> Fields:
        return super().fields_for(answer) | (self.showing(answer.arguments) if self.can_edit else {})

    def filled_with(self, answer: Answer) -> Fields:
        """A decision in words leaves what was typed under Edit as it is."""
        filled = super().filled_with(answer)
        return filled if answer.arguments is not None else filled | self._edit_fields()

    def stepped(self, step: str, target: str) -> Fields:
        if step != "undo":
            return super().stepped(step, target)
        return {name: self.fields[name] for name in self.fields.keys() - self._edit_fields()} | self.untouched()

    def unreadable(self) -> Iterator[Error]:
        if self.is_edit and any(box.problem for box in self.schema_form.boxes):
            yield from self.schema_errors(self.schema_form.value)

    def left_out(self) -> Iterator[Error]:
        yield from super().left_out()
        if self.picked_ids == [APPROVE] and self.is_changed:
            problem = _("You changed the arguments, but “Approve” would run the original ones")
            yield Error(
                self.schema_form.root.name, _("{problem}. Select “Edit”, or undo your changes", problem=problem)
            )

    def explain(self, faults: list[Fault]) -> Iterator[Error]:
        at_fields = list(self.schema_errors(self.schema_form.value)) if faults and self.is_edit else []
        yield from at_fields or super().explain(faults)

    def message(self, fault: Fault) -> str:
        if fault.code == "answer_required":
            return _("Select Approve, Edit or Reject") if self.can_edit else _("Select Approve or Reject")
        return fault.detail if "/arguments" in fault.pointer else super().message(fault)

    def _edit_fields(self) -> Fields:
        own = (f"{self.name}-f", f"{self.name}-start", f"{self.name}-zone")
        return {name: values for name, values in self.fields.items() if name.startswith(own)}
