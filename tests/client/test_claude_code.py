import json
from uuid import uuid4

import pytest

from askback import SessionDeclined, claude_code
from tests.client.support import (
    in_background,
    open_session_for,
    run_askback,
    sessions_for,
    waiting_askback,
)
from tests.support.questions import picked, ticked


def question(text, *labels, several=False):
    options = [{"label": label, "description": f"About {label}"} for label in labels]
    return {"question": text, "header": "Set-up", "multiSelect": several, "options": options}


TOOL_INPUT = {
    "questions": [question("Retry?", "Yes, always", "Yes"), question("Which tools?", "Celery", "Flower", several=True)]
}


@pytest.fixture
def project():
    return uuid4().hex


@pytest.fixture
def call(project):
    fields = {"tool_name": "AskUserQuestion", "tool_use_id": f"toolu_{project}", "cwd": f"/code/{project}"}
    return json.dumps({**fields, "hook_event_name": "PreToolUse", "tool_input": TOOL_INPUT})


def test_the_hook_gives_the_answers_by_question_text_and_asks_once_if_fired_again(server, call, project):
    hook = in_background(run_askback, "claude-hook", stdin=call, server=server)
    session = open_session_for(server, project)
    server.api.answer(session, picked("q1", "c1"), ticked("q2", "c1", "c2", "other", other="Redis"))

    answers = {"Retry?": "Yes, always", "Which tools?": "Celery, Flower, Redis"}
    assert json.loads(hook.result(60).stdout) == {
        "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "allow",
            "updatedInput": {**TOOL_INPUT, "answers": answers},
        }
    }
    assert run_askback("claude-hook", stdin=call, server=server).stdout == hook.result().stdout
    assert len(sessions_for(server, project)) == 1


def test_on_a_timeout_the_hook_steps_aside_and_withdraws_the_questions(server, call, project):
    done = run_askback("claude-hook", "--timeout", "0.2", stdin=call, server=server)
    assert (done.returncode, done.stdout) == (0, "")
    assert sessions_for(server, project)[0]["status"] == "cancelled"


def test_a_hook_that_is_stopped_withdraws_the_questions(server, call, project):
    with waiting_askback("claude-hook", server=server, stdin=call) as (hook, _):
        hook.terminate()
        assert (hook.wait(60), hook.stdout.read()) == (0, "")
    assert sessions_for(server, project)[0]["status"] == "cancelled"


def test_if_the_server_goes_away_the_hook_steps_aside(server, start_server, call, project):
    doomed = start_server("--no-jobs", beside=server)
    hook = in_background(run_askback, "claude-hook", stdin=call, server=server, ASKBACK_URL=doomed.url)
    open_session_for(server, project)
    doomed.kill()
    assert (hook.result(60).returncode, hook.result().stdout) == (0, "")


def test_on_any_failure_the_hook_steps_aside(server, call, project):
    runs = [
        in_background(run_askback, "claude-hook", stdin=call, server=server, ASKBACK_API_KEY="wrong"),
        in_background(run_askback, "claude-hook", stdin="not JSON", server=server),
        in_background(run_askback, "claude-hook", "--timout", "5", stdin=call, server=server),
        in_background(run_askback, "claude-hook", stdin=call.replace("AskUserQuestion", "Bash"), server=server),
    ]
    assert [(run.result(60).returncode, run.result().stdout) for run in runs] == [(0, "")] * len(runs)
    assert sessions_for(server, project) == []


def test_a_session_without_answers_converts_to_none(client):
    session = client.decline(client.create("Set up", claude_code.to_questions(TOOL_INPUT)).id)
    with pytest.raises(SessionDeclined):
        claude_code.to_answers(session)


def test_an_options_preview_reaches_the_person(client):
    asked = {"question": "Which layout?", "options": [{"label": "Grid", "preview": "```\n[] []\n```"}]}
    [question] = client.create("Lay out", claude_code.to_questions({"questions": [asked]})).questions
    assert [choice.preview for choice in question.choices] == ["```\n[] []\n```", None]


def test_questions_that_would_share_an_answer_key_are_refused():
    with pytest.raises(ValueError, match="same text"):
        claude_code.to_questions({"questions": [question("Retry?", "Yes"), question("Retry?", "No")]})
