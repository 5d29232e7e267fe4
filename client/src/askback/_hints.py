"""What the terminal and the MCP form both say about a question."""

from ._text import FORMAT_HINTS, as_json
from .models import Action, Question


def action_in_full(action: Action) -> str:
    """As JSON, in which no text can hide or pass for another argument."""
    return f"{as_json(action.name)[1:-1]} {as_json(action.arguments, indent=2)}"


def text_hint(question: Question) -> str:
    bounds = {"Minimum": question.minimum, "Maximum": question.maximum, "Unit": question.unit}
    notes = [f"{name}: {value}." for name, value in bounds.items() if value is not None]
    return " ".join([FORMAT_HINTS.get(question.format, ""), *notes]).strip()
