"""The manual's curl commands run as written against a real server, and give what the page shows."""

import json
import subprocess

import pytest

from tests.support.manual import as_shown, examples
from tests.support.programs import require_program
from tests.support.server import clean_environment

README_ADDRESS = "http://127.0.0.1:8000"


@pytest.fixture
def start(server, tmp_path):
    require_program("curl")

    def start(command, id=""):
        environment = clean_environment(ASKBACK_URL=server.url, KEY=server.key, ID=id)
        script = command.replace(README_ADDRESS, server.url)
        return subprocess.Popen(["sh", "-ec", script], env=environment, cwd=tmp_path, stdout=subprocess.PIPE)

    return start


@pytest.fixture
def result(server):
    def result(process, shown="{}"):
        actual = json.loads(process.communicate(timeout=60)[0])
        expected = json.loads(shown.replace(README_ADDRESS, server.url))
        assert as_shown(actual, expected) == expected
        return actual

    return result


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        pytest.param(*examples("api.md#errors"), id="api"),
        pytest.param(*examples("commands.md#commands"), id="commands"),
        pytest.param(*examples("playbooks.md#playbooks"), id="playbooks"),
        pytest.param(*examples("resolver.md#resolving-replies", "sh"), *examples("resolver.md", "json"), id="resolver"),
    ],
)
def test_a_command_gives_what_is_shown(command, shown, start, result):
    result(start(command), shown)


def test_the_dialogue(start, result):
    create, send, shown = examples("dialogue.md#dialogue")
    result(start(send, result(start(create))["id"]), shown)


def test_the_upload(server, start, result, tmp_path):
    pair, upload = examples("questions.md#file")
    question, answer = pair.split("\n\n")
    session = server.api.create(json.loads(question))
    (tmp_path / "quote.pdf").write_bytes(b"%PDF")
    file = result(start(upload, session["id"]), '{"name": "quote.pdf", "size": 4}')
    done = server.api.answer(session, json.loads(answer.replace("FILE_ID", file["id"]))).json()
    assert done["answers"][0]["files"] == [file]


def test_finding_sessions(server, start, result):
    sessions = [server.api.create(assignees=["admin"]), server.api.create(metadata={"ticket": "OPS-41"})]
    [commands] = examples("teams.md#finding-sessions")
    for command, session in zip(commands.splitlines(), sessions, strict=True):
        found = {each["id"] for each in result(start(command))["results"]}
        assert [each for each in sessions if each["id"] in found] == [session]
    server.api.post(f"/sessions/{sessions[0]['id']}/cancel")  # Other tests read the admin's inbox.


def test_the_readmes_first_answer(start, result, page):
    ask, asked, wait, answered = examples("README.md#your-first-answer")
    session = result(start(ask), asked)
    waiting = start(wait, session["id"])
    page.goto(session["answer_url"])
    page.get_by_role("radio", name="PostgreSQL").check()
    assert waiting.poll() is None
    page.get_by_role("button", name="Submit answers").click()
    result(waiting, answered)
