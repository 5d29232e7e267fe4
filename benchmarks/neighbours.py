"""What a noisy agent costs a quiet one: the quiet one's time to create and answer a session, alone and beside it."""

import argparse
import asyncio
import json
import multiprocessing
import random
import re
import secrets
import statistics
import time
from collections.abc import AsyncIterator, Callable
from ctypes import c_int
from dataclasses import dataclass, replace

from clarifications.core import limits

from .servers import MANAGE, Running, answers_body, launched, new_key, session_body
from .sockets import Socket, socket_to

TARGET = 3
SETTLING_SECONDS = 2
SESSIONS = "/api/v1/sessions"
SMALL, ANSWERS = (json.dumps(body).encode() for body in (session_body(), answers_body()))
LARGEST = json.dumps(session_body(limits.QUESTIONS, limits.CHOICES)).encode()
LONGEST_REPLY = ("I think option 7 might do, or else the second one. " * 400)[: limits.TEXT_CHARACTERS]
FILE_QUESTION = {"id": "report", "question": "Which report?", "question_type": "file"}
FORM = "multipart/form-data; boundary=edge"
FILE_HEAD = b'--edge\r\nContent-Disposition: form-data; name="file"; filename="report.bin"\r\n\r\n'
LARGEST_FILE = FILE_HEAD + bytes(limits.FILE_BYTES) + b"\r\n--edge--\r\n"


@dataclass
class Noisy:
    """One connection of the noisy agent. It parses no more than it must, to leave the cores to the server."""

    socket: Socket
    key: str

    async def send(self, path: str, body: bytes = b"", kind: str = "application/json", expect: int = 2) -> bytes:
        """`expect` is the status's first digit. Past the rate limit it tries again at once."""
        head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {self.key}\r\n"
        while True:
            self.socket.writer.write(f"{head}Content-Type: {kind}\r\nContent-Length: {len(body)}\r\n\r\n".encode())
            self.socket.writer.write(body)
            await self.socket.writer.drain()
            reply = (await self.socket.reader.readuntil(b"\r\n\r\n")).lower()
            content = await self.socket.reader.readexactly(int(re.findall(rb"content-length: *(\d+)", reply)[0]))
            if (status := int(reply[9:12])) // 100 == expect:
                return content
            if status != 429:
                raise RuntimeError(f"{path} gave {status}: {content[:500]!r}")

    async def create(self, body: bytes) -> str:
        return f"{SESSIONS}/{json.loads(await self.send(SESSIONS, body))['id']}"


async def flood(noisy: Noisy) -> AsyncIterator[object]:
    while True:
        yield await noisy.send(f"{await noisy.create(SMALL)}/answers", ANSWERS)


async def links(noisy: Noisy) -> AsyncIterator[object]:
    while True:
        link = "/api/v1/links/" + json.loads(await noisy.send(SESSIONS, SMALL))["answer_url"].rpartition("/")[2]
        for _ in range(10):
            yield await replace(noisy, key="").send(link)


async def made_up_keys(noisy: Noisy) -> AsyncIterator[object]:
    while True:
        yield await replace(noisy, key=f"ab_{secrets.token_hex(24)}").send(SESSIONS, SMALL, expect=4)


async def largest_sessions(noisy: Noisy) -> AsyncIterator[object]:
    while True:
        yield await noisy.send(f"{await noisy.create(LARGEST)}/messages", b'{"text": "the second one, I think"}')


async def longest_messages(noisy: Noisy) -> AsyncIterator[object]:
    message = json.dumps({"text": LONGEST_REPLY}).encode()
    while True:
        yield await noisy.send(f"{await noisy.create(LARGEST)}/messages", message)


async def longest_resolves(noisy: Noisy) -> AsyncIterator[object]:
    body = json.dumps({"question": session_body(1, limits.CHOICES)["questions"][0], "reply": LONGEST_REPLY}).encode()
    while True:
        yield await noisy.send("/api/v1/resolve", body)


async def uploads(noisy: Noisy) -> AsyncIterator[object]:
    while True:
        session = await noisy.create(json.dumps({"request": "Send it", "questions": [FILE_QUESTION]}).encode())
        yield await noisy.send(f"{session}/files", LARGEST_FILE, FORM)
        await noisy.send(f"{session}/cancel", b"{}")  # This erases the file.


async def refused_uploads(noisy: Noisy) -> AsyncIterator[object]:
    while True:
        yield await replace(noisy, key="none").send(f"{SESSIONS}/none/files", LARGEST_FILE, FORM, expect=4)


NOISES: dict[str, tuple[Callable[[Noisy], AsyncIterator[object]], int]] = {
    "flood": (flood, 64),
    "one-connection": (flood, 1),
    "links": (links, 64),
    "made-up-keys": (made_up_keys, 64),
    "resolves": (longest_resolves, 4),
    "uploads": (uploads, 4),
    "refused-uploads": (refused_uploads, 4),
    "largest": (largest_sessions, 1),
    "largest-flood": (largest_sessions, 4),
    "messages": (longest_messages, 2),
}
"""What each of the noisy agent's connections does again and again, and how many it has."""


def make_noise(server: Running, key: str, name: str, rounds: c_int) -> None:
    """In a process of its own, so that it does not delay the quiet agent's clock."""
    act, connections = NOISES[name]

    async def repeat() -> None:
        async with socket_to(server) as socket:
            async for _ in act(Noisy(socket, key)):
                rounds.value += 1

    async def on_every_connection() -> None:
        await asyncio.gather(*(repeat() for _ in range(connections)))

    asyncio.run(on_every_connection())


async def quiet_ms(server: Running, seconds: float, pause: float) -> list[float]:
    """Sessions start on a random schedule that does not wait for the last, or a stall would count only once."""

    async def one() -> float:
        async with socket_to(server) as socket:  # A new one each time, so that it meets every worker.
            began = time.perf_counter()
            session = await socket.call(SESSIONS, session_body())
            await socket.call(f"{SESSIONS}/{session['id']}/answers", answers_body())
            return (time.perf_counter() - began) * 1000

    started = []
    for _ in range(round(seconds / pause)):
        await asyncio.sleep(random.uniform(0.5, 1.5) * pause)
        started.append(asyncio.create_task(one()))
    return await asyncio.gather(*started)


def await_calm(server: Running) -> None:
    """A noise leaves views running, and background work."""
    for _ in range(120):
        before = server.processor_seconds()
        time.sleep(0.5)
        if server.processor_seconds() - before < 0.1:
            return


def compare(server: Running, name: str, seconds: float, pause: float) -> str:
    key = new_key(server, f"{name} {secrets.token_hex(4)}")  # An agent with no history.
    await_calm(server)
    alone = statistics.median(asyncio.run(quiet_ms(server, seconds / 3, pause)))
    forking = multiprocessing.get_context("fork")
    rounds = forking.RawValue(c_int)
    noisy = forking.Process(target=make_noise, args=[server, key, name, rounds], daemon=True)
    noisy.start()
    time.sleep(SETTLING_SECONDS)
    before = rounds.value
    times = asyncio.run(quiet_ms(server, seconds, pause))
    rate = (rounds.value - before) / seconds
    if not noisy.is_alive():
        raise SystemExit(f"The noisy agent failed in {name}.")
    noisy.kill()
    noisy.join()
    beside = statistics.median(times)
    return (
        f"{name:15} median {alone:5.1f} ms alone, {beside:6.1f} ms beside: {beside / alone:5.2f} times "
        f"(target {TARGET}); 90th percentile {statistics.quantiles(times, n=10)[-1]:6.1f} ms; "
        f"{rate:.1f} noisy rounds a second"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", nargs="+", default=["1", "2"], help="Web processes, for one run each.")
    parser.add_argument("--noises", nargs="+", choices=NOISES, default=list(NOISES))
    parser.add_argument("--rate-limit", default="0", help="Requests a minute for each key. By default it is off.")
    parser.add_argument("--seconds", type=float, default=6, help="For each noise.")
    parser.add_argument("--pause", type=float, default=0.1, help="The quiet agent's mean seconds between sessions.")
    parser.add_argument("--database-url", default="", help="A scratch PostgreSQL database. Without it, SQLite.")
    options = parser.parse_args()
    for workers in options.workers:
        command = [*MANAGE, "serve", "--port", "{port}", "--workers", workers]
        with launched(command, DATABASE_URL=options.database_url, ASKBACK_RATE_LIMIT=options.rate_limit) as server:
            print(f"{'PostgreSQL' if options.database_url else 'SQLite'}, --workers {workers}")
            server.authorise(new_key(server, f"Quiet {secrets.token_hex(4)}"))
            asyncio.run(quiet_ms(server, 1, options.pause))
            for name in options.noises:
                print(compare(server, name, options.seconds, options.pause), flush=True)


if __name__ == "__main__":
    main()
