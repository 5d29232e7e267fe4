import shutil
import subprocess
import threading

import pytest

import askback
from tests.client.support import first_choices, in_background
from tests.support.programs import require_program
from tests.support.server import ROOT


@pytest.fixture(scope="module")
def client(server):
    with askback.Client(server.url, server.key) as connected:
        yield connected


@pytest.fixture
def person(server):
    def open_sessions():
        return server.api.get("/sessions", status="open").json()["results"]

    # Other tests leave sessions open.
    started = server.api.create()["created_at"]
    done = threading.Event()

    def answer_everything():
        while not done.wait(0.1):
            for session in open_sessions():
                if session["created_at"] > started and session["questions"][0]["question_type"] != "file":
                    server.api.answer(session, *first_choices(session))

    answering = in_background(answer_everything)
    yield
    done.set()
    answering.result(30)


@pytest.fixture(scope="session")
def node_project(tmp_path_factory):
    """tests/typescript with its pinned packages, outside the checkout."""
    folder = shutil.copytree(ROOT / "tests/typescript", tmp_path_factory.mktemp("node") / "project")
    quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier", "--prefer-offline"]
    subprocess.run([require_program("npm"), "ci", *quietly], cwd=folder, check=True)
    return folder
