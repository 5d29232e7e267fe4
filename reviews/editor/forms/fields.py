"""Fields that can tell an edit from what a browser does to any text on its way through a form."""

import json
import re
from typing import Any

from django import forms


class ExactText(forms.CharField):
    def __init__(
        self, label: str, hint: str = "", *, rows: int = 0, code: bool = False, placeholder: str = "", **options: Any
    ) -> None:
        attrs = {"class": "code", "spellcheck": "false"} if code else {"dir": "auto"}
        if placeholder:
            attrs["placeholder"] = placeholder
        widget = forms.Textarea(attrs | {"rows": str(rows)}) if rows else forms.TextInput(attrs)
        super().__init__(label=label, help_text=hint, widget=widget, **{"required": False, **options})

    def to_python(self, value: Any) -> Any:
        return re.sub(r"\r\n?", "\n", super().to_python(value) or "")

    def has_changed(self, initial: Any, data: Any) -> bool:
        return not self.disabled and bool(self.to_python(self.prepare_value(initial)) != self.to_python(data))


class Lines(ExactText):
    """A list, one item to a line."""

    def __init__(self, label: str, hint: str, **options: Any) -> None:
        super().__init__(label, f"{hint} One to a line.", **{"rows": 2, **options})

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def to_python(self, value: Any) -> Any:
        return [item for line in super().to_python(value).split("\n") if (item := line.strip())]


class TemplateText(ExactText):
    """Spaces at either end count, since one template may be included in another."""

    def __init__(self, label: str, hint: str = "", **options: Any) -> None:
        super().__init__(label, hint, **{"rows": 2, "code": True, "strip": False, **options})


class Bound(ExactText):
    """A number, or else a date or time as text."""

    def clean(self, value: Any) -> Any:
        text = super().clean(value)
        return json.loads(text) if re.fullmatch(r"-?(0|[1-9][0-9]{0,30})(\.[0-9]+)?", text) else text


class Commas(ExactText):
    """Text with commas, which an imported playbook may hold as a list."""

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value


class Flag(forms.BooleanField):
    def __init__(self, label: str, hint: str = "", **options: Any) -> None:
        super().__init__(label=label, help_text=hint, required=False, **options)
