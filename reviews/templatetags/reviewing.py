from django import template

from .. import wording

register = template.Library()

register.filter(wording.duration)
register.filter(wording.percent)


@register.filter
def in_words(code: str | None) -> str:
    return wording.in_words(code or "")
