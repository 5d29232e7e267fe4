"""What the pages that update themselves have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

WAIT_SECONDS = 25
"""Short enough for any proxy's read timeout."""


def in_background(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Keep a long wait from deleting the sign-in cookie.

    Django deletes the cookie of a sign-in that has ended, but by the time the wait is over the browser may hold a new
    one.
    """

    @wraps(view)
    def leaving_the_cookie(request: HttpRequest, **route: Any) -> HttpResponse:
        request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)  # `request.session` has already read it.
        return view(request, **route)

    return leaving_the_cookie


def no_news() -> HttpResponse:
    """htmx leaves the page alone, and asks again."""
    return HttpResponse(status=204)
