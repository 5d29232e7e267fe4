"""How the server faces the network. These replace Django's warnings, which name settings that no operator can set."""

import re
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.core import checks
from django.core.checks.security.base import check_secret_key

_SET_BASE_URL = "Set ASKBACK_BASE_URL to the address that people open, such as https://ask.example.com."


def is_this_machine(host: str | None) -> bool:
    with suppress(ValueError):
        return (address := ip_address(host or "")).is_loopback or address.is_unspecified
    return f".{host}".endswith(".localhost")


def base_url() -> Iterator[checks.CheckMessage]:
    public = urlsplit(settings.BASE_URL)
    if not re.fullmatch(r"https?://([\w.-]+|\[[\w:.]+\])(:\d{1,5})?", settings.BASE_URL, re.IGNORECASE):
        yield checks.Error("It holds more than a host and a port, and every link would repeat that.", _SET_BASE_URL)
    elif is_this_machine(public.hostname):
        yield checks.Warning(f"Links start with {settings.BASE_URL}, which opens only on this machine.", _SET_BASE_URL)
    elif public.scheme != "https":
        yield checks.Warning(
            "It uses http, so links, answers and passwords cross the network unencrypted.",
            "Put a proxy with TLS in front of the server, and start ASKBACK_BASE_URL with https://.",
        )


def debug() -> Iterator[checks.CheckMessage]:
    if settings.DEBUG:
        yield checks.Warning("Error pages and logs show settings and people's answers.", "Unset ASKBACK_DEBUG.")


def secret_key() -> Iterator[checks.CheckMessage]:
    if check_secret_key(None):
        yield checks.Warning(
            "It is easy to guess: it has fewer than 50 characters, or too few different ones.",
            "Set ASKBACK_SECRET_KEY to the output of `openssl rand -hex 32`. If the old key has been in use, "
            "keep it as ASKBACK_SECRET_KEY_FALLBACK until you have run `reencrypt`.",
        )
