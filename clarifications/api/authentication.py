"""Who is calling, and how often."""

from typing import TYPE_CHECKING

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated, Throttled
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from ..models import ApiKey
from ..services import find_key, rate_limiter
from ..waiting import waiter_of

if TYPE_CHECKING:
    from rest_framework.views import APIView


class KeyAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[AnonymousUser, ApiKey] | None:
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        if key := find_key(secret.strip()):
            return AnonymousUser(), key
        raise AuthenticationFailed("This API key is unknown or has been revoked.")

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class HasKey(BasePermission):
    def has_permission(self, request: Request, view: "APIView") -> bool:
        if request.auth is None:
            raise NotAuthenticated('Send your API key in the header "Authorization: Bearer KEY".')
        return True


class RateLimit(BaseThrottle):
    """A counter for each key or link. DRF's own throttles rewrite a list of every request's time on each call."""

    def allow_request(self, request: Request, view: "APIView") -> bool:
        waiter = waiter_of(request)
        if not settings.RATE_LIMIT or (waiter and waiter.resumed):
            return True
        key = request.auth
        caller = f"key:{key.digest[:16]}" if isinstance(key, ApiKey) else f"link:{view.kwargs.get('token', '')[:16]}"
        if wait := rate_limiter.count(caller):
            raise Throttled(wait, f"This is past the rate limit of {settings.RATE_LIMIT:,} requests a minute.")
        return True
