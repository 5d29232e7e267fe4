from html import escape

from django import template
from django.forms import BoundField
from django.forms.utils import flatatt
from django.utils.html import format_html
from django.utils.safestring import SafeString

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


@register.filter
def as_select(field: BoundField) -> str:
    """Django's widget renders two templates for each option, which was most of the time that a list took."""
    chosen = field.value() or ""
    options = "".join(
        f'<option value="{escape(str(value))}"{" selected" * (str(value) == chosen)}>{escape(str(label))}</option>'
        for value, label in field.field.choices  # type: ignore[attr-defined]
    )
    attributes = flatatt(field.build_widget_attrs({"name": field.html_name, "id": field.auto_id}))
    return format_html("<select{}>{}</select>", attributes, SafeString(options))
