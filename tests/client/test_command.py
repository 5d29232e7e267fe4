import json
import signal
import subprocess

import pytest

from askback.cli import main
from tests.client.support import ASKBACK, first_choices, open_session_for, settings, unique, waiting_askback
from tests.support.questions import choice, picked, text
from tests.support.server import clean_environment

QUESTIONS = json.dumps([choice()])


@pytest.fixture
def askback(server, monkeypatch, capfd):
    """The command in this process, which is quicker than a new one. Gives the code, the JSON and standard error."""
    for name, value in settings(server).items():
        monkeypatch.setenv(name, value)

    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        printed = capfd.readouterr()
        return code, json.loads(printed.out or "null"), printed.err

    return run


def test_ask_prints_only_json_and_gives_the_link_on_standard_error(server):
    request = unique()
    with waiting_askback("ask", "-", "--request", request, server=server, stdin=QUESTIONS) as (asking, told):
        session = open_session_for(server, request)
        server.api.answer(session, picked("engine", "sqlite"))
        assert json.load(asking.stdout)["values"] == {"engine": "sqlite"}

    assert asking.returncode == 0
    assert session["answer_url"] in told


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_editors_save_it(askback, tmp_path, encoding):
    file = tmp_path / "my questions.JSON"
    content = json.dumps(
        {"request": "Café", "questions": [choice()], "metadata": {"run": 7}}, ensure_ascii=False, indent=1
    )
    file.write_text(content, encoding, newline="\r\n")
    code, session, _ = askback("ask", file, "--no-wait")
    assert (code, session["status"], session["request"], session["metadata"]) == (0, "open", "Café", {"run": 7})


def test_a_plain_request_is_analysed_by_the_server(askback, server):
    code, session, _ = askback("ask", "clean", "up", "--domain", "shell", "--known", "shell=zsh", "--no-wait")
    assert (code, session["request"]) == (0, "clean up")
    while (session := server.api.read(session))["status"] == "open":
        assert server.api.answer(session, *first_choices(session)).status_code == 200

    code, session, _ = askback("wait", session["id"])
    assert (code, session["values"]["shell"]) == (0, "zsh")
    assert session["result"]["text"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "Cannot read"),
        ("[{]", "line 1 column 3"),
        ("7", "must hold a list"),
        ('{"question": "Name?"}', "must hold a list"),
        ('{"request": "Set up", "question": "Name?"}', '"question" is not a known field'),
        ('[{"question": "Which?", "question_type": "choice", "choices": "a, b"}]', "must be a JSON array"),
    ],
)
def test_a_bad_file_is_explained_and_never_put_to_a_person(askback, tmp_path, content, message):
    file = tmp_path / "questions.json"
    if content:
        file.write_text(content)
    code, session, errors = askback("ask", file)
    assert (code, session) == (2, None)
    assert message in errors


def test_exit_codes_tell_the_outcomes_apart(askback, server):
    declined, cancelled, unresolved, still_open = (server.api.create() for _ in range(4))
    expired = server.api.create(expires_in=1)
    server.api.post(f"/sessions/{declined['id']}/decline")
    server.api.post(f"/sessions/{cancelled['id']}/cancel")
    for _ in range(3):
        server.api.post(f"/sessions/{unresolved['id']}/messages", {"text": "Lovely weather."})

    ended = [declined, cancelled, expired, unresolved]
    assert [askback("wait", session["id"])[0] for session in ended] == [3, 4, 5, 6]
    assert [askback("answer", session["answer_url"])[0] for session in ended] == [3, 4, 5, 6]
    code, session, errors = askback("wait", still_open["id"], "--timeout", 0.1)
    assert (code, session["status"]) == (7, "open")
    assert f"askback wait {still_open['id']}" in errors
    assert askback("answer", f"{server.url}/a/unknown")[0] == 1
    assert askback("answer", server.url)[0] == 2


def test_an_interrupted_ask_withdraws_its_questions(server):
    request = unique()
    with waiting_askback("ask", "-", "--request", request, server=server, stdin=QUESTIONS) as (asking, _):
        session = open_session_for(server, request)
        asking.send_signal(signal.SIGINT)
        assert (asking.wait(60), asking.stderr.read()) == (130, "")
    assert server.api.read(session)["status"] == "cancelled"


def test_with_no_terminal_answer_lists_the_questions_and_does_not_wait_for_input(server):
    session = server.api.create(choice("engine", "Postgres", {"id": "lite", "label": "SQ\x1b[2JLite"}), text())
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([ASKBACK, "answer", session["answer_url"]], env=clean_environment(), **pipes) as answering:
        assert answering.wait(60) == 8
        assert "1. Which engine?\n   a  Postgres\n   b  SQ\ufffd[2JLite\n2. What name?" in answering.stderr.read()


def test_a_reply_answers_without_prompts_and_cannot_overwrite(askback, server):
    session = server.api.create(choice(), choice("cache", "Redis", "None"))
    assert askback("answer", f"<{session['answer_url']}>", "--reply", "1b")[0] == 7
    assert askback("answer", session["answer_url"], "--reply", "2a")[0] == 0
    assert "not taken" in askback("answer", session["answer_url"], "--reply", "1a")[2]
    assert server.api.read(session)["answers"] == [picked("engine", "sqlite"), picked("cache", "redis")]
