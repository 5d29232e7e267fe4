"""Streamed responses, which are made only as fast as their clients read them, and never on a view's thread."""

import asyncio
import threading
import time
from collections.abc import AsyncGenerator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

CHUNK_BYTES = 64 * 1024
GIVE_WAY = 4
"""While views run, an export rests for up to this many times as long as it works."""


class ExportThread:
    """Exports take turns on it, a chunk each. It gives way to views, with which it shares Python's one lock."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="export")
        self._views_running = 0
        self._no_view_runs = threading.Event()
        self._no_view_runs.set()
        self._worked = 0.0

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
        self._no_view_runs.wait(GIVE_WAY * self._worked)
        started = time.thread_time()
        chunk = next(content, None)
        self._worked = time.thread_time() - started
        return chunk


async def file_chunks(response: Any) -> AsyncGenerator[bytes, None]:
    try:
        while chunk := await asyncio.to_thread(response.file_to_stream.read, CHUNK_BYTES):
            yield chunk
    finally:
        await asyncio.to_thread(response.close)
