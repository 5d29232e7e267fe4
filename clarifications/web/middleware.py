"""Refusals and headers that no single view owns, and the API's way past what only pages need."""

from collections.abc import Callable
from typing import Any

from csp.middleware import CSPMiddleware
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from rest_framework.response import Response

from ..core import limits
from ..core.locales import _
from ..database import UNAVAILABLE
from ..services import size_limit
from ..waiting import is_upload, most_bytes
from .error_pages import refusal, unavailable

API_PREFIX = "/api/v1/"


class PagePolicyMiddleware(CSPMiddleware):
    """JSON needs no security policy, and django-csp builds one even for the paths that it is told to leave out."""

    def __call__(self, request: HttpRequest) -> Any:
        return self.get_response(request) if request.path.startswith(API_PREFIX) else super().__call__(request)


class RefusalMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        of_upload = is_upload(request.path, request.content_type or "")
        if int(request.META.get("CONTENT_LENGTH") or 0) > most_bytes(of_upload=of_upload):
            detail = (
                _("What is uploaded at one time is over the limit of {size_limit}.", size_limit=size_limit())
                if of_upload
                else f"The request body is over the limit of 1 MB ({limits.BODY_BYTES:,} bytes)."
            )
            return refusal(request, 413, _("That is too much to send"), detail)
        if "\x00" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return refusal(request, 400, "This address is not valid", "The address contains a NUL character.")
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return unavailable(request, error) if isinstance(error, UNAVAILABLE) else None


class ApiShortcutMiddleware:
    """Calls the API's views itself. They use no cookie, sign-in or form, so the middleware below is idle work."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith(API_PREFIX):
            return self.get_response(request)
        try:
            view, arguments, route = request.resolver_match = resolve(request.path_info)
        except Resolver404:
            return self.get_response(request)
        try:
            response: HttpResponse = view(request, *arguments, **route)
        except UNAVAILABLE as error:  # Django calls no `process_exception` for a view that it did not call.
            return unavailable(request, error)
        return response.render() if isinstance(response, Response) else response
