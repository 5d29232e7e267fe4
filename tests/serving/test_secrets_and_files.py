"""Secrets and uploads on a real server, where there is a database file, a log and a socket to look at."""

import hashlib
import os
import socket
from contextlib import ExitStack
from pathlib import Path

import httpx
import psutil
import pytest

from tests.api.test_secrets import ANSWERS, NESTED, QUESTIONS, SECRET, leaks, link_of
from tests.channels.support import Receiver, Visitor, serving
from tests.support.server import ADMIN, running

FILE = {"id": "notes", "question": "Attach the notes", "question_type": "file"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    options = {"ASKBACK_ALLOW_PRIVATE_ADDRESSES": "1", "ASKBACK_LOG_LEVEL": "DEBUG"}
    with running(tmp_path_factory.mktemp("private"), **options) as own:
        yield own


def test_a_secret_is_nowhere_but_in_the_agents_answers(server):
    admin = Visitor(server, ADMIN)
    agent_page, api = admin.create_agent("Keeper")
    with serving(Receiver()) as receiver:
        admin.add_webhook(agent_page, receiver.url, ["session.completed"])
        session = api.create(*QUESTIONS)
        replies = [
            api.post(f"{link_of(session)}/messages", {"text": f"the pin is {NESTED}"}),
            api.post(f"{link_of(session)}/messages", {"text": SECRET, "question_id": "token"}),
            api.post(
                f"{link_of(session)}/answers", {"answers": [{"question_id": "login", "data": {"pin": NESTED * 2}}]}
            ),
            api.post(f"{link_of(session)}/answers", {"answers": ANSWERS}),
        ]
        [webhook] = receiver.wait_for(1)
    assert api.read(session)["answers"] == ANSWERS
    assert webhook.json["data"]["secrets_withheld"]
    paths = ["/reviews/export.csv", "/reviews/export.jsonl", f"/reviews/sessions/{session['id']}/"]
    pages = {path: admin.http.get(path).raise_for_status().text for path in paths}
    assert all(session["id"] in page for page in pages.values())
    files = {str(path): path.read_bytes() for path in server.folder.rglob("*") if path.is_file()}
    assert str(server.log) in files
    assert server.environment["DATABASE_URL"] or any(b"Sign-in?" in content for content in files.values())
    places = {
        "replies": [reply.text for reply in replies],
        "webhook": webhook.body,
        "events": api.events(session),
        "closing page": httpx.get(session["answer_url"]).text,
    }
    assert [name for name, content in (places | pages | files).items() if leaks(content)] == []


def test_the_largest_file_passes_without_being_held_in_memory_and_is_backed_up(server, tmp_path):
    session, content = server.api.create(FILE), os.urandom(25 * 2**20)

    def upload(content):
        return server.api.client.post(f"/sessions/{session['id']}/files", files={"file": ("data.bin", content)})

    def peak():
        with Path(f"/proc/{server.process.pid}/status").open() as status:
            return next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))

    upload(b"What the first upload imports does not count.")
    before = peak() if psutil.LINUX else 0
    file = upload(content).json()
    assert file["sha256"] == hashlib.sha256(content).hexdigest()
    assert server.api.client.get(file["url"]).content == content
    assert not psutil.LINUX or peak() - before < len(content) / 2
    for past in (content + b"x", content * 2):
        response = upload(past)
        assert (response.status_code, "25 MB" in response.json()["detail"]) == (413, True)
    if not server.environment["DATABASE_URL"]:
        server.manage("backup", str(tmp_path / "copy"))
        [copy] = (tmp_path / "copy" / "files").rglob(file["id"].replace("-", ""))
        assert copy.read_bytes() == content


def test_stalled_uploads_leave_the_api_working(server):
    path = f"/api/v1{link_of(server.api.create(FILE))}/files"
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: multipart/form-data; boundary=x\r\n"
    with ExitStack() as stack:
        for _ in range(8):
            client = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            client.sendall(f"{head}Content-Length: 9000000\r\n\r\n--x\r\n".encode())
        assert server.api.create()["status"] == "open"
