"""Two servers, each with its worker, on one PostgreSQL that misbehaves."""

import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psycopg
import pytest
from psycopg_pool import ConnectionPool, PoolTimeout

from tests.support.api import LiveApi
from tests.support.forms import fill_in, hidden_fields, soup_of
from tests.support.postgres import own_cluster
from tests.support.programs import eventually
from tests.support.questions import text, typed
from tests.support.server import Server

ANSWER = typed("name", "Atlas")


@pytest.fixture(scope="module")
def cluster():
    with own_cluster() as cluster:
        yield cluster


@pytest.fixture(scope="module")
def servers(cluster, tmp_path_factory):
    """Started at the same moment, on an empty database."""
    shared = {"DATABASE_URL": cluster.url(), "ASKBACK_SECRET_KEY": "the same on every machine"}
    pair = [Server(tmp_path_factory.mktemp("machine"), **shared) for _ in range(2)]
    try:
        with ThreadPoolExecutor() as threads:
            list(threads.map(Server.start, pair))
        yield pair
    finally:
        for server in pair:
            server.kill()


@pytest.fixture
def apis(servers):
    return [LiveApi(server.url, servers[0].key) for server in servers]


def test_agents_wait_through_a_restart_and_are_woken_by_the_other_server(cluster, apis):
    here, there = apis
    answered, *sessions = [here.create(text()) for _ in range(11)]
    here.answer(answered, ANSWER)
    with httpx.Client(timeout=30) as browser, ThreadPoolExecutor(10) as threads:
        form = hidden_fields(soup_of(browser.get(sessions[0]["answer_url"])))
        waits = [threads.submit(here.read, session, wait=80) for session in sessions]
        time.sleep(1)

        cluster.stop()
        try:
            refused = browser.post(sessions[0]["answer_url"], data=form | {"q1": "Atlas"})
        finally:
            cluster.start()

        assert (refused.status_code, hidden_fields(soup_of(refused))["q1"]) == (503, ["Atlas"])
        for session in sessions:
            eventually(lambda session=session: there.answer(session, ANSWER).status_code == 200)
        assert [waiting.result(30)["answers"] for waiting in waits] == [[ANSWER]] * 10
    assert here.read(answered)["answers"] == [ANSWER]


def test_a_long_outage_ends_when_the_database_is_back(cluster, settings):
    """Left to itself, the pool would try after 1, 3, 7 and 15 seconds."""
    cluster.stop()
    with ConnectionPool(cluster.url(), **settings.DATABASE_POOL) as pool:
        try:
            with pytest.raises(PoolTimeout):
                pool.getconn(timeout=7.8)
        finally:
            cluster.start()
        with pool.connection(timeout=2) as connection:
            assert connection.execute("SELECT 1").fetchone() == (1,)


def test_a_read_only_database_gives_503_and_keeps_the_form(cluster, apis):
    api = apis[0]
    session = api.create(text())

    def set_read_only(state):
        with psycopg.connect(cluster.url(), autocommit=True) as connection:
            connection.execute(f"ALTER SYSTEM SET default_transaction_read_only = {state}")
            connection.execute("SELECT pg_reload_conf()")

    set_read_only("on")
    try:
        eventually(lambda: api.post("/sessions", {"request": "More", "questions": [text()]}).status_code == 503)
        with httpx.Client() as browser:
            refused = fill_in(browser, session, q1="Atlas")
    finally:
        set_read_only("off")
    assert (refused.status_code, soup_of(refused).select_one("#q1-text").text.strip()) == (503, "Atlas")
    eventually(lambda: api.answer(session, ANSWER).status_code == 200)


def test_a_dump_restores_whole(cluster, servers, apis, start_server):
    done, waiting = apis[0].create(text()), apis[0].create(text())
    apis[0].answer(done, ANSWER)
    cluster.run("pg_dump", "--format", "custom", "--file", "askback.dump", cluster.url())
    cluster.run("psql", cluster.url(), "--command", "CREATE DATABASE restored")
    cluster.run("pg_restore", "--dbname", cluster.url("restored"), "askback.dump")

    restored = LiveApi(start_server("--no-jobs", DATABASE_URL=cluster.url("restored")).url, servers[0].key)

    assert restored.events(done) == apis[0].events(done)
    assert restored.read(done)["answers"] == [ANSWER]
    with httpx.Client() as browser:
        assert fill_in(browser, restored.read(waiting), q1="Atlas").status_code == 302
