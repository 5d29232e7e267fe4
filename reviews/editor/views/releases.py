"""Publishing, rolling back, and splitting traffic."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from clarifications.services.versions import AnyVersion

from ...models.releases import Release
from .. import releasing
from ..comparison import compare
from ..forms.simple import PublishForm, SplitForm
from ..kinds import url_of
from .frame import about_a_version, render_tab, require_sessions, valid


@about_a_version
@require_POST
def publish(request: HttpRequest, version: AnyVersion) -> HttpResponse:
    replacing = valid(PublishForm(request.POST)).cleaned_data["replacing"]
    releasing.publish(version, author=request.user.get_username(), replacing=replacing)
    messages.success(request, f"Version {version.number} is published. New sessions get it; earlier ones keep theirs.")
    return redirect(url_of(version))


@about_a_version
@require_POST
def withdraw(request: HttpRequest, version: AnyVersion) -> HttpResponse:
    releasing.withdraw(version, author=request.user.get_username())
    messages.success(request, "Unpublished. No new session gets this playbook.")
    return redirect(url_of(version))


@about_a_version
@require_POST
def split(request: HttpRequest, version: AnyVersion) -> HttpResponse:
    require_sessions(version)
    share = 0 if "end" in request.POST else valid(SplitForm(request.POST)).cleaned_data["share"]
    releasing.split(version, author=request.user.get_username(), share=share)
    news = f"Version {version.number} now gets {share}% of new sessions." if share else "The split has ended."
    messages.success(request, news)
    return redirect(url_of(version, "traffic"))


@about_a_version
@require_safe
def traffic(request: HttpRequest, version: AnyVersion) -> HttpResponse:
    require_sessions(version)
    owner = version.owner
    first: AnyVersion | None = owner.published
    second = (owner.challenger or version) if version == first else version
    context: dict[str, Any] = {"candidate": second if first and second != first else None}
    if first == second:
        # Whether the published version helped, against the last one that sessions got before it.
        first = owner.versions.filter(number__lt=version.number, sessions__isnull=False).first()
    if first:
        starts = releasing.releases_of(owner).filter(action=Release.Action.SPLIT)
        since = starts.values_list("created_at", flat=True).first() if second == owner.challenger else None
        counts, contrasts = compare(first, second, since=since)
        context |= {"since": since, "contrasts": contrasts, "sides": list(zip((first, second), counts, strict=True))}
    return render_tab(request, version, "traffic", "traffic", **context)
