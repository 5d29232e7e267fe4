"""The sessions that are assigned to whoever is signed in."""

import hashlib
from typing import Any, cast

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from ..models import Session, Visitor, has_response_of
from ..services import expire_overdue, inbox_topic
from ..waiting import waiter_of
from .live import WAIT_SECONDS, in_background, no_news

SHOWN_WAITING = 200
SHOWN_FINISHED = 20
SHOWN_FIELDS = [
    *("token", "request", "agent__name", "status", "is_sample", "revision"),
    *("assignee", "assignees", "quorum", "created_at", "expires_at", "closed_at"),
]


@require_safe
@never_cache
@login_required
def inbox(request: HttpRequest) -> HttpResponse:
    return render(request, "inbox.html", _contents(request.user))


@in_background
@require_safe
@never_cache
@login_required
def live(request: HttpRequest) -> HttpResponse:
    if waiter := waiter_of(request):
        waiter.watch(inbox_topic(cast(int, request.user.pk)))
    contents = _contents(request.user)
    if contents["revision"] != request.GET.get("after"):
        return render(request, "shared/inbox_list.html", contents)
    if waiter:
        waiter.park(WAIT_SECONDS)
    return no_news()


def _contents(user: Visitor) -> dict[str, Any]:
    assigned = Session.objects.assigned_to(user)
    expire_overdue(assigned)
    rows = assigned.select_related("agent").only(*SHOWN_FIELDS)
    unfinished = rows.unfinished().order_by("-created_at")
    lists = {
        "waiting": unfinished.exclude(has_response_of(user))[:SHOWN_WAITING],
        "with_others": unfinished.filter(has_response_of(user))[:SHOWN_WAITING],
        "finished": rows.filter(closed_at__isnull=False).order_by("-closed_at")[:SHOWN_FINISHED],
    }
    # Of what is shown, since a session also comes and goes with a change of team, which is no change to it.
    shown = [[(each.pk, each.revision) for each in sessions] for sessions in lists.values()]
    return {"revision": hashlib.sha256(repr(shown).encode()).hexdigest()[:16], **lists}
