"""Splitting traffic, and comparing the sessions of two versions."""

from typing import Any

from django.contrib import messages
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from clarifications.models import Session
from clarifications.services import AnyVersion

from ...filter_links import sessions_link
from ...sight import Sight, sight_of
from .. import publication
from ..comparison import compare, sessions_of
from ..editables import kind_of, url_of
from ..forms.flat_forms import SplitForm
from ..splits import Split, splits_of
from .frame import about_a_version, render_tab, require_sessions, valid


@about_a_version
@require_POST
def split(request: HttpRequest, version: AnyVersion) -> HttpResponse:
    require_sessions(version)
    share = 0 if "end" in request.POST else valid(SplitForm(request.POST)).cleaned_data["share"]
    publication.split(version, author=request.user.get_username(), share=share)
    news = f"Version {version.number} now gets {share}% of new sessions." if share else "The split has ended."
    messages.success(request, news)
    latest = next((f"?split={each.key}" for each in splits_of(version.owner)), "")
    return redirect(url_of(version, "traffic") + latest)


@about_a_version
@require_safe
def traffic(request: HttpRequest, version: AnyVersion) -> HttpResponse:
    require_sessions(version)
    owner, sight = version.owner, sight_of(request)
    first: AnyVersion | None = owner.published
    second = (owner.challenger or version) if version == first else version
    candidate = second if first and second != first else None
    if first == second:
        # Whether the published version helped, against the last one that sessions got before it.
        used = sight.of(Session).filter(**{kind_of(owner).field: OuterRef("pk")})
        first = owner.versions.filter(Exists(used), number__lt=version.number).first()
    splits = [each for each in splits_of(owner) if version in (each.published, each.challenger)]
    shown = _split_shown(sight, splits, request.GET.get("split"))
    context: dict[str, Any] = {"candidate": candidate, "splits": splits, "shown": shown, "has_totals": bool(first)}
    if shown:
        first, second = shown.published, shown.challenger
    if first:
        counts, context["contrasts"] = compare(sight, first, second, shown)
        context["sides"] = [(side, n, _link(side, shown)) for side, n in zip((first, second), counts, strict=True)]
    return render_tab(request, version, "traffic", "traffic", **context)


def _split_shown(sight: Sight, splits: list[Split], key: str | None) -> Split | None:
    """The split that was asked for, or else the latest one that is running or had a session."""
    if key is not None:
        return next((each for each in splits if each.key == key), None)
    for each in splits:
        if not each.ended or any(sessions_of(sight, side, each).exists() for side in (each.published, each.challenger)):
            return each
    return None


def _link(version: AnyVersion, split: Split | None) -> str:
    period = {"started_from": split.began, "started_before": split.ended} if split else {}
    moments = {name: moment.isoformat() for name, moment in period.items() if moment}
    return sessions_link({kind_of(version.owner).field: version.pk}, **moments)
