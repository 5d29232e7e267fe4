"""Speaking a language: in Django and in the core at once, with Django's formats for dates and numbers."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from datetime import date
from functools import lru_cache, partial

from django.conf import settings
from django.utils import formats, translation
from django.utils.dates import MONTHS

from .core.locales import ENGLISH, LANGUAGES, Locale, current, using


@contextmanager
def speaking(tag: str) -> Iterator[None]:
    """An empty tag leaves the language as it is. One with no catalogue gives English words, but its own formats."""
    locale = locale_for(tag) if tag else current()
    language = _page_language(locale)
    with using(locale), nullcontext() if translation.get_language() == language else translation.override(language):
        yield


def _page_language(locale: Locale) -> str:
    return locale.language if locale.language in LANGUAGES[1:] else settings.LANGUAGE_CODE


@lru_cache(maxsize=256)
def locale_for(tag: str) -> Locale:
    bare = Locale(tag)
    if bare.is_english:
        return ENGLISH
    try:
        known = translation.get_supported_language_variant(tag.lower())
    except LookupError:
        return bare
    with translation.override(known):
        months = {str(name).casefold(): number for number, name in MONTHS.items()}
    # Django has formats for more regions than it has words for, such as de-CH.
    modules = list(formats.iter_format_modules(tag.lower()))

    def convention(name: str) -> str:
        return next((getattr(module, name) for module in modules if hasattr(module, name)), "")

    fields = {"d": "d", "j": "d", "m": "m", "n": "m", "M": "m", "Y": "y", "y": "y"}
    order = "".join(fields.get(letter, "") for letter in convention("SHORT_DATE_FORMAT"))
    # Which of "," and "." is the decimal mark differs among the countries that write Arabic or Spanish.
    varies = bare.language == "ar" or (
        bare.language == "es" and "-" in tag and tag.lower() != "es-es" and not modules[1:]
    )
    marks = ("", "") if varies else (convention("DECIMAL_SEPARATOR"), convention("THOUSAND_SEPARATOR"))
    return Locale(tag, *marks, order if len(order) == 3 else "", months, partial(_write_date, known))


def _write_date(language: str, day: date) -> str:
    with translation.override(language):
        return formats.date_format(day)
