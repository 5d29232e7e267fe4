"""Behind a real nginx with the example configuration, and behind a real PgBouncer in transaction mode."""

import shutil
import socket
import ssl
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import psycopg
import pytest

from benchmarks.faults.proxy import nginx_command
from clarifications.database import MIGRATION_LOCK
from tests.support.api import LiveApi
from tests.support.certificates import Certificate
from tests.support.forms import hidden_fields, soup_of
from tests.support.postgres import own_cluster
from tests.support.programs import eventually, free_port, require_program
from tests.support.questions import text, typed
from tests.support.server import Server

ANSWER = typed("name", "Atlas")
PASSWORD = "12/3+x@#"


@contextmanager
def listening(port, *command, **options):
    def is_up():
        assert process.poll() is None
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, **options) as process:
        try:
            eventually(is_up)
            yield
        finally:
            process.terminate()


def nginx(folder, *, https, http, upstreams):
    require_program("nginx", "/usr/sbin/nginx")
    return listening(https, *nginx_command(folder, https=https, http=http, upstreams=upstreams))


def test_the_nginx_example_carries_a_session_and_logs_no_link(start_server, tmp_path):
    https, http = free_port(), free_port()
    public = f"https://localhost:{https}"
    server = start_server("--no-jobs", ASKBACK_BASE_URL=public)
    trust = ssl.create_default_context(cafile=Certificate(tmp_path).path)
    with nginx(tmp_path, https=https, http=http, upstreams=[server.port]), httpx.Client(verify=trust) as browser:
        api = LiveApi(public, server.key)
        api.client = httpx.Client(base_url=api.client.base_url, headers=api.client.headers, verify=trust, timeout=60)
        session = api.create(text())
        link, token = session["answer_url"], session["answer_url"].rpartition("/")[2]
        form = hidden_fields(soup_of(browser.get(link))) | {"q1": "Atlas"}
        assert browser.post(link, data=form, headers={"Origin": public}).status_code == 302
        assert api.read(session)["answers"] == [ANSWER]

        assert browser.get(f"http://localhost:{http}/a/{token}").headers["location"].endswith(f"/a/{token}")
        assert browser.post(link, content=b" " * 3 * 2**20).status_code == 413
        server.kill()
        assert browser.get(link, headers={"Referer": link}).status_code == 502

    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert "GET 502 upstream=502" in logs and token not in logs


def test_the_nginx_example_goes_back_to_a_restarted_server_before_the_next_one_stops(tmp_path):
    https, first, second = free_port(), free_port(), free_port()
    trust = ssl.create_default_context(cafile=Certificate(tmp_path).path)

    def statuses_with_only(port):
        with listening(port, sys.executable, "-m", "http.server", "--bind", "127.0.0.1", str(port), cwd=tmp_path):
            return {httpx.head(f"https://localhost:{https}/", verify=trust).status_code for _ in range(3)}

    with nginx(tmp_path, https=https, http=free_port(), upstreams=[first, second]):
        assert statuses_with_only(second) == {200}
        time.sleep(2)
        assert statuses_with_only(first) == {200}


@pytest.fixture
def cluster():
    with own_cluster() as cluster:
        yield cluster


@pytest.fixture
def pooled(cluster):
    """The address of a pooler with as few connections as Askback needs, which it hands out in turn."""
    program, port = require_program("pgbouncer", "/usr/sbin/pgbouncer"), free_port()
    files = {
        "users.txt": f'"askback" "{PASSWORD}"\n',
        "pgbouncer.ini": (
            f"[databases]\npostgres = host=127.0.0.1 port={cluster.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = scram-sha-256\nauth_file = users.txt\n"
            "pool_mode = transaction\ndefault_pool_size = 2\nserver_round_robin = 1\n"
        ),
    }
    for name, content in files.items():
        (cluster.folder / name).write_text(content)
        if cluster.user:
            shutil.chown(cluster.folder / name, cluster.user)
    with listening(port, program, "--quiet", "pgbouncer.ini", cwd=cluster.folder, user=cluster.user):
        yield f"postgres://askback:{PASSWORD}@127.0.0.1:{port}/postgres"


def test_servers_behind_pgbouncer_migrate_in_turn_and_wake_each_other(cluster, pooled, tmp_path_factory):
    shared = {"DATABASE_URL": pooled, "ASKBACK_LISTEN_URL": cluster.url(), "ASKBACK_SECRET_KEY": "the same on both"}
    pair = [Server(tmp_path_factory.mktemp("machine"), "--no-jobs", **shared) for _ in range(2)]
    with psycopg.connect(cluster.url(), autocommit=True) as direct, ThreadPoolExecutor() as threads:

        def count(query):
            return direct.execute(f"SELECT count(*) FROM {query}").fetchone()[0]

        try:
            direct.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
            starts = [threads.submit(server.start) for server in pair]
            eventually(lambda: count("pg_stat_activity WHERE backend_type = 'client backend'") > 1, seconds=120)
            time.sleep(1)
            assert count("pg_tables WHERE schemaname = 'public'") == 0
            direct.execute("SELECT pg_advisory_unlock_all()")
            here, there = [LiveApi(start.result().url, pair[0].key) for start in starts]
            assert count("pg_locks WHERE locktype = 'advisory'") == 0

            session = here.create(text())
            waiting = threads.submit(here.read, session, wait=80)
            time.sleep(0.5)
            there.answer(session, ANSWER)
            assert waiting.result(20)["answers"] == [ANSWER]
        finally:
            for server in pair:
                server.kill()
