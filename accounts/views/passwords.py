"""Signing in with a password, and changing one's own."""

from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.auth import views
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm, SetPasswordForm
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import reverse_lazy

from .. import audit, sign_in_links
from ..access import user_of
from . import redirects

PASSWORDS_OFF = "Passwords are turned off on this server."


class SignIn(views.LoginView):
    """The kept form travels in the page, so nothing is stored for someone who is not signed in."""

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(kept=self.request.POST.get("kept"), **redirects.sign_in_options(), **context)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not settings.PASSWORDS:
            kept = request.POST.get("kept", "")
            return redirects.sign_in_page(
                request, redirects.next_path(request), kept, status=403, problem=PASSWORDS_OFF
            )
        with audit.through("password"):
            return super().post(request, *args, **kwargs)

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        redirects.unpark(self.request)
        redirects.sign_in(self.request, form.get_user(), "password")
        return redirects.go_on(self.request, self.get_success_url(), self.request.POST.get("kept", ""))


def admin_sign_in(request: HttpRequest) -> HttpResponse:
    return admin.site.login(request) if settings.PASSWORDS else views.redirect_to_login(redirects.next_path(request))


class ChangePassword(SuccessMessageMixin, views.PasswordChangeView):
    template_name = "registration/password.html"
    success_url = reverse_lazy("inbox")
    success_message = "Your password is changed, and you are signed out everywhere else."

    def get_form_class(self) -> type[Any]:
        user = user_of(self.request)
        if not settings.PASSWORDS:
            raise PermissionDenied(PASSWORDS_OFF)
        if user.has_usable_password():
            return PasswordChangeForm
        if sign_in_links.signs_on(user):  # A password would still work after the provider had shut them out.
            raise PermissionDenied("You sign in through single sign-on, so you have no password here.")
        return SetPasswordForm
