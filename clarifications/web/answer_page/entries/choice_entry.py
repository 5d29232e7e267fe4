"""Radios and checkboxes, each with a field for its details."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from ....core.answers import Answer
from ....core.faults import Fault
from ....core.locales import _
from ....services import Fields
from .entry import Entry, Error, Option


class OptionsEntry(Entry):
    """What the kinds with choices share."""

    @property
    def picked_ids(self) -> list[str]:
        return self.fields.get(self.name, [])

    @cached_property
    def options(self) -> list[Option]:
        picked = set(self.picked_ids)
        return [
            Option(choice, n, f"{self.name}-{n}", name := self._details_name(n), choice.id in picked, self.typed(name))
            for n, choice in enumerate(map(self.question.kind.shown, self.question.choices), 1)
        ]

    @property
    def first_field_id(self) -> str:
        return self.options[0].id

    @property
    def picks(self) -> list[dict[str, Any]]:
        details = {option.choice.id: option.details for option in self.options}
        return [{"id": key, "details": details.get(key)} for key in self.picked_ids]

    def content(self) -> dict[str, Any]:
        return {"selections": self.picks or None}

    def fields_for(self, answer: Answer) -> Fields:
        return {self.name: [pick.id for pick in answer.picks], **self.details_for(answer)}

    def details_for(self, answer: Answer) -> Fields:
        positions = {choice.id: n for n, choice in enumerate(self.question.choices, 1)}
        return {self._details_name(positions[pick.id]): [pick.details] for pick in answer.picks if pick.details}

    def shows(self, answer: Answer) -> bool:
        return set(self.picked_ids) == {pick.id for pick in answer.picks}

    def filled_with(self, answer: Answer) -> Fields:
        """As with a click, text typed under an option stays."""
        typed = {option.details_name: [option.details] for option in self.options if option.details}
        return typed | self.fields_for(answer)

    def left_out(self) -> Iterator[Error]:
        for option in self.options:
            if option.details and not option.picked:
                yield Error(
                    option.details_name,
                    _(
                        "You wrote something under {named}, but it is not selected. Select it or clear the text",
                        named=option.named,
                    ),
                )

    def explain(self, faults: list[Fault]) -> Iterator[Error]:
        yield from super().explain([fault for fault in faults if fault.code != "details_required"])
        for option in self.options if any(fault.code == "details_required" for fault in faults) else ():
            if option.picked and option.choice.needs_details and not option.details:
                yield Error(option.details_name, _("Add details for {named}", named=option.named))

    def message(self, fault: Fault) -> str:
        if fault.code in {"too_long", "invalid_character"}:
            return super().message(fault)
        alone = next((option.named for option in self.options if option.picked and option.choice.exclusive), "")
        return {
            "answer_required": _("Select an answer"),
            "exclusive_choice": _("{alone} cannot be selected with other options", alone=alone),
            "too_few_selections": _("Select at least {fewest} options", fewest=self.question.min_selections),
            "too_many_selections": _("Select no more than {most}", most=self.question.max_selections),
        }.get(fault.code, _("That is not among the options on offer. Select again"))

    def _details_name(self, position: int) -> str:
        return f"{self.name}-details-{position}"


class ChoiceEntry(OptionsEntry):
    def content(self) -> dict[str, Any]:
        picks = self.picks
        return {"selection": picks[0] if len(picks) == 1 else picks or None}


class MultiChoiceEntry(OptionsEntry):
    @property
    def hint(self) -> str:
        fewest, most = self.question.min_selections or 0, self.question.max_selections
        if fewest > 1:
            return (
                _("Select at least {fewest} and up to {most}.", fewest=fewest, most=most)
                if most
                else _("Select at least {fewest}.", fewest=fewest)
            )
        return _("Select up to {most}.", most=most) if most else _("Select all that apply.")
