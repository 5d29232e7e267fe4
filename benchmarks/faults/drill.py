"""One run: set up, deal the faults under load, let the work finish, and read everything back."""

import asyncio
import os
import random
import sys
import time
from contextlib import AsyncExitStack
from itertools import islice
from pathlib import Path
from unittest.mock import patch

import httpx

from askback import AsyncClient

from ..ports import free_port
from .checks import webhooks_arrived, webhooks_due
from .deployment import LEASE_SECONDS, PEOPLE, SERVER_KILLED, Deployment, deployed
from .ledger import Ledger
from .load import Load
from .people import Person
from .receiver import receiving
from .sabotage import Sabotage

CALM_SECONDS = (0.3, 1.2)
QUIET_SECONDS = LEASE_SECONDS + 12
"""With no webhook for this long, none is coming. It covers a lease and a delivery's first retry."""
READERS = 4


def drill(folder: Path, *, faults: int, agents: int, seed: int, sabotage: Sabotage | None = None) -> Ledger:
    """The seed fixes the pauses and the answers. What a fault interrupts is still up to the scheduler."""
    sabotage = sabotage or Sabotage()
    with (
        deployed(folder, sabotage.variables) as deployment,
        patch.dict(os.environ, SSL_CERT_FILE=str(deployment.certificate), NO_PROXY="localhost"),
    ):
        for statement in sabotage.statements:
            deployment.cluster.execute(statement)
        return asyncio.run(_run(deployment, faults, agents, seed))


async def _run(deployment: Deployment, faults: int, agents: int, seed: int) -> Ledger:
    ledger, port, url = Ledger(), free_port(), deployment.url
    async with AsyncExitStack() as stack:
        client = await stack.enter_async_context(AsyncClient(url, deployment.key))
        browsers = [httpx.AsyncClient(base_url=url, headers={"Origin": url}, timeout=30) for _ in PEOPLE]
        people = [Person(name, await stack.enter_async_context(b)) for name, b in zip(PEOPLE, browsers, strict=True)]
        await asyncio.gather(*(person.sign_in() for person in people))
        stack.enter_context(receiving(ledger, port, await people[0].add_webhook(f"http://127.0.0.1:{port}/")))

        load = Load(client, people, ledger, seed)
        async with asyncio.TaskGroup() as tasks:
            for _ in range(agents):
                tasks.create_task(load.run_agent())
            await _deal(deployment, ledger, faults, random.Random(seed))
            load.stopping = True
        await _await_webhooks(ledger)  # Before any read, which would itself expire what is overdue.
    async with AsyncClient(url, deployment.key) as client:
        await _read_back(client, ledger)
    return ledger


async def _deal(deployment: Deployment, ledger: Ledger, count: int, chance: random.Random) -> None:
    await asyncio.sleep(CALM_SECONDS[1])
    for number, (name, fault) in enumerate(islice(deployment.faults(), count), 1):
        await asyncio.sleep(chance.uniform(*CALM_SECONDS))
        await asyncio.to_thread(fault)
        ledger.faults[name] += 1
        if name != SERVER_KILLED or number == count:  # The worker dies while that server is still away.
            await asyncio.to_thread(deployment.await_recovery)
        if number % 10 == 0:
            print(f"{number} faults, {len(ledger.entries):,} sessions", file=sys.stderr)


async def _await_webhooks(ledger: Ledger) -> None:
    heard, heard_at = 0, time.monotonic()
    while webhooks_due(ledger) - webhooks_arrived(ledger) and time.monotonic() - heard_at < QUIET_SECONDS:
        await asyncio.sleep(0.5)
        if len(ledger.webhooks) > heard:
            heard, heard_at = len(ledger.webhooks), time.monotonic()


async def _read_back(client: AsyncClient, ledger: Ledger) -> None:
    ledger.stored = {session.id: session for session in await client.sessions(limit=sys.maxsize)}
    unread = iter(ledger.stored)

    async def read_events() -> None:
        for session_id in unread:
            ledger.events[session_id] = await client.events(session_id)

    await asyncio.gather(*(read_events() for _ in range(READERS)))
