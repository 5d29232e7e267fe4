"""Running Django on a small pool of threads, none of which ever waits for a client.

An ordinary response crosses to its thread and back once. a2wsgi's own runner crosses four times, which cost a tenth
of a request.
"""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import aclosing, closing
from typing import IO, Any, cast

from a2wsgi.wsgi import build_environ
from django.db import close_old_connections

from .spool import CHUNK_BYTES, Spool

Scope = dict[str, Any]
Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]


class ViewThreads:
    def __init__(self, wsgi_application: Any, count: int) -> None:
        self._application = wsgi_application
        self._pool = ThreadPoolExecutor(count, thread_name_prefix="view")

    async def run(self, scope: Scope, body: IO[bytes], send: Send) -> list[Message]:
        """The messages that are still to be sent. A streamed response sends the others as it goes."""
        loop = asyncio.get_running_loop()
        body.seek(0)
        environ = build_environ(cast(Any, scope), cast(Any, body))
        outcome = await loop.run_in_executor(self._pool, self._respond, environ, send, loop)
        if isinstance(outcome, list):
            return outcome
        await asyncio.wrap_future(outcome)
        return [{"type": "http.response.body"}]

    def _respond(self, environ: object, send: Send, loop: asyncio.AbstractEventLoop) -> list[Message] | Future[None]:
        """A whole response, or the transfer of a streamed one, which goes on in the event loop."""
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers]

        response = self._application(environ, start_response)
        if getattr(response, "file_to_stream", None):
            close_old_connections()  # Closing the response would, but that now happens on another thread.
            return asyncio.run_coroutine_threadsafe(_transfer(start, _file_chunks(response), send), loop)
        with closing(response):
            if not response.streaming:
                return [start, {"type": "http.response.body", "body": response.content}]
            spool = Spool(loop)
            transfer = asyncio.run_coroutine_threadsafe(_transfer(start, spool.chunks(), send), loop)
            # On this thread throughout, since a streamed export reads from this thread's database connection.
            spool.fill(response)
            return transfer


async def _file_chunks(response: Any) -> AsyncGenerator[bytes, None]:
    try:
        while chunk := await asyncio.to_thread(response.file_to_stream.read, CHUNK_BYTES):
            yield chunk
    finally:
        await asyncio.to_thread(response.close)


async def _transfer(start: Message, chunks: AsyncGenerator[bytes, None], send: Send) -> None:
    async with aclosing(chunks):
        first = await anext(chunks, b"")  # Before anything can fail, since a generator cleans up only once begun.
        await send(start)
        await send({"type": "http.response.body", "body": first, "more_body": True})
        async for chunk in chunks:
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
