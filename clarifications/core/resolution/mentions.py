"""Where a text names choices."""

from ..questions import Question
from .text import normalise


def named_choices(question: Question, text: str) -> list[str]:
    padded = f" {normalise(text)} "
    return [c.id for c in question.choices if any(f" {normalise(n)} " in padded for n in (c.id, c.label, *c.aliases))]
