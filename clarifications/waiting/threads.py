"""Running Django on a small pool of threads, none of which ever waits for a client.

An ordinary response crosses to its thread and back once. a2wsgi's own runner crosses four times, which cost a tenth
of a request.
"""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, closing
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
        self._pool = ThreadPoolExecutor(count, thread_name_prefix="view")
        self._exports = ExportThread()

    async def run(self, scope: Scope, body: IO[bytes], send: Send) -> list[Message]:
        """The messages that are still to be sent. A streamed response sends the others as it goes."""
        loop = asyncio.get_running_loop()
        body.seek(0)
        environ = build_environ(cast(Any, scope), cast(Any, body))
        with self._exports.giving_way():
            start, content = await loop.run_in_executor(self._pool, self._respond, environ)
        if isinstance(content, bytes):
            return [start, {"type": "http.response.body", "body": content}]
        await _transfer(start, content, send)
        return [{"type": "http.response.body"}]

    def call(self, work: Callable[[], Result]) -> Awaitable[Result]:
        return asyncio.get_running_loop().run_in_executor(self._pool, work)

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
