"""The respondent's side of the API. The link's token stands in for a key."""

import re
from collections.abc import Sequence
from typing import Self

from .._http import AsyncConnection
from .._waits import next_change
from ..errors import ConfigurationError
from ..models import Answer, Exchange, File, Session

RETRY_SECONDS = 10

_LINK = re.compile(r"(?P<server>https?://\S+)/a/(?P<token>[\w-]+)/?([?#]\S*)?", re.IGNORECASE)


class Link:
    def __init__(self, url: str) -> None:
        # Mail and chat programs wrap links in brackets, and sentences end in full stops.
        if not (parts := _LINK.fullmatch(url.strip().strip("<>()."))):
            raise ConfigurationError("That is not an answer link. One looks like https://askback.example.com/a/TOKEN.")
        self._connection = AsyncConnection(parts["server"], {"Askback-Channel": "terminal"}, RETRY_SECONDS)
        self._path = f"/links/{parts['token']}"

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._connection.http.aclose()

    async def read(self) -> Session:
        return await self._connection.call(Session, self._path)

    async def next_change(self, session: Session) -> Session:
        return await next_change(self._connection, self._path, session)

    async def submit(self, answers: Sequence[Answer]) -> Session:
        return await self._connection.call(Session, f"{self._path}/answers", {"answers": answers})

    async def upload(self, name: str, content: bytes) -> File:
        return await self._connection.upload(f"{self._path}/files", name, content)

    async def say(self, text: str, question_id: str | None = None, *, draft: bool) -> Exchange:
        """Send a message. A `draft` one cannot end the session."""
        body = {"text": text, "question_id": question_id, "draft": draft}
        return await self._connection.call(Exchange, f"{self._path}/messages", body, repeatable=False)

    async def decline(self, reason: str | None) -> Session:
        return await self._connection.call(Session, f"{self._path}/decline", {"reason": reason})
