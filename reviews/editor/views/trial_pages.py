"""The playground and the replay. The worker does both, and the page polls."""

import re
from typing import Any

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRefresh

from accounts.access import admin_required, require_form_methods
from clarifications import llm
from clarifications.core.analysis import Inquiry
from clarifications.core.descriptions import enhanced_request
from clarifications.services import AnyVersion

from ...models import Replay, ReplayedSession, Trial
from ...sight import Sight, sight_of
from ..editables import Editable, kind_of
from ..forms.flat_forms import RequestForm
from ..playground import TrialForm, imagined_session, inquiry_of, next_round, outcome_of, start_trial
from ..replay_jobs import changes_in, replay_for, replayable, start_replay
from .frame import about_a_version, render_tab, require_sessions

Context = dict[str, Any]


@admin_required
@require_form_methods
def playground(request: HttpRequest, kind: Editable) -> HttpResponse:
    found = _play(request, None)
    return render(request, "editor/playground.html", found | {"kind": kind}) if isinstance(found, dict) else found


@about_a_version
@require_form_methods
def trial(request: HttpRequest, version: AnyVersion) -> HttpResponse:
    require_sessions(version)
    found = _play(request, version)
    return render_tab(request, version, "trial", "trial", **found) if isinstance(found, dict) else found


def _play(request: HttpRequest, version: AnyVersion | None) -> Context | HttpResponse:
    """A post is a new request, or, at a trial's own address, the answers to its questions."""
    if current := _trial_shown(request, version):
        if request.headers.get("HX-Request"):
            # A whole page, so that the answering script starts on the new form.
            return HttpResponseClientRefresh() if current.outcome else HttpResponse(status=204)
        return _continue(request, version, current)
    asking = RequestForm(request.POST if request.method == "POST" else None)
    if not asking.is_valid():
        return {"asking": asking}
    fields = asking.cleaned_data
    slug = version.owner.slug if version and fields["named"] else None
    return _start(request, version, Inquiry(fields["request"], fields["domain"] or None, playbook=slug))


def _trial_shown(request: HttpRequest, version: AnyVersion | None) -> Trial | None:
    if not re.fullmatch(r"[0-9]{1,18}", trial_id := request.GET.get("trial", "")):
        return None
    about = {kind_of(version.owner).field: version} if version else {}
    return Trial.objects.filter(pk=trial_id, **about).first()


def _continue(request: HttpRequest, version: AnyVersion | None, current: Trial) -> Context | HttpResponse:
    inquiry, outcome = inquiry_of(current), outcome_of(current)
    initial = {"request": inquiry.request, "domain": inquiry.domain, "named": inquiry.playbook and not inquiry.round}
    context = {"asking": RequestForm(initial=initial), "trial": current, "outcome": outcome}
    if outcome is None or outcome.assessment is None:
        return context
    snapshot = imagined_session(inquiry, outcome.assessment)
    form = TrialForm.posted(snapshot, request.POST)
    is_submitted = request.method == "POST" and "step" not in request.POST
    if is_submitted and outcome.assessment.next == "ask" and form.is_valid():
        return _start(request, version, next_round(inquiry, outcome.assessment, form.answers))
    enhanced = enhanced_request(inquiry.request, snapshot.questions, snapshot.answers)
    # With no playbook settled, a question whose choices are slugs asks which is meant.
    offered = (
        [] if outcome.assessment.playbook else [c.id for asked in outcome.assessment.to_ask for c in asked.choices]
    )
    context |= {"assessment": outcome.assessment, "form": form, "enhanced": enhanced, "offered": offered}
    return context | {"has_model": llm.is_configured()}


def _start(request: HttpRequest, version: AnyVersion | None, inquiry: Inquiry) -> HttpResponse:
    return redirect(f"{request.path}?trial={start_trial(version, inquiry).pk}")


@about_a_version
@require_form_methods
def replay(request: HttpRequest, version: AnyVersion) -> HttpResponse:
    require_sessions(version)
    kind, sight = kind_of(version.owner), sight_of(request)
    if request.method == "POST":
        start_replay(version, sight)
        return redirect(request.path)
    latest = replay_for(version, sight)
    context = _progress(latest, sight) if latest else {}
    if request.headers.get("HX-Request"):
        return render(request, "editor/replay_results.html", context)
    needs_model = not (kind.is_playbook or llm.is_configured())
    count = replayable(kind, sight).count()
    return render_tab(request, version, "replay", "replay", needs_model=needs_model, replayable=count, **context)


def _progress(replay: Replay, sight: Sight) -> Context:
    items = sight.of(ReplayedSession).filter(replay=replay)
    counts = dict.fromkeys(ReplayedSession.Comparison.values, 0)
    counts.update(items.order_by().values_list("outcome").annotate(Count("pk")))
    total = sum(counts.values())
    context = {"replay": replay, "counts": counts, "total": total, "done": total - counts["pending"]}
    if counts["pending"]:
        return context
    failed = items.filter(outcome=ReplayedSession.Comparison.FAILED)
    return context | {
        "changes": changes_in(items),
        "failures": failed.order_by("after").values_list("after").annotate(Count("pk")),
    }
