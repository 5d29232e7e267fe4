"""The values that a result template sees, and the filters that it may apply to them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from ..shell import Shell, quote, quote_path
from . import sizes
from .file_names import typed_path

Use = Literal["word", "text", "string", "path", "glob"]


@dataclass(frozen=True)
class TemplateValue:
    """An answer, a constant, or something made from them. With no items it is false."""

    items: tuple[str, ...] = ()
    question_id: str = ""
    choice_ids: tuple[str, ...] = ()
    use: Use = "word"
    separator: str | None = None

    def written(self, shell: Shell | None) -> str:
        """For a shell, each item is exactly one word. Raises ValueError, naming what was needed."""
        if shell is None:
            return (self.separator or ", ").join(self.items)
        if not self.items:
            raise ValueError("an answer")
        return (self.separator or (", " if shell == "powershell" else " ")).join(
            self._word(item, shell) for item in self.items
        )

    def _word(self, item: str, shell: Shell) -> str:
        if self.use in {"path", "glob"}:
            return quote_path(item, shell, globs=self.use == "glob")
        if self.use == "word" and item.startswith("-"):
            raise ValueError("a value that does not start with a dash, which would be read as an option")
        return quote(item, shell, always=self.use == "string" or item.startswith("-"))


class Unsupported(Exception):
    """The template has no right command for these answers. It holds the reason."""


def _unsupported(value: TemplateValue) -> TemplateValue:
    raise Unsupported(" ".join(value.items))


def _each(convert: Callable[[str], object], use: Use | None = None) -> Callable[[TemplateValue], TemplateValue]:
    def apply(value: TemplateValue) -> TemplateValue:
        items = tuple(str(new) for item in value.items if (new := convert(item)) is not None)
        return replace(value, items=items, use=use or value.use)

    return apply


def _matching(pattern: str, needed: str) -> Callable[[str], str]:
    def check(text: str) -> str:
        match = re.fullmatch(pattern, text.strip(), re.ASCII)
        if not match:
            raise ValueError(needed)
        return match[1]

    return check


def _whole_days(text: str) -> int | None:
    days, rest = divmod(sizes.to_minutes(text), sizes.MINUTES_A_DAY)
    return None if rest else days


def _find_size(text: str) -> str:
    size = sizes.to_bytes(text)
    units = (("G", 1 << 30), ("M", 1 << 20), ("k", 1 << 10), ("c", 1))
    return next(f"{size // unit}{letter}" for letter, unit in units if size % unit == 0)


def _lines(value: TemplateValue) -> TemplateValue:
    lines = (line.strip() for item in value.items for line in item.splitlines())
    return replace(value, items=tuple(filter(None, lines)))


def _several(value: TemplateValue) -> TemplateValue:
    return value if len(_lines(value).items) > 1 else TemplateValue()


def _wildcards(value: TemplateValue) -> TemplateValue:
    return value if any(re.search(r"[*?]", item) for item in value.items) else TemplateValue()


def _path(text: str) -> str:
    if "\n" in text:
        raise ValueError("a single path")
    return typed_path(text)


def _literally(name: str) -> str:
    """As a pattern, for find and for PowerShell's -like, with its brackets as they stand."""
    return name.replace("[", "[[]")


def _pattern(name: str) -> str:
    """ "report[1].txt" is a name, but the brackets in "[0-9]*.log" are a range."""
    return name if re.search(r"[*?]", name) else _literally(name)


def _either_pattern(value: TemplateValue) -> TemplateValue:
    """Two patterns, with brackets as literal and as a range, so that an exclusion holds whichever was meant."""
    readings = (reading for item in value.items for reading in (_literally(item.rstrip("/")), item.rstrip("/")))
    return replace(value, items=tuple(dict.fromkeys(readings)), use="string")


def _join(value: TemplateValue, separator: str) -> TemplateValue:
    return replace(value, separator=separator)


def _wrap(value: TemplateValue, before: str, after: str) -> TemplateValue:
    return _each(lambda item: before + item + after)(value)


def _ending(value: TemplateValue, ending: str) -> TemplateValue:
    return _each(lambda item: item if item.lower().endswith(ending) else None)(value)


FILTERS: dict[str, Callable[..., TemplateValue]] = {
    "text": _each(str, "text"),
    "path": _each(_path, "path"),
    "glob": _each(_path, "glob"),
    "string": _each(str, "string"),
    "ending": _ending,
    "digits": _each(lambda text: text if text.isascii() and text.isdigit() else None),
    "remote": _each(_matching(r"((?:\w[\w.-]*@)?\w[\w.-]*:[\w./~-]*)", "a place such as user@example.com:/srv")),
    "lines": _lines,
    "several": _several,
    "wildcards": _wildcards,
    "brackets": _each(lambda text: text if re.search(r"[][`]", text) else None),
    "pattern": _each(_pattern, "text"),
    "spared": _either_pattern,
    "entry": _each(lambda text: text.rstrip("/\\") or text),
    "unsupported": _unsupported,
    "join": _join,
    "wrap": _wrap,
    "number": _each(_matching(r"0*([0-9]{1,9})", "a whole number, such as 10")),
    "identifier": _each(_matching(r"\$?([A-Za-z_]\w*)", "a name of letters, digits and underscores")),
    "host": _each(_matching(r"((?:\w[\w.-]*@)?[\w:][\w.:-]*)", "a host name or address, such as example.com")),
    "mode": _each(_matching(r"([0-7]{3,4}|[ugoa]*[-+=][rwxXst]+(?:,[ugoa]*[-+=][rwxXst]*)*)", "a mode, such as 644")),
    "extension": _each(_matching(r"\*?\.?(\w[\w.+-]*)", "a file extension, such as pdf")),
    "bytes": _each(sizes.to_bytes),
    "size": _each(_find_size),
    "minutes": _each(sizes.to_minutes),
    "days": _each(_whole_days),
    "date": _each(sizes.to_date),
    "sed_pattern": _each(lambda text: re.sub(r"[][\\/.*^$]", r"\\\g<0>", _one_line(text))),
    "sed_replacement": _each(lambda text: re.sub(r"[\\/&]", r"\\\g<0>", _one_line(text))),
}
ARGUMENTS = {"ending": 1, "join": 1, "wrap": 2}


def _one_line(text: str) -> str:
    if "\n" in text:
        raise ValueError("a single line")
    return text
