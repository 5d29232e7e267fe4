from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, path: str, label: str, unless: str | None = None) -> SafeString:
    here = context["request"].path
    is_current = here.startswith(path) and not (unless and here.startswith(unless))
    return format_html('<a href="{}" aria-current="{}">{}</a>', path, "page" if is_current else "false", label)
