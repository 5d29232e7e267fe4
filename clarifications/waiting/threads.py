"""Running Django on a small pool of threads.

An ordinary response crosses to its thread and back once. a2wsgi's own runner crosses four times, which cost a tenth
of a request.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from typing import Any, cast

from a2wsgi.wsgi import build_environ

Scope = dict[str, Any]
Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]


class ViewThreads:
    def __init__(self, wsgi_application: Any, count: int) -> None:
        self._application = wsgi_application
        self._pool = ThreadPoolExecutor(count, thread_name_prefix="view")

    async def run(self, scope: Scope, body: bytes, send: Send) -> list[Message]:
        """The messages that are still to be sent. A streamed response sends the others as it goes."""
        loop = asyncio.get_running_loop()

        async def deliver(message: Message) -> None:
            await send(message)

        def send_now(message: Message) -> None:
            asyncio.run_coroutine_threadsafe(deliver(message), loop).result()

        environ = build_environ(cast(Any, scope), cast(Any, BytesIO(body)))
        return await loop.run_in_executor(self._pool, self._respond, environ, send_now)

    def _respond(self, environ: object, send_now: Callable[[Message], None]) -> list[Message]:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers]

        with closing(self._application(environ, start_response)) as response:
            if not response.streaming:
                return [start, {"type": "http.response.body", "body": response.content}]
            # On this thread throughout, since a streamed export reads from this thread's database connection.
            send_now(start)
            for chunk in response:
                send_now({"type": "http.response.body", "body": chunk, "more_body": True})
            return [{"type": "http.response.body"}]
