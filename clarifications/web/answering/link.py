"""From a link to its session."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache

from ...models import Session
from ...services.changes import Actor
from ...services.expiry import up_to_date
from ..errors import refusal


def by_link(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Give the view its session in place of the token, once any assignee has signed in."""

    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, token: str, **route: Any) -> HttpResponse:
        session = get_object_or_404(Session.objects.select_related("agent"), token=token)
        if session.assignee_id and request.user.pk != session.assignee_id:
            response = _turn_away(request, session)
        else:
            response = view(request, up_to_date(session), **route)
        response["X-Robots-Tag"] = "noindex"
        return response

    return guarded


def respondent(request: HttpRequest) -> Actor:
    return Actor("respondent", "web", request.user.get_username())


def _turn_away(request: HttpRequest, session: Session) -> HttpResponse:
    if request.user.is_authenticated:
        raise PermissionDenied("These questions are for someone else. Sign in as the person they were sent to.")
    if request.method == "POST" or request.headers.get("HX-Request"):
        # A redirect would drop what was typed.
        detail = "Sign in again in another tab, then come back here. Nothing was sent."
        return refusal(request, 403, "You have been signed out", detail, offer_retry=True)
    return redirect_to_login(session.answer_path)
