import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest

from tests.support.api import LiveApi
from tests.support.programs import eventually
from tests.support.questions import choice, picked

SQLITE = picked("engine", "sqlite")
LONG = 80
"""Longer than `result` is given below, so a wait that ran out instead of being woken fails."""


@pytest.fixture
def threads():
    with ThreadPoolExecutor(40) as pool:
        yield pool


def parked(threads, api, session, **query):
    waiting = threads.submit(api.read, session, wait=LONG, **query)
    time.sleep(0.3)
    assert not waiting.done()
    return waiting


def test_more_agents_wait_than_there_are_threads(server, threads):
    sessions = [server.api.create() for _ in range(30)]
    waits = [threads.submit(server.api.read, session, wait=LONG) for session in sessions]
    time.sleep(0.5)
    for session, waiting in reversed(list(zip(sessions, waits, strict=True))):
        assert not waiting.done()
        server.api.answer(session, SQLITE)
        assert waiting.result(20)["id"] == session["id"]


def test_a_wait_that_runs_out_gives_the_open_session(server):
    assert server.api.read(server.api.create(), wait=0.2)["status"] == "open"


def test_after_returns_on_any_change(server, threads):
    session = server.api.create()
    waiting = parked(threads, server.api, session, after=session["revision"])
    server.api.post(f"/sessions/{session['id']}/outcome", {"success": True})
    assert waiting.result(20)["revision"] == session["revision"] + 1


def test_one_idempotency_key_sent_many_times_at_once_makes_one_session(server, threads):
    body, headers = {"request": "Once", "questions": [choice()]}, {"Idempotency-Key": "at-once"}
    created = list(threads.map(lambda _: server.api.post("/sessions", body, headers).json(), range(10)))
    assert len({(session["id"], session["answer_url"]) for session in created}) == 1


def test_waits_end_on_another_server_on_expiry_and_on_a_graceful_stop(server, start_server, threads):
    other = start_server("--no-jobs", beside=server)
    elsewhere = LiveApi(other.url, server.key)

    session = server.api.create()
    waiting = parked(threads, elsewhere, session)
    server.api.answer(session, SQLITE)
    assert waiting.result(20)["answers"] == [SQLITE]

    assert threads.submit(elsewhere.read, elsewhere.create(expires_in=1), wait=LONG).result(20)["status"] == "expired"

    session = elsewhere.create()
    waiting = parked(threads, elsewhere, session)
    other.stop()
    assert waiting.result(20)["status"] == "open"

    other.start()
    waiting = parked(threads, elsewhere, session)
    elsewhere.answer(session, SQLITE)
    assert waiting.result(20)["answers"] == [SQLITE]


def test_several_web_processes_share_a_port_wake_each_other_and_stop_together(start_server, threads):
    server = start_server("--workers", "2")
    family = psutil.Process(server.process.pid).children()
    eventually(lambda: sum(any(each.status == "LISTEN" for each in child.net_connections()) for child in family) == 2)
    first, second = [child for child in family if "--multiprocessing-fork" in child.cmdline()]

    def served_by_all_but(process):
        """A connection stays with the process that accepted it."""
        process.suspend()
        try:
            api = LiveApi(server.url, server.key)
            return api, api.create()
        finally:
            process.resume()

    (here, answered), (there, left_open) = served_by_all_but(second), served_by_all_but(first)
    waiting = parked(threads, here, answered)
    there.answer(answered, SQLITE)
    assert waiting.result(20)["answers"] == [SQLITE]

    waiting = parked(threads, there, left_open)
    server.process.terminate()
    assert waiting.result(20)["status"] == "open"
    eventually(lambda: not any(map(is_alive, family)))


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
