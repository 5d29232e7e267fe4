"""A streamed body on its way from a view, which writes it at its own pace, to a client, which may be slow."""

import asyncio
import os
from collections.abc import AsyncGenerator, Iterable
from tempfile import TemporaryFile

CHUNK_BYTES = 64 * 1024


class Spool:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._file = TemporaryFile()  # noqa: SIM115  The reader closes it.
        self._changed = asyncio.Event()
        self._is_whole: bool | None = None

    def fill(self, chunks: Iterable[bytes]) -> None:
        """From the view's thread. It stops early if the reader has gone."""
        is_whole = False
        try:
            for chunk in chunks:
                self._write(chunk)
            is_whole = True
        finally:
            self._is_whole = is_whole
            self._loop.call_soon_threadsafe(self._changed.set)

    async def chunks(self) -> AsyncGenerator[bytes, None]:
        with self._file:
            offset = 0
            while True:
                self._changed.clear()
                is_whole = self._is_whole  # Before reading, so that the last write is not missed.
                if chunk := await asyncio.to_thread(os.pread, self._file.fileno(), CHUNK_BYTES, offset):
                    offset += len(chunk)
                    yield chunk
                elif is_whole is None:
                    await self._changed.wait()
                elif is_whole:
                    return
                else:
                    raise ConnectionAbortedError  # Half an export must not pass for a whole one.

    def _write(self, chunk: bytes) -> None:
        try:
            self._file.write(chunk)
            self._file.flush()
        except ValueError:  # The file is closed.
            raise ConnectionAbortedError from None
        self._loop.call_soon_threadsafe(self._changed.set)
