"""A client that stops reading holds no view thread."""

import asyncio
import socket
import threading
from contextlib import ExitStack, aclosing
from io import BytesIO

import httpx
import pytest
from django.http import StreamingHttpResponse

from clarifications.waiting import streams
from clarifications.waiting.threads import ViewThreads

LARGE_FILE = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"
SCOPE = {"method": "GET", "path": "/", "query_string": b"", "http_version": "1.1"}


def test_stalled_downloads_leave_the_api_working(server):
    with ExitStack() as stack:
        for _ in range(8):
            client = stack.enter_context(socket.socket())
            # Small segments keep the kernel from taking the whole file into its buffers, as it would on loopback.
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            client.settimeout(20)
            client.connect(("127.0.0.1", server.port))
            client.sendall(f"GET {LARGE_FILE} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            assert client.recv(12) == b"HTTP/1.1 200"
        assert server.api.create()["status"] == "open"


def test_a_file_arrives_whole_or_in_the_range_asked_for(server):
    with httpx.Client(base_url=server.url) as http:
        whole, part = http.get(LARGE_FILE), http.get(LARGE_FILE, headers={"Range": "bytes=10-99999"})
        assert len(whole.content) == int(http.head(LARGE_FILE).headers["content-length"]) > 500_000
    assert (part.status_code, part.content) == (206, whole.content[10:100_000])


def streaming(chunks):
    """One view thread, whose every response is what `chunks` yields."""

    def application(environ, start_response):
        start_response("200 OK", [])
        return StreamingHttpResponse(chunks())

    return ViewThreads(application, 1)


@pytest.mark.django_db
def test_a_stalled_export_frees_its_thread_and_still_arrives_whole():
    lines = [b"%d\n" % number for number in range(5000)]
    threads = streaming(lambda: iter(lines))

    async def download(reading):
        received = []

        async def send(message):
            await reading.wait()
            received.append(message.get("body", b""))

        await threads.run(SCOPE, BytesIO(), send)
        return b"".join(received)

    async def both():
        slow, quick = asyncio.Event(), asyncio.Event()
        stalled = asyncio.create_task(download(slow))
        await asyncio.sleep(0)
        quick.set()
        second = await asyncio.wait_for(download(quick), 20)
        slow.set()
        return await stalled, second

    assert asyncio.run(both()) == (b"".join(lines),) * 2


@pytest.mark.django_db
def test_long_exports_hold_up_neither_a_view_nor_a_short_export():
    done, sent = threading.Event(), []

    def long():
        while not done.wait(0.001):
            yield b"line\n"

    bodies = iter([long(), long(), long(), iter([b"short"])])
    threads = streaming(lambda: next(bodies))

    async def send(message):
        sent.append(message.get("body"))

    async def all_four():
        *exports, short = [asyncio.create_task(threads.run(SCOPE, BytesIO(), send)) for _ in range(4)]
        try:
            await asyncio.wait_for(short, 20)
        finally:
            done.set()
        await asyncio.gather(*exports)

    asyncio.run(all_four())
    assert b"short" in sent


@pytest.mark.django_db
def test_an_export_rests_while_a_view_runs_but_not_for_good(monkeypatch):
    monkeypatch.setattr(streams, "GIVE_WAY", 10**5)
    exports = streams.ExportThread()

    async def read():
        async with aclosing(exports.chunks(StreamingHttpResponse([b"1", b"2", b"3"]))) as chunks:
            assert await anext(chunks) == b"1"
            with exports.giving_way():
                second = asyncio.ensure_future(anext(chunks))
                await asyncio.sleep(0.1)
                rested = not second.done()
            assert rested and await second == b"2"
            monkeypatch.undo()
            with exports.giving_way():
                assert await anext(chunks) == b"3"

    asyncio.run(read())


@pytest.mark.django_db
def test_an_export_that_nobody_reads_any_more_is_stopped():
    stopped = threading.Event()

    def endless():
        try:
            while not stopped.wait(0.001):
                yield b"line\n"
        finally:
            stopped.set()

    async def hung_up(message):
        raise ConnectionAbortedError

    with pytest.raises(ConnectionAbortedError):
        asyncio.run(asyncio.wait_for(streaming(endless).run(SCOPE, BytesIO(), hung_up), 20))
    assert stopped.is_set()


@pytest.mark.django_db
def test_an_export_that_fails_midway_is_not_ended_as_if_whole():
    sent = []

    def failing():
        yield b"line\n"
        raise ZeroDivisionError

    async def send(message):
        sent.append(message)

    with pytest.raises(ZeroDivisionError):
        asyncio.run(streaming(failing).run(SCOPE, BytesIO(), send))
    assert all(message["more_body"] for message in sent[1:])
