"""`askback claude-approve`, run as Claude Code runs a hook."""

import json
from uuid import uuid4

import pytest

from tests.client.support import in_background, open_session_for, run_askback, sessions_for, waiting_askback

EDIT = {"file_path": "app.py", "old_string": "x = 1", "new_string": "x = 2  # ```"}


@pytest.fixture
def project():
    return uuid4().hex


def call(project, event="PreToolUse", use="toolu_1"):
    fields = {"hook_event_name": event, "session_id": project, "cwd": f"/code/{project}"}
    return json.dumps(fields | {"tool_name": "Edit", "tool_input": EDIT} | ({"tool_use_id": use} if use else {}))


def decide(server, project, decision, **fields):
    session = open_session_for(server, project)
    server.api.answer(session, {"question_id": "approval", "selection": {"id": decision, "details": "Why"}, **fields})
    return session


def output(done):
    assert done.returncode == 0
    return json.loads(done.stdout)["hookSpecificOutput"]


def test_a_permission_request_is_allowed_as_edited_and_a_later_one_is_asked_anew(server, project):
    stdin, edited = call(project, "PermissionRequest", use=None), EDIT | {"new_string": "x = 3"}
    hook = in_background(run_askback, "claude-approve", stdin=stdin, server=server)
    session = decide(server, project, "edit", arguments=edited)
    assert session["context"].endswith("-x = 1\n+x = 2  # ```\n``````")
    allowed = {"behavior": "allow", "updatedInput": edited}
    assert output(hook.result(60)) == {"hookEventName": "PermissionRequest", "decision": allowed}

    hook = in_background(run_askback, "claude-approve", stdin=stdin, server=server)
    decide(server, project, "reject")
    message = "A person rejected this action, so it was not run. Reason: Why"
    assert output(hook.result(60))["decision"] == {"behavior": "deny", "message": message}


def test_a_stopped_hook_denies_and_finds_its_session_when_fired_again(server, project):
    with waiting_askback("claude-approve", server=server, stdin=call(project)) as (hook, _):
        hook.terminate()
        assert json.loads(hook.stdout.read())["hookSpecificOutput"]["permissionDecision"] == "deny"
    decide(server, project, "approve")
    again = output(run_askback("claude-approve", stdin=call(project), server=server))
    assert (again["permissionDecision"], again["updatedInput"]) == ("allow", EDIT)
    assert len(sessions_for(server, project)) == 1


def test_silence_and_any_failure_deny(server, project):
    silent = run_askback("claude-approve", "--timeout", "0.2", stdin=call(project), server=server)
    assert sessions_for(server, project)[0]["status"] == "cancelled"
    refused = run_askback("claude-approve", stdin=call(project), server=server, ASKBACK_API_KEY="wrong")
    assert [output(done)["permissionDecision"] for done in (silent, refused)] == ["deny", "deny"]
    assert run_askback("claude-approve", stdin="not JSON", server=server).returncode == 2
    assert run_askback("claude-approve", "--timout", "5", stdin=call(project), server=server).returncode == 2
