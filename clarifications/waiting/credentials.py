"""Whose request this is, known before its view runs. That decides only when the view runs: the view decides who may."""

import re
import time
from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple

from django.conf import settings
from django.http import parse_cookie

from .shares import STRANGERS
from .threads import Scope

_LINK = re.compile(r"(?:(?:/embed)?/a|/api/v1/links)/(?!hand-over/)([^/]+)")
REMEMBERED = 10_000
REMEMBERED_SECONDS = 60


class Credential(NamedTuple):
    kind: Literal["link", "key", "cookie"]
    secret: str


def credential_of(scope: Scope) -> Credential | None:
    if link := _LINK.match(scope["path"]):
        return Credential("link", link[1])
    if scope["path"].startswith("/static/"):  # These are served without the database.
        return None
    headers = dict(scope["headers"])
    scheme, _, key = headers.get(b"authorization", b"").decode("latin-1").partition(" ")
    if scheme.lower() == "bearer" and scope["path"].startswith(("/api/", "/mcp")):
        return Credential("key", key.strip())
    cookie = parse_cookie(headers.get(b"cookie", b"").decode("latin-1")).get(settings.SESSION_COOKIE_NAME)
    return Credential("cookie", cookie) if cookie else None


class KnownCallers:
    """Remembers the valid credentials for a minute, so that an ordinary request costs no look-up."""

    def __init__(self, look_up: Callable[[Credential], Awaitable[int | None]]) -> None:
        self._look_up = look_up
        self._callers: dict[Credential, int] = {}
        self._forget_at = 0.0

    async def find(self, credential: Credential | None) -> int | None:
        """None if the database could not say."""
        if credential is None:
            return STRANGERS
        if time.monotonic() > self._forget_at or len(self._callers) >= REMEMBERED:
            self._callers, self._forget_at = {}, time.monotonic() + REMEMBERED_SECONDS
        if caller := self._callers.get(credential) or await self._look_up(credential):
            self._callers[credential] = caller
        return caller
