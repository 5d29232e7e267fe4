"""From a link to its session."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache

from ...locales import speaking
from ...models import Session
from ...services import Actor, may_hand_over, snapshot_of, up_to_date
from ..error_pages import posted_fields
from .captions import posted_rows
from .from_email import came_by_email


def by_link(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Give the view its session in place of the token, once an assignee has signed in if one must."""

    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, token: str, **route: Any) -> HttpResponse:
        session = get_object_or_404(Session.objects.select_related("agent"), token=token)
        with speaking(session.locale):
            if not session.admits(request.user):
                response = _turn_away(request, session)
            else:
                response = view(request, up_to_date(session), **route)
        response["X-Robots-Tag"] = "noindex"
        return response

    return guarded


def respondent(request: HttpRequest) -> Actor:
    user = request.user if request.user.is_authenticated else None
    return Actor("respondent", "email" if came_by_email(request) else "web", request.user.get_username(), user)


def is_for_an_earlier_round(request: HttpRequest, session: Session) -> bool:
    return request.POST.get("round", str(session.round)) != str(session.round)


def _turn_away(request: HttpRequest, session: Session) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path() if "via" in request.GET else session.answer_path)
    context = {
        "link": session.answer_path,
        "rows": posted_rows(posted_fields(request) or []),
        "to_hand_over": session.pk if may_hand_over(snapshot_of(session), request.user) else None,
    }
    return render(request, "answering/someone_else.html", context, status=403)
