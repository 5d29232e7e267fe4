"""The ASGI layer ahead of Django. Views run in a small thread pool; slow uploads and long waits stay out here."""

import asyncio
import signal
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from types import FrameType
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings

from ..core import limits
from .hub import SCOPE_KEY, Waiter, hub

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Gateway:
    def __init__(self, wsgi_application: Any) -> None:
        self._django: Any = WSGIMiddleware(wsgi_application, workers=settings.VIEW_THREADS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            _start_watching()
        if scope["type"] != "http":
            await self._django(scope, receive, send)
            return
        with suppress(ConnectionAbortedError):
            body = await _read_body(scope, receive)
            await self._respond(scope, body, receive, send)

    async def _respond(self, scope: Scope, body: bytes, receive: Receive, send: Send) -> None:
        waiter = scope[SCOPE_KEY] = Waiter()

        async def replay() -> Message:
            return {"type": "http.request", "body": body}

        async def send_unless_parked(message: Message) -> None:
            if waiter.parked_for is None:
                await send(message)

        try:
            await self._django(scope, replay, send_unless_parked)
            while waiter.parked_for is not None:
                await _sleep(waiter, receive)
                await self._django(scope, replay, send_unless_parked)
        finally:
            waiter.leave()


async def _read_body(scope: Scope, receive: Receive) -> bytes:
    """Past the limit, stop reading and leave Django a Content-Length to refuse."""
    declared = int(dict(scope["headers"]).get(b"content-length", 0))
    body = bytearray()
    more = declared <= limits.BODY_BYTES
    while more:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError
        body += message.get("body", b"")
        more = message.get("more_body", False) and len(body) <= limits.BODY_BYTES
    headers = [header for header in scope["headers"] if header[0] != b"content-length"]
    scope["headers"] = [*headers, (b"content-length", b"%d" % max(declared, len(body)))]
    return bytes(body)


async def _sleep(waiter: Waiter, receive: Receive) -> None:
    hang_up = asyncio.ensure_future(receive())
    hang_up.add_done_callback(lambda task: None if task.cancelled() else waiter.woken.set())
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(waiter.parked_for):
                await waiter.woken.wait()
        if hang_up.done():
            raise ConnectionAbortedError
    finally:
        hang_up.cancel()
    # Cleared before the view reads again, so that a change during that read is not missed.
    waiter.woken.clear()
    waiter.parked_for, waiter.resumed = None, True


def _start_watching() -> None:
    from .watcher import Watcher  # Its models need Django to be set up.

    Watcher().start()
    # uvicorn lets open requests finish before it tells the application to stop, which a long wait never would.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, partial(_release_waiters, asyncio.get_running_loop(), signal.getsignal(number)))


def _release_waiters(loop: asyncio.AbstractEventLoop, stop_server: Any, number: int, frame: FrameType | None) -> None:
    loop.call_soon_threadsafe(hub.close)
    stop_server(number, frame)
