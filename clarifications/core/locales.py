"""The respondent's locale, which whoever calls the core sets for a while, and Askback's words in it."""

import gettext as catalogues
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "de", "fr", "es", "ja", "ar")
FOLDER = Path(__file__).parent.parent / "locale"
TAG = r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,6}$"


@dataclass(frozen=True)
class Locale:
    """A convention that is left empty is not known, so what depends on it is asked about."""

    tag: str = "en"
    decimal: str = ""
    thousands: str = ""
    date_order: str = ""
    """Such as "dmy"."""
    months: Mapping[str, int] = field(default_factory=dict)
    write_date: Callable[[date], str] = date.isoformat

    @property
    def language(self) -> str:
        return self.tag.partition("-")[0].lower()

    @property
    def is_english(self) -> bool:
        return self.language == "en"

    def count(self, number: int) -> str:
        return f"{number:,}".replace(",", "," if self.is_english else self.thousands)

    def typed(self, format: str | None, text: str) -> str:
        """A value in its delivered spelling, as it would be typed here."""
        return text.replace(".", self.decimal or ".") if format == "number" else text

    def shown(self, format: str | None, text: str) -> str:
        if format == "date":
            with suppress(ValueError):
                return self.write_date(date.fromisoformat(text))
        return self.typed(format, text)


ENGLISH = Locale()
_current = ContextVar("locale", default=ENGLISH)
_FILLED: dict[str, tuple[str, dict[str, object]]] = {}


def current() -> Locale:
    return _current.get()


@contextmanager
def using(locale: Locale) -> Iterator[None]:
    token = _current.set(locale)
    try:
        yield
    finally:
        _current.reset(token)


def _(message: str, /, **values: object) -> str:
    """The message in the current language, with `values` in its braces."""
    message, values = _FILLED.get(message, (message, values))
    language = current().language
    text = _catalogue(language).gettext(message) if message and language in LANGUAGES[1:] else message
    return text.format(**values) if values else text


def later(message: str, /, **values: object) -> str:
    """A constant in English, which `_` translates where it is shown."""
    if not values:
        return message
    _FILLED[text := message.format(**values)] = message, values
    return text


def either(items: Iterable[str]) -> str:
    return _(" or ").join(items)


@cache
def _catalogue(language: str) -> catalogues.NullTranslations:
    return catalogues.translation("django", FOLDER, [language], fallback=True)
