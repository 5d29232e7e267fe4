"""Where a sign-in leads, and keeping a posted form while its sender signs in again."""

from typing import Any

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.http import url_has_allowed_host_and_scheme
from pydantic import TypeAdapter, ValidationError

from .. import audit

PARKED_SECONDS = 3600
_PARKED = "parked_sign_in"
_FIELDS = TypeAdapter(list[tuple[str, str]])


def sign_in_options() -> dict[str, Any]:
    return {
        "passwords": settings.PASSWORDS,
        "provider": settings.OIDC_NAME if settings.OIDC_ISSUER else "",
        "offers_links": settings.PASSWORDS and bool(settings.EMAIL_URL),
    }


def sign_in_page(request: HttpRequest, path: str, kept: str, *, status: int, problem: str = "") -> HttpResponse:
    context = {"form": AuthenticationForm(request), "next": path, "kept": kept, "problem": problem}
    response = render(request, "registration/login.html", context | sign_in_options(), status=status)
    add_never_cache_headers(response)
    return response


def next_path(request: HttpRequest) -> str:
    path = request.POST.get("next") or request.GET.get("next", "")
    is_ours = path.startswith("/") and path.isprintable() and url_has_allowed_host_and_scheme(path, None)
    return path if is_ours else "/"


def park(request: HttpRequest, path: str, **more: object) -> None:
    """A page cannot carry the form to the provider or a mailbox and back, so this browser's session holds it."""
    if not request.user.is_authenticated:
        request.session.clear_expired()
        request.session.set_expiry(PARKED_SECONDS)
    request.session[_PARKED] = {"path": path, "kept": request.POST.get("kept", ""), **more}


def unpark(request: HttpRequest) -> dict[str, Any]:
    return dict(request.session.pop(_PARKED, {"path": "/", "kept": ""}))


def sign_in(request: HttpRequest, user: User, via: str) -> None:
    with audit.through(via):
        login(request, user, "django.contrib.auth.backends.ModelBackend")
    request.session.set_expiry(None)


def go_on(request: HttpRequest, path: str, kept: str) -> HttpResponse:
    try:
        fields = _FIELDS.validate_json(kept)
    except ValidationError:
        return HttpResponseRedirect(path)
    return render(request, "registration/resend.html", {"action": path, "posted": fields})
