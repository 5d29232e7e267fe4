"""Settings that would lock people out stop the server from starting."""

import re
from collections.abc import Iterator
from importlib.util import find_spec
from typing import Any

from django.conf import settings
from django.core import checks

from . import roles
from .sign_on import pairs


@checks.register("askback")
def check_signing_in(**kwargs: Any) -> list[checks.CheckMessage]:
    return [checks.Error(fault, id="accounts.E001") for fault in _faults()]


def _faults() -> Iterator[str]:
    if len({bool(settings.OIDC_ISSUER), bool(settings.OIDC_CLIENT_ID), bool(settings.OIDC_CLIENT_SECRET)}) > 1:
        yield "Single sign-on needs all of ASKBACK_OIDC_ISSUER, ASKBACK_OIDC_CLIENT_ID and ASKBACK_OIDC_CLIENT_SECRET."
    if settings.OIDC_ISSUER:
        if not settings.OIDC_ISSUER.startswith(("https://", "http://")) or "/.well-known/" in settings.OIDC_ISSUER:
            yield "ASKBACK_OIDC_ISSUER must look like https://id.example.com, without /.well-known/."
        if not (find_spec("authlib") and find_spec("requests")):
            yield 'Single sign-on needs an extra: pip install "askback-server[sso]"'
        if "openid" not in settings.OIDC_SCOPES.split():
            yield "ASKBACK_OIDC_SCOPES must include openid. Separate scopes with spaces."
    if not (settings.PASSWORDS or settings.OIDC_ISSUER):
        yield "With ASKBACK_PASSWORDS off nobody could sign in. Set ASKBACK_OIDC_ISSUER first."
    if not all(group and re.fullmatch(r"[-\w]{1,50}", slug, re.ASCII) for group, slug in pairs(settings.OIDC_TEAMS)):
        yield "ASKBACK_OIDC_TEAMS must look like GROUP=SLUG,GROUP=SLUG."
    if not all(group and role.title() in roles.ROLES for group, role in pairs(settings.OIDC_ROLES)):
        yield "ASKBACK_OIDC_ROLES must look like GROUP=Admin,GROUP=Analyst."
