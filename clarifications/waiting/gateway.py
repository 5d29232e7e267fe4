"""The ASGI layer ahead of Django. Views run in a small thread pool; slow uploads and long waits stay out here."""

import asyncio
import gc
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from types import FrameType
from typing import IO, Any

from django.conf import settings
from django.urls import get_resolver

from .bodies import Receive, read_body
from .credentials import Credential, KnownCallers, credential_of
from .lanes import Lane, metered
from .presence import Presence
from .shares import STRANGERS, Share
from .threads import Message, Scope, Send, ViewThreads
from .waiters import SCOPE_KEY, Waiter, hub

SWITCH_SECONDS = 0.0005
"""After each statement, a view waits this long to get the interpreter back from a busy thread. Python's own is 5 ms."""


class Gateway:
    def __init__(
        self,
        wsgi_application: Any,
        on_start: Callable[[], object] = lambda: None,
        find_caller: Callable[[Credential], int | None] = lambda credential: STRANGERS,
    ) -> None:
        self._on_start = on_start
        self._views = ViewThreads(partial(metered, wsgi_application), settings.VIEW_THREADS)
        self._callers = KnownCallers(lambda credential: self._views.call(partial(find_caller, credential)))
        presence = Presence(settings.DATA_DIR / "callers.map")
        width = max(1, settings.VIEW_THREADS - 1)  # One thread is left for whoever comes next.
        self._lane_of = cache(lambda caller: Lane(Share(caller, presence), width))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await _live(receive, send, self._on_start)
            return
        credential = credential_of(scope)
        caller = await self._callers.find(credential)
        source = hash(credential if caller else (scope.get("client") or [""])[0])
        del credential  # Thousands may be parked, so each holds as little as it can.
        with suppress(ConnectionAbortedError), await read_body(scope, receive, may_upload=caller != STRANGERS) as body:
            await self._respond(scope, body, receive, send, self._lane_of(caller or STRANGERS), source)

    async def _respond(
        self, scope: Scope, body: IO[bytes], receive: Receive, send: Send, lane: Lane, source: int
    ) -> None:
        waiter = scope[SCOPE_KEY] = Waiter()
        hang_up = asyncio.ensure_future(receive())
        hang_up.add_done_callback(waiter.ring)
        try:
            while True:
                messages = await self._run_view(scope, body, send, hang_up, lane, source)
                if waiter.parked_for is None:
                    break
                del messages
                await waiter.sleep()
                if hang_up.done():
                    return
            for message in messages:
                await send(message)
        finally:
            hang_up.cancel()
            waiter.leave()

    async def _run_view(
        self, scope: Scope, body: IO[bytes], send: Send, hang_up: asyncio.Future[Message], lane: Lane, source: int
    ) -> list[Message]:
        ticket = lane.enter(source, scope)

        async def send_streamed(message: Message) -> None:
            lane.leave(ticket)  # The view has returned, and a slow client must not keep its place.
            if hang_up.done():
                raise ConnectionAbortedError  # Ends an export that nobody is reading.
            await send(message)

        try:
            if not ticket.admitted.done():
                either: list[asyncio.Future[Any]] = [ticket.admitted, hang_up]
                await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
                if hang_up.done() and hang_up.result()["type"] == "http.disconnect":  # Or it is of an unread body.
                    raise ConnectionAbortedError
                await ticket.admitted
            return await self._views.run(scope, body, send_streamed)
        finally:
            lane.leave(ticket)


async def _live(receive: Receive, send: Send, on_start: Callable[[], object]) -> None:
    await receive()
    on_start()
    # uvicorn lets open requests finish before it tells the application to stop, which a long wait never would.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, partial(_release_waiters, asyncio.get_running_loop(), signal.getsignal(number)))
    get_resolver().check()  # Imports every view, so that the first request is as quick as the rest.
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()  # What is loaded by now lives for good, and need not be scanned again.
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})


def _release_waiters(loop: asyncio.AbstractEventLoop, stop_server: Any, number: int, frame: FrameType | None) -> None:
    loop.call_soon_threadsafe(hub.close)
    stop_server(number, frame)
