"""Who answers, from Python, the command and MCP."""

import json
from uuid import uuid4

import pytest

import askback
from tests.client.support import run_askback
from tests.client.test_mcp import connected
from tests.support.questions import choice, picked
from tests.support.server import ADMIN


@pytest.fixture(scope="module")
def other(server):
    return server.add_user(f"colleague-{uuid4().hex[:8]}")


def test_a_session_says_who_answered_and_can_be_handed_over_and_found(client, other):
    run = {"run": uuid4().hex}
    session = client.create("Set up", [choice()], assignees=[ADMIN], signed_in=False, metadata=run)
    assert client.assign(session.id, [other], note="Yours").assignees == [other]
    assert [[each.id for each in client.sessions(assignee=who, metadata=run)] for who in (other, ADMIN)] == [
        [session.id],
        [],
    ]
    done = client.submit(session.id, [picked("engine", "sqlite")])
    [response] = done.responses
    assert (done.answered_by, response.respondent.kind, response.answers) == (
        [response.respondent],
        "agent",
        done.answers,
    )
    assert not response.model_extra


def test_a_fallback_is_no_answer(client):
    with pytest.raises(askback.SessionExpired) as raised:
        client.ask(
            "Set up", [choice()], expires_in=1, on_expiry={"answers": [picked("engine", "sqlite")]}, on_open=None
        )
    session = raised.value.session
    assert (session.values, [answer.value for answer in session.fallback_answers]) == ({}, ["sqlite"])


def test_the_agents_key_cannot_approve_for_its_assignees(client, other):
    def approve_itself(session):
        assert (session.needs_sign_in, session.quorum) == (True, "all")
        client.submit(session.id, [picked("approval", "approve")])

    with pytest.raises(askback.Unauthorized):
        client.approve("drop_table", assignees=[ADMIN, other], quorum="all", on_open=approve_itself)


def test_the_command_assigns_lists_and_gives_the_link_for_a_sign_in(server, other):
    run = uuid4().hex
    flags = ["--to", ADMIN, "--remind-after", "600", "--escalate", f"900={other}", "--no-wait"]
    body = json.dumps({"questions": [choice()], "metadata": {"run": run}})
    session = json.loads(run_askback("ask", "-", *flags, stdin=body, server=server).stdout)
    assert [session[name] for name in ("assignees", "signed_in", "remind_after", "escalate")] == [
        [ADMIN],
        True,
        600,
        {"after": 900, "to": [other]},
    ]
    refused = run_askback("answer", session["answer_url"])
    assert (refused.returncode, f"in a browser. Open {session['answer_url']}" in refused.stderr) == (1, True)
    assert run_askback("assign", session["id"], other, server=server).returncode == 0
    listed = json.loads(run_askback("sessions", "--metadata", f"run={run}", server=server).stdout)
    assert [(each["id"], each["assignees"]) for each in listed] == [(session["id"], [other])]


def test_the_command_saves_a_file(server, client, tmp_path):
    session = client.create("Set up", [{"id": "notes", "question": "Notes?", "question_type": "file"}])
    file = client.upload(session.id, b"Text", name="notes.txt")
    client.submit(session.id, [{"question_id": "notes", "files": [file]}])
    assert run_askback("download", session.id, file.id, str(tmp_path / "saved"), server=server).returncode == 0
    assert (tmp_path / "saved").read_bytes() == b"Text"


def test_mcp_gives_the_link_for_a_sign_in(server, other):
    with connected(server) as host:
        run = {"run": uuid4().hex}
        asked = host.report("ask", request="Set up", questions=[choice()], assignees=[ADMIN], metadata=run)
        assert (asked["status"], host.forms) == ("pending", [])
        host.report("assign", session_id=asked["session_id"], assignees=[other])
        [found] = host.report("sessions", assignee=other, metadata=run)["result"]
        assert found["session_id"] == asked["session_id"]


def test_a_model_cannot_loosen_what_the_command_line_set(server, other):
    with connected(server, "--to", ADMIN) as host:
        for loosened in ({"signed_in": False}, {"assignees": [other]}, {"escalate": {"after": 1, "to": [other]}}):
            assert host.call("ask", request="Set up", questions=[choice()], **loosened).is_error
        session_id = host.ask()["session_id"]
        assert host.call("assign", session_id=session_id, assignees=[other]).is_error
        assert server.api.read({"id": session_id})["assignees"] == [ADMIN]
