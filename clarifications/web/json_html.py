"""JSON as HTML, with nothing cut and nothing hidden. Text is always in quotes, so it cannot pass for anything else."""

import re
from typing import Any

from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString

from ..core.json_values import ABSENT, as_text, is_hidden, visible
from ..core.locales import _
from ..core.strict import Path

_UNUSUAL = re.compile(r"[^\n\t -~]")


def marked(text: str) -> SafeString:
    """With each hidden character written out. Text that only spells one out gets no mark."""
    return SafeString(_UNUSUAL.sub(_mark, escape(text)))


def _mark(found: re.Match[str]) -> str:
    return f'<mark class="unseen">{visible(found[0])}</mark>' if is_hidden(found[0]) else found[0]


def json_name(name: str) -> SafeString:
    """A name with a space, a line break or punctuation in it is quoted, or it could look like two things."""
    if re.fullmatch(r"[\w.:/@$-]+", "".join(each for each in name if not is_hidden(each))):
        return marked(name)
    escaped = name.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("\t", "\\t")
    return format_html('"{}"', marked(escaped))


def json_path(path: Path) -> SafeString:
    steps = (_("item {n}", n=step + 1) if isinstance(step, int) else json_name(step) for step in path)
    return format_html_join(" › ", "<bdi>{}</bdi>", zip(steps))


def json_value(value: Any) -> SafeString:
    if value is ABSENT:
        return format_html('<span class="muted">{}</span>', _("not there"))
    if isinstance(value, str):
        return format_html('<span class="json-text">"<bdi dir="ltr">{}</bdi>"</span>', marked(value))
    if isinstance(value, dict) and value:
        pairs = ((json_name(name), json_value(inner)) for name, inner in value.items())
        return format_html('<dl class="json">{}</dl>', format_html_join("", "<div><dt>{}</dt><dd>{}</dd></div>", pairs))
    if isinstance(value, list) and value:
        return format_html('<ol class="json">{}</ol>', format_html_join("", "<li>{}</li>", zip(map(json_value, value))))
    return format_html('<span class="json-literal">{}</span>', as_text(value))
