from django import template

from clarifications.core import json_values
from clarifications.core.questions import Question

from .. import display

register = template.Library()

register.filter(display.duration)
register.filter(display.percent)
register.filter(json_values.visible)


@register.filter
def instruction_for(question: Question) -> str:
    return question.kind.instruction(question)


@register.filter
def as_json(value: object) -> str:
    return json_values.as_text(value, indent=2)


@register.filter
def in_words(code: str | None) -> str:
    return display.in_words(code or "")
