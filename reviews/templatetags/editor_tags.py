"""The editor's notices and buttons, which other pages show too."""

from dataclasses import dataclass
from typing import Any

from django import template

from clarifications.core.faults import Invalid
from clarifications.llm import encoder
from clarifications.models import Playbook
from clarifications.services import AnyVersion

from ..editor.draft_saves import working_version
from ..editor.editables import PLAYBOOKS
from ..editor.publication import was_published
from ..editor.suggestions import is_covered

register = template.Library()

# The button's words, and the field that carries the text.
_SUGGESTIONS = {
    "choice": ("Add as a choice", "label"),
    "alias": ("Add as an alias", "alias"),
    "glossary": ("Add to glossary", "text"),
}


@dataclass(frozen=True)
class Working:
    version: AnyVersion
    content: Any
    is_draft: bool


@register.inclusion_tag("editor/encoder.html")
def encoder_notice() -> dict[str, bool]:
    return {"is_missing": encoder.installed() is None, "is_off": encoder.folder() is None}


@register.inclusion_tag("editor/suggestion.html", takes_context=True)
def suggest(context: template.RequestContext, what: str, slug: str, text: str, **ids: str) -> dict[str, Any]:
    """The button that turns something a respondent typed into a draft, or the version that already has it."""
    # A page has many of these for few playbooks.
    known: dict[str, Working | None] = vars(context.request).setdefault("_working_versions", {})
    if slug not in known:
        known[slug] = _working(slug)
    if (working := known[slug]) is None:
        return {}
    words, field = _SUGGESTIONS[what]
    return {
        "working": working,
        "is_covered": is_covered(working.content, text, None if what == "glossary" else ids["question_id"]),
        "address": f"draft-{what}",
        "words": words,
        "text": text,
        "fields": {"playbook": slug, field: text, **ids}.items(),
    }


def _working(slug: str) -> Working | None:
    if (playbook := Playbook.objects.filter(slug=slug, archived=False).first()) is None:
        return None
    version = working_version(playbook)
    try:
        return Working(version, PLAYBOOKS.checked(slug, version.content), not was_published(version))
    except Invalid:
        return None
