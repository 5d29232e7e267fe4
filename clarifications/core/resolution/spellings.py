"""Everyday spellings."""

from datetime import date

from ..formats import FORMATS
from ..questions import TextFormat


def read_format(format: TextFormat, text: str, today: date | None = None) -> list[str]:
    """Every canonical reading of the text: none if it is unreadable, several if it is ambiguous."""
    return [text.strip()] if FORMATS[format].accepts(text.strip()) else []
