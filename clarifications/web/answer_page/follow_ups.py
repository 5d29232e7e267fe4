"""The session that a closing page leads on to."""

from django.http import HttpRequest, HttpResponse
from django_htmx.http import HttpResponseClientRedirect

from ...models import Session

_MOVED_ON = "askback_moved_on"


def follow_up_of(request: HttpRequest, session: Session) -> Session | None:
    """The oldest unfinished follow-up session that this visitor may open."""
    waiting = session.follow_ups.unfinished().order_by("created_at")
    return next((each for each in waiting if each.admits(request.user)), None)


def new_follow_up(request: HttpRequest, session: Session) -> Session | None:
    """A browser is moved on only once, so that its owner can come back to read the result."""
    follow_up = follow_up_of(request, session) if session.is_final else None
    return follow_up if follow_up and request.COOKIES.get(_MOVED_ON) != follow_up.pk.hex else None


def move_on(request: HttpRequest, session: Session, follow_up: Session) -> HttpResponse:
    response = HttpResponseClientRedirect(follow_up.answer_path)
    response.set_cookie(
        _MOVED_ON, follow_up.pk.hex, path=session.answer_path, secure=request.is_secure(), httponly=True, samesite="Lax"
    )
    return response
