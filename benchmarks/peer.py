"""Askback beside awaithumans in one run: whole cycles a second, and the time from an answer to a waiting agent."""

import argparse
import asyncio
import statistics
import sys
import time
import uuid
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import uvloop

from .servers import Running, answers_body, askback, launched, session_body
from .sockets import Socket, socket_to

CLIENTS = (1, 8)
RATE_TARGET = 3
WAKE_UP_TARGET = 50
WARM_UP_SECONDS = 1
# A server has finished once it uses less than this share of a core for this long, which outlasts a chore's interval.
IDLE_SHARE, IDLE_SECONDS = 0.1, 1.2


class Workload(Protocol):
    server: Running

    async def cycle(self, socket: Socket) -> None: ...


@dataclass
class Product:
    server: Running

    async def create(self, socket: Socket) -> str:
        raise NotImplementedError

    async def answer(self, socket: Socket, path: str) -> None:
        raise NotImplementedError

    async def read(self, socket: Socket, path: str) -> None:
        """Waits for the answers, if they are not there yet."""
        raise NotImplementedError

    async def cycle(self, socket: Socket) -> None:
        path = await self.create(socket)
        await self.answer(socket, path)
        await self.read(socket, path)


class Askback(Product):
    async def create(self, socket: Socket) -> str:
        return f"/api/v1/sessions/{(await socket.call('/api/v1/sessions', session_body()))['id']}"

    async def answer(self, socket: Socket, path: str) -> None:
        await socket.call(f"{path}/answers", answers_body())

    async def read(self, socket: Socket, path: str) -> None:
        assert (await socket.call(f"{path}?wait=25"))["status"] == "completed"


class AwaitHumans(Product):
    async def create(self, socket: Socket) -> str:
        fields = {f"q{n}": {"title": f"Question {n}?", "enum": [f"Option {m}" for m in range(4)]} for n in range(3)}
        task = {
            "task": "Choose",
            "payload": {},
            "payload_schema": {"type": "object"},
            "response_schema": {"type": "object", "properties": fields, "required": list(fields)},
            "timeout_seconds": 3600,
            "idempotency_key": uuid.uuid4().hex,
        }
        return f"/api/tasks/{(await socket.call('/api/tasks', task))['id']}"

    async def answer(self, socket: Socket, path: str) -> None:
        await socket.call(f"{path}/complete", {"response": {f"q{n}": "Option 1" for n in range(3)}})

    async def read(self, socket: Socket, path: str) -> None:
        assert (await socket.call(f"{path}/poll"))["status"] == "completed"


@dataclass
class Floor:
    server: Running

    async def cycle(self, socket: Socket) -> None:
        await socket.call("/", {})
        await socket.call("/", {})
        await socket.call("/")


@dataclass
class Round:
    per_second: float
    server_ms: float
    """Processor time for a cycle, with the background work that it leaves."""
    client_ms: float


async def run_round(workload: Workload, clients: int, seconds: float) -> Round:
    async def client() -> int:
        count = 0
        async with socket_to(workload.server) as socket:
            while time.perf_counter() < began + seconds:
                await workload.cycle(socket)
                count += 1
        return count

    server_before, client_before, began = workload.server.processor_seconds(), time.process_time(), time.perf_counter()
    cycles = sum(await asyncio.gather(*(client() for _ in range(clients))))
    elapsed, client_seconds = time.perf_counter() - began, time.process_time() - client_before
    server_seconds = await _once_idle(workload.server) - server_before
    return Round(cycles / elapsed, server_seconds / cycles * 1000, client_seconds / cycles * 1000)


async def _once_idle(server: Running) -> float:
    """Its processor time. Background work that ran on would slow the next in turn."""
    while True:
        before = server.processor_seconds()
        await asyncio.sleep(IDLE_SECONDS)
        if server.processor_seconds() - before < IDLE_SHARE * IDLE_SECONDS:
            return before


async def wake_up_ms(product: Product, pause: float) -> float:
    """From sending the answer, so the write is counted too."""
    async with socket_to(product.server) as agent, socket_to(product.server) as respondent:
        path = await product.create(agent)
        waiting = asyncio.create_task(product.read(agent, path))
        await asyncio.sleep(pause)
        began = time.perf_counter()
        answering = asyncio.create_task(product.answer(respondent, path))
        await waiting
        elapsed = time.perf_counter() - began
        await answering
    return elapsed * 1000


def turns(names: Iterable[str], number: int) -> list[str]:
    """Who goes first alternates, so that neither a busy moment nor a drift of the machine favours one."""
    return list(names)[:: -1 if number % 2 else 1]


def spread(figures: Iterable[float], digits: int = 1) -> str:
    """The median, with the least and the most."""
    ordered = sorted(figures)
    return "{:.{n}f} ({:.{n}f} to {:.{n}f})".format(statistics.median(ordered), ordered[0], ordered[-1], n=digits)


async def compare_rates(workloads: dict[str, Workload], clients: int, rounds: int, seconds: float) -> None:
    taken: dict[str, list[Round]] = {name: [] for name in workloads}
    for number in range(rounds):
        for name in turns(workloads, number):
            taken[name].append(await run_round(workloads[name], clients, seconds))
    pairs = zip(taken["askback"], taken["awaithumans"], strict=True)
    ratios = [ours.per_second / theirs.per_second for ours, theirs in pairs]
    print(f"Cycles a second, clients: {clients}. Ratio {spread(ratios, 2)}, target {RATE_TARGET}")
    for name, each in taken.items():
        print(
            f"  {name:12} {spread(one.per_second for one in each):24} processor time for one:"
            f" server {statistics.median(one.server_ms for one in each):.1f} ms,"
            f" load generator {statistics.median(one.client_ms for one in each):.1f} ms",
            flush=True,
        )


async def compare_wake_ups(products: dict[str, Product], rounds: int, count: int) -> None:
    # Spread evenly over a second, so that the answers do not fall in step with anyone's polling.
    pauses = [(n + 0.5) / count for n in range(count)]
    medians: dict[str, list[float]] = {name: [] for name in products}
    for _ in range(rounds):
        times: dict[str, list[float]] = {name: [] for name in products}
        for number, pause in enumerate(pauses):
            for name in turns(products, number):
                times[name].append(await wake_up_ms(products[name], pause))
        for name, each in times.items():
            medians[name].append(statistics.median(each))
    ratios = [theirs / ours for ours, theirs in zip(medians["askback"], medians["awaithumans"], strict=True)]
    print(f"Milliseconds from answer to waiting agent. Ratio {spread(ratios)}, target {WAKE_UP_TARGET}")
    for name, each in medians.items():
        print(f"  {name:12} {spread(each)}")


async def compare(products: dict[str, Product], floor: Floor, options: argparse.Namespace) -> None:
    workloads: dict[str, Workload] = {**products, "floor": floor}
    await asyncio.gather(*(run_round(each, max(CLIENTS), WARM_UP_SECONDS) for each in workloads.values()))
    print(f"Each figure is the median of {options.rounds} rounds, with their range.")
    for clients in CLIENTS:
        await compare_rates(workloads, clients, options.rounds, options.seconds)
    await compare_wake_ups(products, options.rounds, options.wake_ups)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("awaithumans", type=Path, help="Its command, installed in an environment of its own.")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=4, help="Of each round.")
    parser.add_argument("--wake-ups", type=int, default=7, help="In each round.")
    options = parser.parse_args()
    address = ["--host", "127.0.0.1", "--port", "{port}"]
    bare = [sys.executable, "-m", "uvicorn", "--factory", "benchmarks.floor:application"]
    with (
        askback() as ours,
        launched([str(options.awaithumans.absolute()), "dev", *address, "--db-path", "{folder}/dev.db"]) as theirs,
        launched([*bare, "--no-access-log", "--lifespan=off", *address]) as floor,
    ):
        theirs.authorise((theirs.folder / "admin.token").read_text().strip())
        products = {"askback": Askback(ours), "awaithumans": AwaitHumans(theirs)}
        uvloop.run(compare(products, Floor(floor), options))


if __name__ == "__main__":
    main()
