"""Refusals that name their cause: problem details under /api/, a page elsewhere."""

import logging

from django.core.exceptions import DisallowedHost, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers

from ..api import problem
from ..core.locales import _

logger = logging.getLogger(__name__)

SECRET_ENDING = "-secret"
"""Ends the name of each field that takes a secret."""


def refusal(request: HttpRequest, status: int, title: str, detail: str, *, offer_retry: bool = False) -> HttpResponse:
    """Needs no database. With `offer_retry`, a posted form comes back whole, ready to be sent again."""
    if request.path.startswith("/api/") or request.path.rstrip("/") == "/mcp":
        return problem(status, detail)
    context: dict[str, object] = {"title": title, "detail": detail}
    if offer_retry and (posted := posted_fields(request)):
        context |= {"posted": posted, "csrf_token": get_token(request)}
    response = HttpResponse(render_to_string("refusal.html", context), status=status)
    add_never_cache_headers(response)
    return response


def posted_fields(request: HttpRequest) -> list[tuple[str, str]] | None:
    """A posted form's fields, less its secrets, to be put back in a page. None if it is no form, or has a password."""
    if request.method != "POST" or any("password" in name for name in request.POST):
        return None
    kept = (name for name in request.POST if name != "csrfmiddlewaretoken" and not name.endswith(SECRET_ENDING))
    return [(name, value) for name in kept for value in request.POST.getlist(name)]


def unavailable(request: HttpRequest, error: Exception) -> HttpResponse:
    logger.error("The database is unavailable: %s", error)
    detail = _("The database is unavailable, so nothing was saved. Try again in a moment.")
    response = refusal(request, 503, _("Askback cannot save right now"), detail, offer_retry=True)
    response["Retry-After"] = "2"
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        detail = "This server does not answer to that host name. Set ASKBACK_BASE_URL or ASKBACK_ALLOWED_HOSTS."
    elif isinstance(exception, TooManyFieldsSent):
        detail = "The request has more fields than any of Askback's forms."
    else:
        detail = str(exception) or "The request is malformed."
    return refusal(request, 400, _("This request could not be read"), detail)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = str(exception) or _("Your account does not have the role that this page needs. An admin can add it.")
    return refusal(request, 403, _("You do not have access"), detail)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/a/"):
        detail = _("Check that the whole link was copied. If it was, ask whoever sent it for a new one.")
        return refusal(request, 404, _("This link is not valid"), detail)
    return refusal(request, 404, _("Page not found"), _("There is nothing at this address."))


def server_error(request: HttpRequest) -> HttpResponse:
    return refusal(request, 500, _("Something went wrong"), _("The fault is on our side, and it has been logged."))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = _("The form is out of date, or cookies are blocked for this site, so nothing was sent.")
    # Another site's form is not offered again: one click would send it with this person's sign-in.
    is_foreign = reason.startswith(("Origin checking failed", "Referer checking failed"))
    return refusal(request, 403, _("Please try again"), detail, offer_retry=not is_foreign)
