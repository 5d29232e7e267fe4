"""Reading a request's body before its view runs, so that a slow sender holds no thread."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from io import BytesIO
from tempfile import TemporaryFile
from typing import IO

from django.conf import settings

from ..core import limits
from .threads import Message, Scope

Receive = Callable[[], Awaitable[Message]]

_TAKES_FILES = re.compile(r"(/embed)?/a/.+|/api/v1/(sessions|links)/[^/]+/files/?")


def is_upload(path: str, content_type: str) -> bool:
    return content_type.lower().startswith("multipart/form-data") and bool(_TAKES_FILES.fullmatch(path))


def most_bytes(*, of_upload: bool) -> int:
    """An upload has room for the largest file, and for a form around it."""
    return limits.BODY_BYTES + (int(settings.MAX_FILE_SIZE) if of_upload else 0)


async def read_body(scope: Scope, receive: Receive, *, may_upload: bool) -> IO[bytes]:
    """Past the limit, stop reading and leave Django a Content-Length to refuse.

    Without `may_upload` the view will refuse the key or link, so nothing is kept on disk for it.
    """
    headers = dict(scope["headers"])
    declared = int(headers.get(b"content-length", 0))
    on_disk = may_upload and is_upload(scope["path"], headers.get(b"content-type", b"").decode("latin-1"))
    most = most_bytes(of_upload=on_disk)
    body: IO[bytes] = TemporaryFile() if on_disk else BytesIO()  # noqa: SIM115  The caller closes it.
    more = declared <= most
    try:
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise ConnectionAbortedError
            if on_disk:
                await asyncio.to_thread(body.write, message.get("body", b""))
            else:
                body.write(message.get("body", b""))
            more = message.get("more_body", False) and body.tell() <= most
    except BaseException:
        body.close()
        raise
    others = [header for header in scope["headers"] if header[0] != b"content-length"]
    scope["headers"] = [*others, (b"content-length", b"%d" % max(declared, body.tell()))]
    return body
