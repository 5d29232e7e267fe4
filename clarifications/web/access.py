"""View decorators for the two roles. Strangers are sent to sign in; the wrong role gets a 403."""

from collections.abc import Callable
from typing import TypeVar

from django.contrib.auth.decorators import login_required, permission_required
from django.http import HttpResponseBase
from django.views.decorators.cache import never_cache

from .. import roles

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


def analyst_required(view: View) -> View:
    return never_cache(login_required(permission_required(roles.REVIEW, raise_exception=True)(view)))


def admin_required(view: View) -> View:
    return never_cache(login_required(permission_required(roles.CONFIGURE, raise_exception=True)(view)))
