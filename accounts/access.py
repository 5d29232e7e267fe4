"""View decorators for the two roles. Strangers are sent to sign in; the wrong role gets a 403."""

from collections.abc import Callable
from typing import TypeVar, cast

from django.contrib.auth.decorators import login_required, permission_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from . import roles

View = TypeVar("View", bound=Callable[..., HttpResponseBase])

require_form_methods = require_http_methods(["GET", "HEAD", "POST"])


def analyst_required(view: View) -> View:
    return never_cache(login_required(permission_required(roles.REVIEW, raise_exception=True)(view)))


def admin_required(view: View) -> View:
    return never_cache(login_required(permission_required(roles.CONFIGURE, raise_exception=True)(view)))


def user_of(request: HttpRequest) -> User:
    """The signed-in user. Call it only in a view whose decorator demands a sign-in."""
    return cast(User, request.user)
