"""Keeps a form whose sign-in has ended."""

import json
from collections.abc import Callable
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from accounts.views import sign_in_page

from ..core.locales import _
from .error_pages import posted_fields, refusal


class SignInEndedMiddleware:
    """A redirect to the sign-in page would drop a posted form, and htmx would follow it into a part of the page."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if not _demands_sign_in(response) or request.user.is_authenticated:
            return response
        if "HX-Request" in request.headers:
            return refusal(request, 401, _("You have been signed out"), _("Sign in again. Nothing was saved."))
        if "csrfmiddlewaretoken" not in request.POST or (fields := posted_fields(request)) is None:
            return response
        return sign_in_page(request, request.get_full_path(), json.dumps(fields, ensure_ascii=False), status=401)


def _demands_sign_in(response: HttpResponse) -> bool:
    if "Location" not in response:
        return False
    target = urlsplit(response["Location"])
    return target.path in {reverse("login"), reverse("admin:login")} and target.query.startswith("next=")
