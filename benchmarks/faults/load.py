"""Agents that use the Python client as it comes, with its own retries, and write what they are told in the ledger."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from itertools import cycle
from typing import Any, Unpack

from askback import AskbackError, AsyncClient, Session
from askback.models import SessionOptions

from .deployment import PEOPLE
from .ledger import Entry, Ledger
from .people import Person

PATIENCE_SECONDS = 60
QUORUM = 2
TEXT = {"id": "q", "question": "Which name?", "question_type": "text"}
CHOICES = [{"id": "go", "label": "Go"}, {"id": "stay", "label": "Stay"}]
CHOICE = {"id": "q", "question": "Go or stay?", "question_type": "choice", "choices": CHOICES}


class Load:
    def __init__(self, client: AsyncClient, people: list[Person], ledger: Ledger, seed: int) -> None:
        self._client, self._people, self._ledger, self._random = client, people, ledger, random.Random(seed)
        self._stories = cycle(
            [self._answered, self._timed, self._quorum, self._expired, self._cancelled, self._answered, self._forgotten]
        )
        self.stopping = False

    async def run_agent(self) -> None:
        while not self.stopping:
            await self._play(next(self._stories))

    async def _play(self, story: Callable[[], Awaitable[None]]) -> None:
        try:
            await story()
        except (AskbackError, RuntimeError, TimeoutError) as error:
            self._ledger.errors.append(f"{story.__name__.lstrip('_')}: {error!r}")

    async def _answered(self) -> None:
        session, entry = await self._open("answered", TEXT, "completed")
        async with self._awaited(entry):
            await self._answer(session, entry)

    async def _cancelled(self) -> None:
        session, entry = await self._open("cancelled", TEXT, "cancelled")
        async with self._awaited(entry):
            await self._client.cancel(session.id)

    async def _timed(self) -> None:
        options: SessionOptions = {
            "assignees": PEOPLE[:1],
            "signed_in": False,
            "remind_after": 1,
            "escalate": {"after": 2, "to": [PEOPLE[1]]},
        }
        session, entry = await self._open("timed", TEXT, "completed", "reminded", "escalated", **options)
        async with self._awaited(entry):
            deadline = time.monotonic() + PATIENCE_SECONDS / 2
            while PEOPLE[1] not in session.assignees and time.monotonic() < deadline:
                session = await self._client.get(session.id, wait=5, after=session.revision)
            await asyncio.sleep(1.5)  # Time for each worker to fire either timer again, if it would.
            await self._answer(session, entry)

    async def _quorum(self) -> None:
        """One more than it needs vote at the same moment."""
        due = ["responded"] * QUORUM
        session, entry = await self._open("quorum", CHOICE, "completed", *due, assignees=PEOPLE, quorum=QUORUM)

        async def vote(person: Person) -> None:
            if await person.vote(session.answer_url):
                entry.voters.add(person.name)

        async with self._awaited(entry):
            await asyncio.gather(*map(vote, self._people))

    async def _expired(self) -> None:
        session, entry = await self._open("expired", TEXT, "expired", expires_in=3)
        async with self._awaited(entry):
            await asyncio.sleep(session.expires_at.timestamp() - time.time())

    async def _forgotten(self) -> None:
        """Nobody reads it, so only a worker can expire it."""
        _, entry = await self._open("forgotten", TEXT, "expired", expires_in=2)
        entry.is_awaited = False

    async def _open(
        self, kind: str, question: dict[str, Any], status: str, *due: str, **options: Unpack[SessionOptions]
    ) -> tuple[Session, Entry]:
        session = await self._client.create(kind, [question], **options)
        self._ledger.entries.append(entry := Entry(session.id, kind, Counter(["opened", *due, status]), status))
        return session, entry

    async def _answer(self, session: Session, entry: Entry) -> None:
        text = f"name {self._random.getrandbits(64):x}"
        await self._client.submit(session.id, [{"question_id": "q", "text": text}])
        entry.answer = text

    @asynccontextmanager
    async def _awaited(self, entry: Entry) -> AsyncIterator[None]:
        """An agent waits while the block settles the session."""

        async def wait() -> None:
            entry.returned = await self._client.wait(entry.id)
            entry.returned_at = time.monotonic()

        waiting = asyncio.create_task(wait())
        try:
            await asyncio.sleep(self._random.uniform(0.1, 2))
            async with asyncio.timeout(PATIENCE_SECONDS):
                yield
            entry.settled_at = time.monotonic()
            with suppress(TimeoutError):  # The ledger then shows that it did not return.
                await asyncio.wait_for(waiting, PATIENCE_SECONDS)
        finally:
            waiting.cancel()
