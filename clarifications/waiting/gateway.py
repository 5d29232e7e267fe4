"""The ASGI layer ahead of Django. Views run in a small thread pool; slow uploads and long waits stay out here."""

import asyncio
import gc
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import FrameType
from typing import IO, Any

from django.conf import settings
from django.urls import get_resolver

from .bodies import Receive, read_body
from .threads import Message, Scope, Send, ViewThreads
from .waiters import SCOPE_KEY, Waiter, hub


class Gateway:
    def __init__(self, wsgi_application: Any, on_start: Callable[[], object] = lambda: None) -> None:
        self._on_start = on_start
        self._views = ViewThreads(wsgi_application, settings.VIEW_THREADS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await _live(receive, send, self._on_start)
            return
        with suppress(ConnectionAbortedError), await read_body(scope, receive) as body:
            await self._respond(scope, body, receive, send)

    async def _respond(self, scope: Scope, body: IO[bytes], receive: Receive, send: Send) -> None:
        waiter = scope[SCOPE_KEY] = Waiter()
        hang_up = asyncio.ensure_future(receive())
        hang_up.add_done_callback(waiter.ring)

        async def send_while_connected(message: Message) -> None:
            if hang_up.done():
                raise ConnectionAbortedError  # Ends an export that nobody is reading.
            await send(message)

        try:
            messages = await self._views.run(scope, body, send_while_connected)
            while waiter.parked_for is not None:
                messages.clear()  # Thousands may be parked, so each holds as little as it can.
                await waiter.sleep()
                if hang_up.done():
                    return
                messages = await self._views.run(scope, body, send_while_connected)
            for message in messages:
                await send(message)
        finally:
            hang_up.cancel()
            waiter.leave()


async def _live(receive: Receive, send: Send, on_start: Callable[[], object]) -> None:
    await receive()
    on_start()
    # uvicorn lets open requests finish before it tells the application to stop, which a long wait never would.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, partial(_release_waiters, asyncio.get_running_loop(), signal.getsignal(number)))
    get_resolver().check()  # Imports every view, so that the first request is as quick as the rest.
    gc.freeze()  # What is loaded by now lives for good, and need not be scanned again.
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})


def _release_waiters(loop: asyncio.AbstractEventLoop, stop_server: Any, number: int, frame: FrameType | None) -> None:
    loop.call_soon_threadsafe(hub.close)
    stop_server(number, frame)
