"""A form that holds lists of further forms, to any depth.

Each row posts its key under the list's name, so the order of the keys is the order of the rows. A row from the saved
version has its position there as its key, and so finds its original however it was moved. A field that was not
edited keeps its original value exactly, and an ID cannot be edited at all.
"""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict

from ..ids import new_id
from .fields import ExactText

Content = dict[str, Any]


@dataclass
class RowList:
    name: str
    row_class: type["Row"]
    rows: list["Row"]
    is_in_use: bool = True
    """A list that is not in use is neither checked nor saved, but stays on the page in case it is wanted again."""

    def __iter__(self) -> Iterator["Row"]:
        return iter(self.rows if self.is_in_use else ())

    @property
    def noun(self) -> str:
        return self.row_class.noun


class Row(forms.Form):
    noun: ClassVar[str] = ""
    holds: ClassVar[dict[str, type["Row"]]] = {}
    is_ordered: ClassVar[bool] = True
    key_field: ClassVar[str] = ""
    """For a row that is an entry of a mapping: the field that holds its key."""
    use_required_attribute = False

    def __init__(self, data: QueryDict | None, original: Content | None, list_name: str = "", key: str = "") -> None:
        super().__init__(data, initial=original, prefix=f"{list_name}-{key}" if key else None, label_suffix="")
        self.list_name, self.key, self.is_new = list_name, key, original is None
        self.lists = {name: self._read_list(name, data) for name in self.holds}
        if "id" in self.fields:
            self.fields["id"].disabled = not self.is_new
        for name, field in self.fields.items():
            # A one-line input would drop the line breaks.
            if type(field) is ExactText and "\n" in str(self.initial.get(name)):
                field.widget = forms.Textarea(field.widget.attrs | {"rows": 2})

    @classmethod
    def blank(cls, list_name: str) -> "Row":
        return cls(None, None, list_name, key=f"n{secrets.token_hex(4)}")

    def _read_list(self, name: str, data: QueryDict | None) -> RowList:
        list_name, row_class = self.add_prefix(name), self.holds[name]
        originals = {str(position): item for position, item in enumerate(self.initial.get(name, ()))}
        keys = originals if data is None else dict.fromkeys(filter(str.isalnum, data.getlist(list_name)))
        rows = [row_class(data, originals.get(key), list_name, key) for key in keys]
        return RowList(list_name, row_class, [row for row in rows if not row.is_untouched])

    @property
    def template(self) -> str:
        return f"editor/rows/{self.noun}.html"

    @property
    def is_untouched(self) -> bool:
        """Added, and then left blank."""
        return self.is_new and not self.has_changed() and not any(rows.rows for rows in self.lists.values())

    def walk(self) -> Iterator["Row"]:
        yield self
        for rows in self.lists.values():
            for row in rows:
                yield from row.walk()

    @property
    def has_errors(self) -> bool:
        return any(row.errors for row in self.walk())

    def values(self) -> Content:
        """This row's own fields. A blank one is None, which the schema reads as absent."""
        edited = {name: None if value == "" else value for name, value in self.cleaned_data.items()}
        return edited | {n: self.initial[n] for n in self.fields if n in self.initial and n not in self.changed_data}

    def content(self) -> Content:
        return self.values()

    def identify(self, name: str, *wordings: str) -> None:
        """Give an ID to each new row of a list. That of a row just removed is not handed on."""
        items = [row.values() for row in self.lists[name]]
        taken = {item["id"] for item in [*items, *self.initial.get(name, ())]}
        for row, item in zip(self.lists[name], items, strict=True):
            if item["id"] is None:
                wording = next(item[field] for field in wordings if item[field])
                row.cleaned_data["id"] = new_id(wording, taken, fallback=row.noun)
                taken.add(row.cleaned_data["id"])

    def mapping(self, name: str, value_field: str) -> dict[str, str]:
        entries: dict[str, str] = {}
        for row in self.lists[name]:
            values = row.values()
            if (key := values[row.key_field]) in entries:
                row.add_error(row.key_field, f"“{key}” is listed twice.")
            entries[key] = values[value_field] or ""
        return entries

    def report(self, path: Sequence[str], message: str) -> None:
        """Show one of the schema's faults at the field that it is about."""
        name, step = [*path, "", ""][:2]
        for position, row in enumerate(self.lists.get(name, ())):
            if step == (row.cleaned_data.get(row.key_field) if row.key_field else str(position)):
                return row.report(path[2:], message)
        return self.add_error(name if name in self.fields else None, message)
