"""Streamed responses, which are made only as fast as their clients read them, and never on a view's thread."""

import asyncio
import threading
import time
from collections.abc import AsyncGenerator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

from django.db import connection

CHUNK_BYTES = 64 * 1024
GIVE_WAY = 4
"""While views run, an export rests for up to this many times as long as it works."""


class ExportThread:
    """Exports take turns on it. It shares Python's one lock with views, so it gives way at each chunk and query."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="export")
        self._views_running = 0
        self._no_view_runs = threading.Event()
        self._no_view_runs.set()
        self._worked_until = 0.0  # By that thread's processor time.

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        """Around each view, in the event loop."""
        self._views_running += 1
        self._no_view_runs.clear()
        try:
            yield
        finally:
            self._views_running -= 1
            if not self._views_running:
                self._no_view_runs.set()

    async def chunks(self, response: Any) -> AsyncGenerator[bytes, None]:
        """The response may keep no cursor or transaction open between chunks, since others use the connection."""
        loop, content = asyncio.get_running_loop(), iter(response)
        try:
            while (chunk := await loop.run_in_executor(self._thread, self._next, content)) is not None:
                yield chunk
        finally:
            await loop.run_in_executor(self._thread, response.close)

    def _next(self, content: Iterator[bytes]) -> bytes | None:
        self._rest()
        with connection.execute_wrapper(self._after_rest):
            return next(content, None)

    def _after_rest(self, execute: Callable[..., Any], *statement: Any) -> Any:
        self._rest()
        return execute(*statement)

    def _rest(self) -> None:
        self._no_view_runs.wait(GIVE_WAY * (time.thread_time() - self._worked_until))
        self._worked_until = time.thread_time()


async def file_chunks(response: Any) -> AsyncGenerator[bytes, None]:
    try:
        while chunk := await asyncio.to_thread(response.file_to_stream.read, CHUNK_BYTES):
            yield chunk
    finally:
        await asyncio.to_thread(response.close)
