"""Giving a session to other people. An admin may do it without the link, so the page goes by the session's ID."""

import re
from typing import cast
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache

from accounts import roles
from accounts.access import require_form_methods
from accounts.models import Team

from ...core.faults import Invalid
from ...core.locales import _
from ...core.session_bodies import TEAM_PREFIX
from ...models import Session
from ...services import NotOpen, assignments, snapshot_of, up_to_date
from .link_access import respondent
from .parts import cleaned

_SUGGESTED = 200


@require_form_methods
@never_cache
@login_required
def hand_over(request: HttpRequest, session_id: UUID) -> HttpResponse:
    user = cast(User, request.user)
    session = get_object_or_404(Session.objects.select_related("agent"), pk=session_id)
    is_assignee = session.is_assigned_to(user)
    is_reviewer = user.has_perm(roles.CONFIGURE) and Session.objects.visible_to(user).filter(pk=session.pk).exists()
    if not (is_assignee or is_reviewer):
        raise Http404
    session = up_to_date(session)
    if not session.is_final and not assignments.may_hand_over(snapshot_of(session), user):
        raise PermissionDenied(_("You have already responded, so only an admin can hand this over."))
    typed, note, errors = request.POST.get("assignees", ""), cleaned(request.POST.get("note", "")), {}
    if request.method == "POST" and not (errors := _attempt(request, session, typed, note)):
        return redirect("inbox")
    context = {"session": session, "typed": typed, "note": note, "errors": errors, "is_assignee": is_assignee}
    status = 200 if not errors else 409 if session.is_final else 422
    return render(request, "answering/hand_over.html", context | {"suggestions": _suggestions(user)}, status=status)


def _attempt(request: HttpRequest, session: Session, typed: str, note: str) -> dict[str, list[str]]:
    """Try the hand-over, and return its errors by field."""
    names = list(dict.fromkeys(re.findall(r"[^\s,;]+", typed)))
    if not names:
        return {"assignees": [_("Enter who should answer")]}
    if names == session.assignees and not session.is_final:
        return {"assignees": [_("They have it already. Enter someone else")]}
    errors: dict[str, list[str]] = {}
    try:
        assignments.hand_over(session=session, body={"assignees": names, "note": note}, actor=respondent(request))
    except NotOpen:
        session.refresh_from_db()
        return {"assignees": [_("It has ended, so it was not handed over")]}
    except Invalid as invalid:
        for fault in invalid.faults:
            errors.setdefault("note" if fault.pointer == "/note" else "assignees", []).append(fault.detail)
    else:
        messages.success(request, _("Handed over to {names}.", names=", ".join(names)))
    return errors


def _suggestions(user: User) -> list[str]:
    """Only the user's own teams and those in them, so that the page is no directory."""
    teams = Team.objects.filter(members=user)
    members = User.objects.filter(pk__in=teams.values("members"), is_active=True).exclude(pk=user.pk)
    names = members.order_by("username").values_list("username", flat=True)[:_SUGGESTED]
    return [*(TEAM_PREFIX + team.slug for team in teams), *names]
