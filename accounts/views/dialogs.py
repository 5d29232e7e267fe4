"""Two steps that the pages of people and of agents share: asking "are you sure?", and showing a secret once."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

SECRET_COOKIE = "askback_new_key"
SECRET_SECONDS = 60


def confirm(request: HttpRequest, action: str, *, subject: str, detail: str, back: str) -> HttpResponse:
    context = {"action": action, "subject": subject, "detail": detail, "back": back}
    return render(request, "agents/confirm.html", context)


def hand_over(page: str, secret: str) -> HttpResponse:
    """A cookie carries it over the redirect: it never enters the database, and a reload makes no second one."""
    response = redirect(page)
    response.set_signed_cookie(
        SECRET_COOKIE,
        secret,
        salt=page,
        path=page,
        max_age=SECRET_SECONDS,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Strict",
    )
    return response


def secret_of(request: HttpRequest) -> str | None:
    return request.get_signed_cookie(SECRET_COOKIE, default=None, salt=request.path, max_age=SECRET_SECONDS)


def handed_over(request: HttpRequest, template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    """Render the page with the secret from `hand_over`, and delete its cookie so that it shows only once."""
    response = render(request, template, context | {"secret": secret_of(request)}, status=status)
    response.delete_cookie(SECRET_COOKIE, path=request.path)
    return response
