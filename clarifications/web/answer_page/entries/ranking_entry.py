"""A box for each choice's place. The boxes start empty, so the order first shown is no answer."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from ....core.answers import Answer
from ....core.faults import Fault
from ....core.language import plain_digits
from ....core.locales import _
from ....services import Fields
from .choice_entry import OptionsEntry
from .entry import Error, Option


class RankingEntry(OptionsEntry):
    @cached_property
    def typed_places(self) -> dict[str, str]:
        """The place typed beside each choice, by choice ID."""
        return {choice.id: self.typed(self._place_name(n)) for n, choice in enumerate(self.question.choices, 1)}

    @cached_property
    def places(self) -> dict[str, int]:
        numbers = {str(number): number for number in range(1, len(self.question.choices) + 1)}
        return {
            key: numbers[place] for key, text in self.typed_places.items() if (place := plain_digits(text)) in numbers
        }

    @property
    def picked_ids(self) -> list[str]:
        return sorted(self.places, key=self.places.__getitem__)

    @property
    def rows(self) -> list[tuple[Option, str]]:
        """Each option with its place as typed, those that have one first."""
        ordered = sorted(self.options, key=lambda option: self.places.get(option.choice.id, len(self.options) + 1))
        return [(option, self.typed_places[option.choice.id]) for option in ordered]

    @property
    def first_field_id(self) -> str:
        return self.rows[0][0].id

    @property
    def field_labels(self) -> list[tuple[str, str]]:
        return [(self._place_name(option.position), option.choice.label) for option in self.options]

    def fields_for(self, answer: Answer) -> Fields:
        positions = {choice.id: n for n, choice in enumerate(self.question.choices, 1)}
        places = {self._place_name(positions[pick.id]): [str(place)] for place, pick in enumerate(answer.picks, 1)}
        return places | self.details_for(answer)

    def shows(self, answer: Answer) -> bool:
        return self.picked_ids == [pick.id for pick in answer.picks]

    def unreadable(self) -> Iterator[Error]:
        for option, text in self.rows:
            if text and not option.picked:
                yield Error(
                    self.first_field_id,
                    _("Give {named} a place from 1 to {count}", named=option.named, count=len(self.options)),
                )
        for place, count in Counter(self.places.values()).items():
            if count > 1:
                yield Error(self.first_field_id, _("Place {place} is given more than once", place=place))

    def message(self, fault: Fault) -> str:
        fewest = self.question.kind.fewest(self.question)
        return {
            "answer_required": _("Give the options their places, starting from 1"),
            "too_few_selections": _("Give a place to all {fewest}", fewest=fewest)
            if fewest == len(self.options)
            else _("Give a place to at least {fewest}", fewest=fewest),
            "too_many_selections": _("Give a place to no more than {most}", most=self.question.max_selections),
        }.get(fault.code) or super().message(fault)

    def _place_name(self, position: int) -> str:
        return f"{self.name}-place-{position}"
