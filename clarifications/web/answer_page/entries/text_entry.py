"""A box for free text, a line for a format, or a masked line for a secret."""

from functools import cached_property
from typing import Any

from ....core.answers import Answer
from ....core.faults import Fault
from ....core.formats import FORMATS
from ....core.locales import _, current, either
from ....services import Fields
from ..seals import secret_in
from ..typed_values import TypedValue, read, zone_in
from .entry import Entry, Error


class TextEntry(Entry):
    is_one_field = True

    @property
    def text(self) -> str:
        return self.typed(self.name)

    @property
    def first_field_id(self) -> str:
        return next(iter(self.secret_names), super().first_field_id)

    @property
    def secret_names(self) -> list[str]:
        return [f"{self.name}-secret"] if self.question.kind.has_secret(self.question) else []

    @property
    def can_clear(self) -> bool:
        return super().can_clear and self.holds_secrets

    @property
    def is_filled(self) -> bool:
        return super().is_filled and bool(self.text or self.holds_secrets)

    @property
    def hint(self) -> str:
        """The zone is chosen beside the field, so no offset need be typed."""
        with_offset = _(FORMATS["datetime"].description)
        return super().hint.replace(with_offset, _("a date and time, such as 2027-03-31 14:30"))

    @property
    def settled_text(self) -> str:
        """The reading that the person accepted. It is not parsed again, or "1.125" would stay ambiguous for ever."""
        return self.typed(f"{self.name}-settled")

    @cached_property
    def reading(self) -> TypedValue:
        if not self.question.format or self.text in {"", self.settled_text}:
            return TypedValue(self.text)
        return read(self.question, self.text, zone_in(self.fields, self.name))

    @property
    def doubts(self) -> list[str]:
        return self.reading.doubts

    def content(self) -> dict[str, Any]:
        for name in self.secret_names:
            return {"text": secret_in(self.fields, name) or (self.committed and self.committed.text)}
        return {"text": self.reading.text}

    def untouched(self) -> Fields:
        return {} if self.question.initial is None else self._showing(str(self.question.initial))

    def fields_for(self, answer: Answer) -> Fields:
        return {} if self.secret_names else self._showing(answer.text or "")

    def stepped(self, step: str, target: str) -> Fields:
        return self.fields | self._showing(target) if step == "use" else self.fields

    def shows(self, answer: Answer) -> bool:
        return self.text == self._as_typed(answer.text or "") and answer.text is not None

    def unreadable(self) -> list[Error]:
        message = _(
            "That could mean {readings}. Confirm it, or enter what you mean",
            readings=either(map(self._as_typed, self.doubts)),
        )
        return [Error(self.first_field_id, message)] if self.doubts else []

    def message(self, fault: Fault) -> str:
        is_of_format = fault.code in {"invalid_format", "out_of_range"}
        return self.hint.removesuffix(".") if is_of_format else super().message(fault)

    def _as_typed(self, text: str) -> str:
        return current().typed(self.question.format, text)

    def _showing(self, text: str) -> Fields:
        if self._as_typed(text) != text:
            return {self.name: [self._as_typed(text)]}
        return {self.name: [text]} | ({f"{self.name}-settled": [text]} if self.question.format else {})
