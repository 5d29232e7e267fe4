"""Askback beside awaithumans in one run: whole cycles a second, and the time from an answer to a waiting agent."""

import argparse
import random
import statistics
import sys
import time
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from .servers import Running, answers_body, askback, launched, session_body

ROUNDS = 5
ROUND_SECONDS = 4
WAKE_UPS = 31


@dataclass
class Askback:
    server: Running

    def create(self) -> str:
        return f"/api/v1/sessions/{self.server.call('/api/v1/sessions', session_body())['id']}"

    def answer(self, path: str) -> None:
        self.server.call(f"{path}/answers", answers_body())

    def read(self, path: str, *, wait: bool = False) -> None:
        assert self.server.call(f"{path}?wait=25" if wait else path)["status"] == "completed"


@dataclass
class AwaitHumans:
    server: Running

    def create(self) -> str:
        fields = {f"q{n}": {"title": f"Question {n}?", "enum": [f"Option {m}" for m in range(4)]} for n in range(3)}
        task = {
            "task": "Choose",
            "payload": {},
            "payload_schema": {"type": "object"},
            "response_schema": {"type": "object", "properties": fields, "required": list(fields)},
            "timeout_seconds": 3600,
            "idempotency_key": uuid.uuid4().hex,
        }
        return f"/api/tasks/{self.server.call('/api/tasks', task)['id']}"

    def answer(self, path: str) -> None:
        self.server.call(f"{path}/complete", {"response": {f"q{n}": "Option 1" for n in range(3)}})

    def read(self, path: str, *, wait: bool = False) -> None:
        assert self.server.call(f"{path}/poll")["status"] == "completed"


def cycle(product: Askback | AwaitHumans) -> None:
    product.answer(path := product.create())
    product.read(path)


def per_second(action: Callable[[], object]) -> float:
    began, count = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - began) < ROUND_SECONDS:
        action()
        count += 1
    return count / elapsed


def wake_up_ms(product: Askback | AwaitHumans, pause: float) -> float:
    """From sending the answer, so the write is counted too."""
    path = product.create()
    with ThreadPoolExecutor(2) as threads:
        waiting = threads.submit(product.read, path, wait=True)
        time.sleep(pause)
        began = time.perf_counter()
        answering = threads.submit(product.answer, path)
        waiting.result()
        elapsed = time.perf_counter() - began
        answering.result()
    return elapsed * 1000


def compare(ours: Askback, theirs: AwaitHumans, floor: Running) -> None:
    actions: list[Callable[[], object]] = [lambda: cycle(ours), lambda: cycle(theirs), lambda: floor.call("/", {})]
    # In turns, so that a busy moment on the machine falls on all three.
    rounds = [[per_second(action) for action in actions] for _ in range(ROUNDS)]
    our_rate, their_rate, inserts = map(statistics.median, zip(*rounds, strict=True))
    print(f"Cycles a second: Askback {our_rate:.1f}, awaithumans {their_rate:.1f}, ratio {our_rate / their_rate:.2f}")
    print(f"Floor: {inserts:.0f} requests a second, each one insert; a cycle is three requests")

    # Spread over a second, so that the answers do not fall in step with anyone's polling.
    pauses = [0.1 + n / WAKE_UPS for n in random.Random(8).sample(range(WAKE_UPS), WAKE_UPS)]
    our_ms, their_ms = (statistics.median(wake_up_ms(each, pause) for pause in pauses) for each in (ours, theirs))
    print(f"Answer to agent: Askback {our_ms:.1f} ms, awaithumans {their_ms:.0f} ms, ratio {their_ms / our_ms:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("awaithumans", type=Path, help="Its command, installed in an environment of its own.")
    program = str(parser.parse_args().awaithumans.absolute())
    address = ["--host", "127.0.0.1", "--port", "{port}"]
    bare = [
        sys.executable,
        "-m",
        "uvicorn",
        "--factory",
        "benchmarks.floor:application",
        "--no-access-log",
        "--lifespan=off",
    ]
    with (
        askback() as ours,
        launched([program, "dev", *address, "--db-path", "{folder}/dev.db"]) as theirs,
        launched([*bare, *address]) as floor,
    ):
        theirs.authorise((theirs.folder / "admin.token").read_text().strip())
        compare(Askback(ours), AwaitHumans(theirs), floor)


if __name__ == "__main__":
    main()
