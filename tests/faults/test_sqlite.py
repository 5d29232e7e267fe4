import resource
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing

import httpx
import psutil
import pytest

from tests.support.api import LiveApi
from tests.support.forms import fill_in, soup_of
from tests.support.programs import eventually
from tests.support.questions import text, typed
from tests.support.server import Server, clean_environment, running

ANSWER = typed("name", "Atlas")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("sqlite"), DATABASE_URL="", ASKBACK_LOG_LEVEL="info") as server:
        yield server


@pytest.mark.skipif(not psutil.LINUX, reason="Needs prlimit")
def test_a_full_disk_gives_503_and_keeps_the_form(server):
    session, process = server.api.create(text()), psutil.Process(server.process.pid)
    limits = process.rlimit(resource.RLIMIT_FSIZE)
    process.rlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        by_api = server.api.answer(session, ANSWER)
        with httpx.Client() as browser:
            by_form = fill_in(browser, session, q1="Atlas")
    finally:
        process.rlimit(resource.RLIMIT_FSIZE, limits)

    assert (by_api.status_code, by_api.headers["Retry-After"]) == (503, "2")
    assert "database is unavailable" in by_api.json()["detail"]
    assert (by_form.status_code, soup_of(by_form).select_one("#q1-text").text.strip()) == (503, "Atlas")
    assert server.api.answer(session, ANSWER).json()["answers"] == [ANSWER]


def test_a_backup_restores_into_an_empty_data_folder(server, start_server, tmp_path):
    done, waiting = server.api.create(text()), server.api.create(text())
    server.api.answer(done, ANSWER)
    server.manage("backup", str(tmp_path / "backup"))
    shutil.copytree(tmp_path / "backup", tmp_path / "restored")

    restored = start_server("--no-jobs", DATABASE_URL="", ASKBACK_DATA_DIR=str(tmp_path / "restored"))

    api = LiveApi(restored.url, server.key)
    assert api.events(done) == server.api.events(done)
    assert api.read(done)["answers"] == [ANSWER]
    with httpx.Client() as browser:
        fill_in(browser, {"answer_url": waiting["answer_url"].replace(server.url, restored.url)}, q1="Atlas")
    assert api.read(waiting)["answers"] == [ANSWER]


def test_a_backup_made_during_a_rotation_holds_both_keys(server, tmp_path):
    server.python(
        "from clarifications.models.deliveries import Destination\n"
        "Destination.objects.create(agent_id=1, kind='email', address='team@example.com', paused_reason='Unused')"
    )
    Server(server.folder, ASKBACK_SECRET_KEY="$new").manage("backup", str(tmp_path / "data"))
    assert Server(tmp_path).manage("reencrypt") == "Rows under the current key: 1.\n"

    (tmp_path / "data/secret_key").write_text("$new")
    read = "from clarifications.models.deliveries import Destination; print(Destination.objects.get().address)"
    assert Server(tmp_path).python(read) == "team@example.com\n"


def test_an_erased_session_leaves_no_trace_in_the_data_folder_or_the_log(server):
    kept, erased = server.api.create(text()), server.api.create(text(), request="Zanzibar request")
    with httpx.Client() as browser:
        fill_in(browser, erased, q1="Zanzibar answer")
    assert server.api.read(erased)["status"] == "completed"
    eventually(lambda: '"route": "/a/<slug:token>"' in server.log.read_text())

    server.manage("retention", "--session", erased["id"])

    assert server.api.get(f"/sessions/{erased['id']}").status_code == 404
    assert server.api.read(kept) == kept
    everything = b"".join(path.read_bytes() for path in server.folder.rglob("*") if path.is_file())
    for secret in ("anzibar", erased["answer_url"].rsplit("/", 1)[1], server.key):
        assert secret.encode() not in everything


def test_erasing_during_a_backup_holds_up_no_answer(server):
    """Emptying the log has to wait for the reader, and must not do so with the write lock."""
    erased, path = server.api.create(text()), server.folder / "data/askback.sqlite3"
    command = [*server.program, "retention", "--session", erased["id"]]
    with closing(sqlite3.connect(path)) as reader, closing(sqlite3.connect(path, timeout=3)) as writer:
        reader.execute("BEGIN").execute("SELECT count(*) FROM clarifications_session")
        with subprocess.Popen(command, env=clean_environment(**server.environment), cwd=server.folder) as retention:
            eventually(lambda: server.api.get(f"/sessions/{erased['id']}").status_code == 404, seconds=120)
            for _ in range(5):
                time.sleep(0.1)
                writer.execute("BEGIN IMMEDIATE").execute("ROLLBACK")
            assert retention.poll() is None
            reader.rollback()
    assert retention.returncode == 0
