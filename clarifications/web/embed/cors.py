"""Lets a page on one of an agent's origins call the link routes of that agent's sessions."""

import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

from ...database import UNAVAILABLE
from ...models import Agent
from ..error_pages import unavailable

View = Callable[[HttpRequest], HttpResponse]

_LINK = re.compile(r"/api/v1/links/([\w-]+)(/.*)?", re.ASCII)
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Content-Type, Askback-Channel",
    "Access-Control-Max-Age": "600",
}


def share_links(get_response: View) -> View:
    """As middleware, so that the page can read refusals too. The link is the credential, so cookies are not allowed."""

    def middleware(request: HttpRequest) -> HttpResponse:
        link = _LINK.fullmatch(request.path)
        if link is None:
            return get_response(request)
        origin = request.headers.get("Origin", "")
        try:
            is_listed = bool(origin) and origin in _origins_of(link[1])
        except UNAVAILABLE as error:
            return unavailable(request, error)
        is_preflight = is_listed and request.method == "OPTIONS"
        response = HttpResponse(status=204, headers=_PREFLIGHT) if is_preflight else get_response(request)
        if is_listed:
            response["Access-Control-Allow-Origin"] = origin
            response["Access-Control-Expose-Headers"] = "Retry-After"
        patch_vary_headers(response, ["Origin"])
        return response

    return middleware


def _origins_of(token: str) -> list[str]:
    return Agent.objects.filter(sessions__token=token).values_list("embed_origins", flat=True).first() or []
