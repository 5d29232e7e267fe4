"""Signing in without losing a form, and changing one's own password."""

import json
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from django.contrib.auth import views
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse, reverse_lazy
from django.utils.cache import add_never_cache_headers
from pydantic import TypeAdapter, ValidationError

from .errors import posted_fields, refusal

_FIELDS = TypeAdapter(list[tuple[str, str]])


class SignInEndedMiddleware:
    """A redirect to the sign-in page would drop a posted form, and htmx would follow it into a part of the page."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if not _demands_sign_in(response) or request.user.is_authenticated:
            return response
        if "HX-Request" in request.headers:
            return refusal(request, 401, "You have been signed out", "Sign in again. Nothing was saved.")
        if "csrfmiddlewaretoken" not in request.POST or (fields := posted_fields(request)) is None:
            return response
        kept = json.dumps(fields, ensure_ascii=False)
        context = {"form": AuthenticationForm(request), "next": request.get_full_path(), "kept": kept}
        response = render(request, "registration/login.html", context, status=401)
        add_never_cache_headers(response)
        return response


def _demands_sign_in(response: HttpResponse) -> bool:
    if "Location" not in response:
        return False
    target = urlsplit(response["Location"])
    return target.path in {reverse("login"), reverse("admin:login")} and target.query.startswith("next=")


class SignIn(views.LoginView):
    """The kept form travels in the page, so nothing is stored for someone who is not signed in."""

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(kept=self.request.POST.get("kept"), **context)

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        onward = super().form_valid(form)
        try:
            fields = _FIELDS.validate_json(self.request.POST.get("kept", ""))
        except ValidationError:
            return onward
        return render(self.request, "registration/resend.html", {"action": onward["Location"], "posted": fields})


class ChangePassword(SuccessMessageMixin, views.PasswordChangeView):
    template_name = "registration/password.html"
    success_url = reverse_lazy("inbox")
    success_message = "Your password is changed, and you are signed out everywhere else."
