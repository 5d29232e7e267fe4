"""The lists, and a version's preview and changes."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from accounts.access import admin_required
from clarifications import llm
from clarifications.core.analysis import Inquiry, Library, analyse
from clarifications.core.playbooks import Playbook
from clarifications.core.prompts import PROMPTS
from clarifications.services import AnyVersion
from clarifications.web import AnswerForm

from ..diffs import hunks
from ..draft_saves import with_working_version, working_version
from ..editables import Editable, kind_of, url_of
from ..playground import imagined_session
from .frame import about_a_version, render_tab


@dataclass(frozen=True, eq=False)
class ListItem:
    owner: Any
    version: AnyVersion
    title: str

    @property
    def url(self) -> str:
        return url_of(self.version)

    @property
    def has_draft(self) -> bool:
        return bool(self.version.pk != self.owner.published_id)

    @property
    def domain(self) -> str:
        content = self.version.content
        return str(content.get("domain") or "").casefold() if isinstance(content, dict) else ""

    def mentions(self, words: str) -> bool:
        content = self.version.content if isinstance(self.version.content, dict) else {}
        questions = (question["question"] for question in content.get("questions", ()))
        text = " ".join([self.title, self.owner.slug, self.domain, *questions]).casefold()
        return all(word in text for word in words.casefold().split())


@admin_required
@require_safe
def index(request: HttpRequest, kind: Editable) -> HttpResponse:
    owners = {
        o.working_id: o for o in with_working_version(kind).select_related("published").defer("published__content")
    }
    versions = kind.versions.filter(pk__in=owners).select_related("owner")
    entries = [ListItem(owners[version.pk], version, kind.title(version)) for version in versions]
    archived = [entry for entry in entries if getattr(entry.owner, "archived", False)]
    shown = archived if "archived" in request.GET else [entry for entry in entries if entry not in archived]
    found = [e for e in shown if e.mentions(request.GET.get("q", "")) and (e.has_draft or "drafts" not in request.GET)]
    # What is being worked on comes first.
    found.sort(key=lambda entry: (not entry.has_draft, entry.title.casefold()))
    context = {"kind": kind, "entries": found, "archived": len(archived)}
    return render(request, "editor/index.html", context | {"shelves": _shelves(found) if kind.is_playbook else None})


def _shelves(entries: list[ListItem]) -> list[tuple[str, list[tuple[str, list[ListItem]]]]]:
    """The admins' own playbooks and then the bundled ones, each by domain. Those with no domain come last."""
    shelves = []
    for name, is_own in (("Your playbooks", True), ("Came with Askback", False)):
        domains = defaultdict(list)
        for entry in entries:
            if bool(entry.version.author) == is_own:
                domains[entry.domain].append(entry)
        if domains:
            shelves.append((name, sorted(domains.items(), key=lambda group: (not group[0], group[0]))))
    return shelves


@admin_required
@require_safe
def owner(request: HttpRequest, kind: Editable, slug: str) -> HttpResponse:
    return redirect(url_of(working_version(get_object_or_404(kind.owners, slug=slug))))


@about_a_version
@require_safe
def preview(request: HttpRequest, version: AnyVersion) -> HttpResponse:
    if isinstance(version.content, str):
        pieces = re.split(r"(\{\{\s*\w+\s*\}\})", version.content)
        about = PROMPTS[version.owner.slug]
        return render_tab(
            request, version, "version", "prompt", about=about, pieces=pieces, has_model=llm.is_configured()
        )
    book = Playbook.parse(version.content)
    inquiry = Inquiry("", playbook=book.slug)
    assessment = analyse(Library([book]), inquiry)
    shown = {question.id for question in assessment.questions}
    return render_tab(
        request,
        version,
        "version",
        "playbook",
        book=book,
        glossary=book.glossary.items(),
        form=AnswerForm(imagined_session(inquiry, assessment), {}),
        unasked=[question for question in book.questions if question.id not in shown],
    )


@about_a_version
@require_safe
def changes(request: HttpRequest, version: AnyVersion) -> HttpResponse:
    """Compare a version with the one asked for, or else the published one, or else the one before it."""
    kind, published = kind_of(version.owner), version.owner.published
    earlier: AnyVersion | None
    if re.fullmatch(r"[0-9]{1,9}", number := request.GET.get("from", "")):
        earlier = get_object_or_404(kind.versions, owner=version.owner, number=number)
    elif published and published != version:
        earlier = published
    else:
        earlier = version.owner.versions.filter(number__lt=version.number).first()
    found = hunks(kind.as_text(earlier) if earlier else "", kind.as_text(version))
    return render_tab(request, version, "changes", "changes", earlier=earlier, hunks=found)
