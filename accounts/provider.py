"""OpenID Connect, by Authlib: discovery, state, nonce, PKCE and the ID token's signature. Needs the `sso` extra."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import requests
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.django_client import OAuth
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from joserfc.errors import JoseError

from .sign_on import Claims, SignOnRefused, merged

TIMEOUT_SECONDS = 10
_REASONS = {
    "access_denied": "Signing in was cancelled, or the provider does not let you use Askback.",
    "mismatching_state": "That sign-in took too long, or was started in another browser. Try again.",
}


def departure(request: HttpRequest) -> str:
    """The address at the provider to send the browser to."""
    with _explained():
        return str(_client().authorize_redirect(request, settings.BASE_URL + reverse("sign-on-return"))["Location"])


def claims_of(request: HttpRequest) -> Claims:
    with _explained():
        client = _client()
        token = client.authorize_access_token(request)
        if "userinfo" not in token:
            raise SignOnRefused("The provider sent no ID token, so it does not speak OpenID Connect.")
        more = client.userinfo(token=token) if "userinfo_endpoint" in client.server_metadata else {}
    return merged(token["userinfo"], more)


def discovery_fault() -> str | None:
    """Why the provider's description of itself cannot be used, in words that quote none of it."""
    try:
        metadata = _client().load_server_metadata()
    except requests.HTTPError as error:
        status = getattr(error.response, "status_code", "with an error")
        return f"The provider answered {status} when asked for its configuration."
    except requests.exceptions.SSLError:
        return "TLS with the provider failed. Its certificate may not be one that this machine trusts."
    except (ValueError, TypeError):
        metadata = {}
    except OSError as error:
        return f"The provider cannot be reached ({type(error).__name__})."
    is_whole = {"authorization_endpoint", "token_endpoint", "jwks_uri"} <= metadata.keys()
    return None if is_whole else "What answers at that address is not an OpenID Connect provider."


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (AuthlibBaseError, JoseError) as error:
        # Only its code: the description comes from the address bar, where anyone can write.
        code = error.error if str(error.error).isidentifier() else "unknown"
        unusable = f"The provider's answer was not accepted ({code}). An admin can check the ASKBACK_OIDC settings."
        raise SignOnRefused(_REASONS.get(str(code), unusable)) from error
    except OSError as error:  # The errors of requests are among these.
        raise SignOnRefused(
            "The sign-on provider cannot be reached. Try again, or have ASKBACK_OIDC_ISSUER checked."
        ) from error


def _client() -> Any:
    return _registered(settings.OIDC_ISSUER, settings.OIDC_CLIENT_ID, settings.OIDC_CLIENT_SECRET, settings.OIDC_SCOPES)


@cache
def _registered(issuer: str, client_id: str, secret: str, scopes: str) -> Any:
    return OAuth().register(
        "provider",
        client_id=client_id,
        client_secret=secret,
        server_metadata_url=f"{issuer.rstrip('/')}/.well-known/openid-configuration",
        client_kwargs={"scope": scopes, "code_challenge_method": "S256", "default_timeout": TIMEOUT_SECONDS},
    )
