"""What the pages about one version share."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from accounts.access import admin_required
from clarifications.core.faults import Invalid
from clarifications.services import AnyVersion

from ..draft_saves import working_version
from ..editables import Editable, kind_of, url_of
from ..publication import ReleaseRefused, is_passed_over, releases_of

Form = TypeVar("Form", bound=forms.Form)

RELEASES_SHOWN = 8
_TABS = {"version": "Preview", "changes": "Changes"}
_SESSION_TABS = {"trial": "Playground", "replay": "Replay", "traffic": "Traffic"}


def about_a_version(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Admins only. Hands the view the version that the address names, and shows the reason for any refusal."""

    @admin_required
    @wraps(view)
    def look_up(request: HttpRequest, kind: Editable, slug: str, number: int) -> HttpResponse:
        owner = get_object_or_404(kind.owners.select_related("published", "challenger"), slug=slug)
        version = get_object_or_404(owner.versions, number=number)
        try:
            return view(request, version)
        except ReleaseRefused as refused:
            messages.error(request, str(refused))
            return redirect(url_of(version))
        except Invalid as invalid:
            # An upgrade may tighten the schema under a stored version.
            return render_tab(request, version, "version", "invalid", faults=invalid.faults)

    return look_up


def require_sessions(version: AnyVersion) -> None:
    if not kind_of(version.owner).shapes_sessions(version.owner.slug):
        raise Http404


def render_tab(request: HttpRequest, version: AnyVersion, tab: str, template: str, **context: Any) -> HttpResponse:
    owner, kind = version.owner, kind_of(version.owner)
    frame = {
        "kind": kind,
        "owner": owner,
        "version": version,
        "title": kind.title(version),
        "working": working_version(owner),
        "is_passed_over": is_passed_over(version),
        "versions": owner.versions.defer("content"),
        "releases": releases_of(owner)[:RELEASES_SHOWN],
        "tabs": (_TABS | _SESSION_TABS if kind.shapes_sessions(owner.slug) else _TABS).items(),
        "tab": tab,
    }
    return render(request, f"editor/{template}.html", frame | context)


def valid(form: Form) -> Form:
    """For a form that has no page of its own to show its errors on."""
    if not form.is_valid():
        raise ReleaseRefused(" ".join(f"{form[name].label}: {errors[0]}" for name, errors in form.errors.items()))
    return form
