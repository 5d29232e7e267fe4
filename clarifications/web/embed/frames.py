"""The answering page inside another site's iframe.

A frame may get no cookies, so it is given none in any browser, and acts as whoever holds the link. That also keeps a
framing page from borrowing a sign-in. It enters by `/a/<token>?embed=1` and goes on under `/embed/a/`.
"""

import re
from collections.abc import Callable
from typing import Any, cast
from urllib.parse import urlencode, urlsplit

from csp.decorators import csp_replace
from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.crypto import salted_hmac

from ...database import UNAVAILABLE
from ...models import Session
from ..error_pages import unavailable

View = Callable[[HttpRequest], HttpResponse]

_PREFIX = "/embed"
_LINK = re.compile(rf"({_PREFIX})?/a/([\w-]+)(/.*)?", re.ASCII)
_NOTICES = "notices"


class FrameMiddleware:
    """Must come before the middleware that uses cookies or shows refusals, so that both work inside a frame."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        link = _LINK.fullmatch(request.path)
        if not (link and (link[1] or request.GET.get("embed") == "1")):
            return self.get_response(request)
        if link[1] and request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document":
            # Opened in a tab of its own, where a sign-in counts.
            return HttpResponseRedirect(request.get_full_path().removeprefix(_PREFIX))
        try:
            session = Session.objects.select_related("agent").filter(token=link[2]).first()
        except UNAVAILABLE as error:
            return unavailable(request, error)
        if session is None or not session.agent.embed_origins:
            return self.get_response(request)
        vars(request).update(framed_session=session, urlconf=f"{__package__}.urls", COOKIES=_cookies(request, session))
        frameable = csp_replace({"frame-ancestors": session.agent.embed_origins})
        response = cast(HttpResponse, frameable(self.get_response)(request))
        del response["X-Frame-Options"]
        _carry_notices(response)
        response.cookies.clear()
        return response

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        session = getattr(request, "framed_session", None)
        if session is None or not session.needs_sign_in:
            return None
        is_entry = request.method in {"GET", "HEAD"} and "HX-Request" not in request.headers
        response = render(request, "embed/sign_in.html", {"session": session}, status=200 if is_entry else 403)
        add_never_cache_headers(response)
        return response


def _cookies(request: HttpRequest, session: Session) -> dict[str, str]:
    """Stand-ins for the browser's cookies. The CSRF secret is derived from the link, so Django's check still runs."""
    cookies = {
        settings.CSRF_COOKIE_NAME: salted_hmac("askback.frames", session.token, algorithm="sha256").hexdigest()[:32]
    }
    if _NOTICES in request.GET:
        cookies[CookieStorage.cookie_name] = request.GET[_NOTICES]
    return cookies


def _carry_notices(response: HttpResponse) -> None:
    """A message for the next page travels in the redirect, signed as its cookie would be."""
    cookie = response.cookies.get(CookieStorage.cookie_name)
    if cookie and cookie.value and "Location" in response:
        target = urlsplit(response["Location"])
        query = "&".join(filter(None, [target.query, urlencode({_NOTICES: cookie.value})]))
        response["Location"] = target._replace(query=query).geturl()
