"""Just enough of an HTTP client to load a server. httpx takes about as long over a request as Askback does."""

import asyncio
import json
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from typing import Any

from .servers import Running

_LENGTH = re.compile(rb"\r\ncontent-length: *(\d+)", re.IGNORECASE)


@dataclass
class Socket:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    headers: str

    async def call(self, path: str, body: object = None) -> Any:
        method, content = ("GET", b"") if body is None else ("POST", json.dumps(body).encode())
        head = f"{method} {path} HTTP/1.1\r\n{self.headers}Content-Length: {len(content)}\r\n\r\n"
        self.writer.write(head.encode() + content)
        reply = await self.reader.readuntil(b"\r\n\r\n")
        [length] = _LENGTH.findall(reply)
        content = await self.reader.readexactly(int(length))
        if not reply.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{method} {path} gave {reply.splitlines()[0].decode()}: {content.decode()}")
        return json.loads(content)


@asynccontextmanager
async def socket_to(server: Running) -> AsyncIterator[Socket]:
    """Kept alive between calls."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    headers = f"Host: 127.0.0.1:{server.port}\r\nContent-Type: application/json\r\n"
    if authorisation := server.client.headers.get("Authorization"):
        headers += f"Authorization: {authorisation}\r\n"
    with closing(writer):
        yield Socket(reader, writer, headers)
