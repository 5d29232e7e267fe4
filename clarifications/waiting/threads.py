"""Running Django on a small pool of threads, none of which ever waits for a client.

An ordinary response crosses to its thread and back once. a2wsgi's own runner crosses four times, which cost a tenth
of a request.
"""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, closing
from functools import partial
from typing import IO, Any, TypeVar, cast

from a2wsgi.wsgi import build_environ
from django.db import close_old_connections

from .streams import ExportThread, file_chunks

Result = TypeVar("Result")
Scope = dict[str, Any]
Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]


class ViewThreads:
    def __init__(self, wsgi_application: Any, count: int) -> None:
        self._application = wsgi_application
        self._idle = [ThreadPoolExecutor(1, thread_name_prefix="view") for _ in range(count)]
        self._any_idle = asyncio.Semaphore(count)
        self._exports = ExportThread()

    async def run(self, scope: Scope, body: IO[bytes], send: Send) -> list[Message]:
        """The messages that are still to be sent. A streamed response sends the others as it goes."""
        body.seek(0)
        environ = build_environ(cast(Any, scope), cast(Any, body))
        with self._exports.giving_way():
            start, content = await self.call(partial(self._respond, environ))
        if isinstance(content, bytes):
            return [start, {"type": "http.response.body", "body": content}]
        await _transfer(start, content, send)
        return [{"type": "http.response.body"}]

    async def call(self, work: Callable[[], Result]) -> Result:
        """On the thread that worked last. SQLite empties a connection's cache whenever another one has written."""
        async with self._any_idle:
            thread = self._idle.pop()
            running = thread.submit(work)
            try:
                return await asyncio.wrap_future(running)
            finally:  # After a cancellation it may still be at work, and is then the last to be given more.
                self._idle.insert(len(self._idle) if running.done() else 0, thread)

    def _respond(self, environ: object) -> tuple[Message, bytes | AsyncGenerator[bytes, None]]:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers]

        response = self._application(environ, start_response)
        if not response.streaming:
            with closing(response):
                return start, response.content
        close_old_connections()  # Closing the response would, but that now happens on another thread.
        is_file = getattr(response, "file_to_stream", None)
        return start, file_chunks(response) if is_file else self._exports.chunks(response)


async def _transfer(start: Message, chunks: AsyncGenerator[bytes, None], send: Send) -> None:
    async with aclosing(chunks):
        first = await anext(chunks, b"")  # Before anything can fail, since a generator cleans up only once begun.
        await send(start)
        await send({"type": "http.response.body", "body": first, "more_body": True})
        async for chunk in chunks:
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
