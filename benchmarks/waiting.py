"""Many waiting agents, each on its own session and socket: what they cost, and whether each is woken, once.

Every server process has a client process, whose agents wait there. Some are answered through the next server, and the
rest of the sessions are ended in bulk.
"""

import argparse
import asyncio
import math
import multiprocessing
import resource
import statistics
import time
from bisect import bisect
from collections import Counter
from contextlib import ExitStack
from multiprocessing.connection import Connection
from typing import Any

import psutil

from clarifications.core import limits

from .bulk_sessions import cancel_in_bulk, copies_of, use_database_of
from .servers import METRICS_TOKEN, Running, askback, launched_beside
from .sockets import Socket, socket_to

QUESTION = {"id": "name", "question": "Which name?", "question_type": "text"}
ANSWERS = {"answers": [{"question_id": "name", "text": "Atlas"}]}
TARGET_KB = 25
AGENTS_FOR_A_PROCESS = 17_000
"""Well within both the open files that a process may have and the ports that can call one address."""
ANSWERED = 200
"""In each client process."""
BATCH = 2000
POLL_SECONDS = 4
"""Seldom, since /metrics counts every stored session."""
WAKE_UPS = 30
RETURN_SECONDS = 5
LATE_SECONDS = 60
"""An agent that has its answer this long after it was stored, and only as its wait runs out, was not woken."""


class Crowd:
    """The agents of one client process."""

    def __init__(self, home: Running, answering: Running) -> None:
        self.home, self.answering = home, answering
        self.sessions: list[str] = []
        self.agents: dict[str, asyncio.Task[None]] = {}
        self.answered_at: dict[str, float] = {}
        self.heard_at: dict[str, float] = {}
        self.renewed_at: list[float] = []
        self.outcomes = Counter[str]()

    async def create(self, count: int) -> None:
        async with socket_to(self.home) as socket:
            original = await socket.call("/api/v1/sessions", {"request": "Name it", "questions": [QUESTION]})
        self.sessions = await asyncio.to_thread(copies_of, original["id"], count)

    async def park(self, count: int) -> None:
        for left in range(count, 0, -BATCH):
            for _ in range(min(left, BATCH)):
                session = self.sessions.pop()
                self.agents[session] = asyncio.create_task(self._wait(session))
            while await asyncio.to_thread(self._metric, "askback_waiting") < self._expected():
                for agent in filter(asyncio.Task.done, self.agents.values()):
                    agent.result()  # One that failed will never be parked.
                await asyncio.sleep(0.02 if count == 1 else POLL_SECONDS)

    async def median_wake_ms(self) -> float:
        """From sending the answer."""
        times = []
        for _ in range(WAKE_UPS):
            session = self.sessions[-1]
            await self.park(1)
            async with socket_to(self.answering) as socket:
                began = time.monotonic()
                await self._answer(socket, session)
            while session not in self.heard_at and not self.agents[session].done():
                await asyncio.sleep(0.01)
            times.append((self.heard_at[session] - began) * 1000)
        return statistics.median(times)

    async def wake_all(self) -> Counter[str]:
        waiting = [each for each in self.agents if each not in self.answered_at]
        async with socket_to(self.answering) as socket:
            for session in waiting[:ANSWERED]:
                await self._answer(socket, session)
        for start in range(ANSWERED, len(waiting), BATCH):
            batch = waiting[start : start + BATCH]
            await asyncio.to_thread(cancel_in_bulk, batch)
            self.answered_at |= dict.fromkeys(batch, time.monotonic())
            await asyncio.gather(*(self.agents[session] for session in batch))
        await asyncio.gather(*self.agents.values())
        # The server counts a response whether or not anyone still reads it.
        responses = self._metric('askback_request_seconds_count{method="GET",route="/api/v1/sessions/')
        self.outcomes["woken twice"] = round(responses) - self.outcomes.total()
        return self.outcomes

    async def _answer(self, socket: Socket, session: str) -> None:
        await socket.call(f"/api/v1/sessions/{session}/answers", ANSWERS)
        self.answered_at[session] = time.monotonic()

    async def _wait(self, session: str) -> None:
        while True:
            runs_out = time.monotonic() + limits.WAIT_SECONDS
            async with socket_to(self.home) as socket:  # The server would close a kept one while this process is busy.
                read = await socket.call(f"/api/v1/sessions/{session}?wait={limits.WAIT_SECONDS}")
            now = time.monotonic()
            if read["id"] == session and read["status"] != "open":
                break
            self.renewed_at.append(now)
            self.outcomes["asked again" if now >= runs_out else "woken for nothing"] += 1
        self.heard_at[session] = now
        is_missed = self.answered_at.get(session, now) + LATE_SECONDS < runs_out <= now
        self.outcomes["missed" if is_missed else "woken"] += 1

    def _expected(self) -> int:
        """Those whose wait has just run out may still be on their way back."""
        returning = len(self.renewed_at) - bisect(self.renewed_at, time.monotonic() - RETURN_SECONDS)
        return len(self.agents) - len(self.heard_at) - returning

    def _metric(self, prefix: str) -> float:
        # A kept connection might be used again just as the server closes it.
        headers = {"Authorization": f"Bearer {METRICS_TOKEN}", "Connection": "close"}
        metrics = self.home.client.get("/metrics", headers=headers).text
        return sum(float(line.split()[1]) for line in metrics.splitlines() if line.startswith(prefix))


async def obey(crowd: Crowd, orders: Connection) -> None:
    while True:
        method, *arguments = await asyncio.to_thread(orders.recv)
        orders.send(await method(crowd, *arguments))


def client_process(stack: ExitStack, crowd: Crowd) -> Connection:
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("fork").Process(target=lambda: asyncio.run(obey(crowd, theirs)))
    process.start()
    theirs.close()
    stack.callback(process.kill)
    return ours


def order(clients: list[Connection], *method_and_arguments: object) -> tuple[list[Any], float]:
    """What each gave, and the seconds until the last had."""
    began = time.monotonic()
    for client in clients:
        client.send(method_and_arguments)
    return [client.recv() for client in clients], time.monotonic() - began


def memory_kb(servers: list[Running]) -> float:
    return sum(psutil.Process(server.pid).memory_info().rss for server in servers) / 1000


def processor_ms(servers: list[Running]) -> float:
    return sum(server.processor_seconds() for server in servers) * 1000


def measure(servers: list[Running], clients: list[Connection], each: int) -> None:
    agents = each * len(servers)
    _, seconds = order(clients, Crowd.create, each + 2 * WAKE_UPS)
    print(f"{agents:,} sessions created in {seconds:.0f} s", flush=True)
    [alone], _ = order(clients[:1], Crowd.median_wake_ms)
    empty, at_first = memory_kb(servers), processor_ms(servers)
    _, seconds = order(clients, Crowd.park, each)
    full, when_parked = memory_kb(servers), processor_ms(servers)
    print(f"{agents:,} agents waiting on {len(servers)} processes after {seconds:.0f} s")
    print(
        f"Each adds {(full - empty) / agents:.1f} KB, or takes {full / agents:.1f} KB with its share of the processes"
        f" (target {TARGET_KB}): {full / 1000:,.0f} MB in all"
    )
    [crowded], _ = order(clients[:1], Crowd.median_wake_ms)
    print(f"Median wake-up: {alone:.1f} ms alone, {crowded:.1f} ms among them", flush=True)
    counts, seconds = order(clients, Crowd.wake_all)
    outcomes = sum(counts, Counter[str]())
    outcomes["woken"] -= 2 * WAKE_UPS
    names = ["woken", "missed", "woken twice", "woken for nothing", "asked again"]
    print(f"All ended and heard in {seconds:.0f} s:", ", ".join(f"{outcomes[name]:,} {name}" for name in names))
    parking, waking = (when_parked - at_first) / agents, (processor_ms(servers) - when_parked) / agents
    print(f"The servers' processor time for each agent: {parking:.1f} ms to park it, {waking:.1f} ms to wake it")
    if outcomes["woken"] != agents or outcomes["woken twice"] or outcomes["woken for nothing"]:
        raise SystemExit("Not every agent was woken exactly once.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agents", type=int, default=10_000)
    parser.add_argument("--processes", type=int, help=f"By default, one for every {AGENTS_FOR_A_PROCESS:,} agents.")
    parser.add_argument("--database-url", default="", help="A scratch PostgreSQL database. Without it, SQLite.")
    options = parser.parse_args()
    processes = options.processes or math.ceil(options.agents / AGENTS_FOR_A_PROCESS)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with ExitStack() as stack:
        first = stack.enter_context(askback(options.database_url, "--no-jobs"))
        servers = [first, *(stack.enter_context(launched_beside(first, "--no-jobs")) for _ in range(processes - 1))]
        use_database_of(first)
        clients = [client_process(stack, Crowd(*pair)) for pair in zip(servers, [*servers[1:], first], strict=True)]
        measure(servers, clients, math.ceil(options.agents / processes))


if __name__ == "__main__":
    main()
