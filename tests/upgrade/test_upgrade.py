"""What the released commit stored opens whole, and its client still works."""

import json
import subprocess
from pathlib import Path
from uuid import UUID

import httpx
import pytest
from standardwebhooks import Webhook

from tests.support.programs import eventually
from tests.support.questions import picked, typed
from tests.support.server import MANAGE, clean_environment

# What is worked out from other tables, and the pointers to bundled versions, which an upgrade moves.
DERIVED = {
    *(f"reviews_{name}" for name in ("backlog", "sessionfacts", "searchtext", "involvement", "questionfacts", "mark")),
    *(f"clarifications_{name}" for name in ("bundle", "playbook", "prompt")),
}
ENCRYPTED = {"address", "label", "secret"}


def like(old, new):
    """`new` without the keys that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: like(old[key], value) for key, value in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(like, old, new))
    return new


def say(upgrade, session_id, *texts):
    for text in texts:
        response = upgrade.server.api.post(f"/sessions/{session_id}/messages", {"text": text})
        assert response.status_code == 200, response.text
    return response.json()["session"]


def page(upgrade, path):
    response = upgrade.browser.get(path, follow_redirects=True)
    assert response.status_code == 200 and "/accounts/login" not in response.url.path, path
    return response.text


def test_every_row_is_still_there(upgrade):
    filled = {table for table, rows in upgrade.before.items() if rows} - DERIVED
    assert {"clarifications_draft", "clarifications_modelcall", "reviews_correction", "reviews_release"} < filled
    for table in filled:
        changed = ENCRYPTED if table == "clarifications_destination" else set()
        columns = sorted(upgrade.before[table][0].keys() - changed)
        before, after = (
            {repr([row[name] for name in columns]) for row in tables[table]}
            for tables in (upgrade.before, upgrade.after)
        )
        assert before - after == set(), table


def test_the_api_gives_every_session_and_its_history_as_before(upgrade):
    released = upgrade.released
    statuses = {session["status"] for session in released.sessions}
    assert statuses == {"open", "completed", "declined", "cancelled", "expired", "unresolved"}
    assert like(released.sessions, upgrade.sessions) == released.sessions
    assert like(released.events, upgrade.events) == released.events


def test_every_session_opens_for_its_respondent_and_for_an_analyst_who_is_still_signed_in(upgrade):
    reviewed = ""
    for session in upgrade.released.sessions:
        answering = page(upgrade, session["answer_url"])
        assert ("Half a thought" in answering) == (session["id"] == upgrade.released.named["drafted"])
        reviewed += page(upgrade, f"/reviews/sessions/{session['id']}/")
    assert all(note["text"] in reviewed for note in upgrade.before["reviews_note"])

    for path in ("/inbox/", "/reviews/", "/reviews/insights/", "/reviews/insights/questions/", "/reviews/export.csv"):
        page(upgrade, path)
    exported = [json.loads(line) for line in page(upgrade, "/reviews/export.jsonl").splitlines()]
    assert {record["session_id"] for record in exported} >= {session["id"] for session in upgrade.released.sessions}


def test_stored_sessions_are_searched_and_counted(upgrade):
    assert "Name the inbox" in page(upgrade, "/reviews/?q=HE+INBO")
    listed = len(page(upgrade, "/reviews/export.jsonl").splitlines())
    assert listed >= len(upgrade.released.sessions)
    assert f">{listed} sessions</a>" in page(upgrade, "/reviews/insights/")


def test_earlier_answers_have_become_responses(upgrade):
    for session in upgrade.sessions:
        given = {each["question_id"]: each for response in session["responses"] for each in response["answers"]}
        if session["status"] == "completed":
            assert [given[each["question_id"]] for each in session["answers"]] == session["answers"]
            assert bool(session["answered_by"]) == bool(session["answers"])
        elif session["round"] == 1 and session["status"] in {"open", "expired", "cancelled"}:
            assert session["responses"] == session["answered_by"] == []
    by_id = {session["id"]: session for session in upgrade.sessions}
    by_dana, by_key = (by_id[upgrade.released.named[name]] for name in ("signed in", "assigned"))
    assert by_dana["answered_by"] == [{"kind": "user", "username": "dana", "email": "dana@example.com"}]
    assert [(each["respondent"]["kind"], each["channel"]) for each in by_key["responses"]] == [("agent", "api")]
    assert any(response["declined"] for session in upgrade.sessions for response in session["responses"])


def test_an_assignee_keeps_their_inbox_their_draft_and_their_link(upgrade):
    api = upgrade.server.api
    session = api.read({"id": upgrade.released.named["in the inbox"]})
    assert (session["assignee"], session["assignees"], session["signed_in"]) == ("dana", ["dana"], False)
    assert "Name the inbox" in page(upgrade, "/inbox/")
    assert httpx.get(session["answer_url"]).status_code == 302
    assert "Her own draft" in page(upgrade, session["answer_url"])
    assert api.answer(session, typed("name", "Atlas")).json()["status"] == "completed"


def test_a_talk_that_was_cut_off_anywhere_ends_as_it_would_have(upgrade):
    [whole] = [session for session in upgrade.released.sessions if session["id"] == upgrade.released.named["nda"]]
    for session_id, rest in upgrade.released.unfinished.items():
        session = say(upgrade, session_id, *rest)
        assert (session["status"], like(whole["answers"], session["answers"])) == ("completed", whole["answers"])
        assert session["result"]["text"] == whole["result"]["text"]


def test_sessions_that_awaited_something_go_on(upgrade):
    api, named = upgrade.server.api, upgrade.released.named
    assert say(upgrade, named["awaits details"], "DuckDB")["answers"][0]["selection"]["details"] == "DuckDB"
    assert "zshrc" in api.answer({"id": named["shell"]}, picked("shell", "zsh")).json()["result"]["text"]

    [asked] = api.read({"id": named["awaits the agent"]})["counter_questions"]
    explanation = {"counter_question_id": asked["id"], "text": "Splitting the data."}
    assert api.post(f"/sessions/{named['awaits the agent']}/explanations", explanation).status_code == 200
    assert say(upgrade, named["awaits the agent"], "PostgreSQL")["status"] == "completed"


def test_an_admins_playbooks_and_prompts_are_left_as_they_were_and_still_run(upgrade):
    def edited(tables):
        rows = [*tables["clarifications_playbook"], *tables["clarifications_prompt"]]
        return {row["slug"]: row for row in rows if row["slug"] in {"team-offsite", "research-brief", "analyse"}}

    assert like(edited(upgrade.before), edited(upgrade.after)) == edited(upgrade.before)
    assert "By the sea" in page(upgrade, "/playbooks/team-offsite/versions/2/edit")
    assert "Our own brief" in page(upgrade, "/playbooks/research-brief/versions/2/")
    assert "Be brief." in page(upgrade, "/prompts/analyse/versions/2/")

    finished = say(upgrade, upgrade.released.named["offsite"], "Two days", "Near the office")
    assert finished["result"]["text"] == "An offsite for 12 people. Length: Two days. Place: Near the office."
    matched = upgrade.server.api.post("/sessions", {"request": "Organise a team retreat"}).json()
    assert [question["id"] for question in matched["questions"]] == ["people", "length", "place"]


@pytest.mark.parametrize("upgrade", ["SQLite"], indirect=True)
def test_every_playbook_that_came_with_the_release_still_opens(upgrade):
    """An admin may have made any of them their own, and open sessions keep the version that they began with."""
    assert len(upgrade.released.playbooks) > 50
    for slug in upgrade.released.playbooks:
        assert "no longer valid" not in page(upgrade, f"/playbooks/{slug}/versions/1/"), slug


@pytest.fixture(scope="module")
def worker(upgrade):
    with subprocess.Popen([*MANAGE, "worker"], env=clean_environment(**upgrade.server.environment)) as process:
        yield
        process.terminate()


def test_destinations_are_encrypted(upgrade):
    server, secret = upgrade.server, upgrade.released.secret
    files = b"".join(path.read_bytes() for path in (server.folder / "data").glob("askback.sqlite3*"))
    for clear in (secret, "/hush", "team@example.com"):
        assert clear in str(upgrade.before)
        assert clear not in str(upgrade.after) and clear.encode() not in files


def test_what_was_waiting_is_delivered(upgrade, worker):
    secret = upgrade.released.secret

    def completion():
        bodies = [Webhook(secret).verify(request.body, request.headers) for request in upgrade.hooks.requests]
        return [body["type"] for body in bodies if body["data"]["id"] == upgrade.released.named["assigned"]][1:]

    assert eventually(completion, seconds=60) == ["session.completed"]
    assert upgrade.chat.wait_for(1)[0].json["topic"] == "hush"
    eventually(lambda: "team@example.com" in upgrade.mailbox.recipients)


def test_jobs_that_were_queued_under_paths_that_have_moved_still_run(upgrade, worker):
    queued = {UUID(job_id) for job_id in upgrade.released.jobs}
    moved = {"clarifications.delivery.outbox.deliver", "reviews.editor.replaying.continue_replay"}
    assert moved <= set(upgrade.released.jobs.values())

    def states():
        with upgrade.server.database() as database:
            rows = database.execute("SELECT id, status FROM django_tasks_database_dbtaskresult")
            return [status for job_id, status in rows if UUID(str(job_id)) in queued]

    eventually(lambda: not {"READY", "RUNNING"} & set(states()), seconds=90)
    assert states() == ["SUCCESSFUL"] * len(queued)


@pytest.mark.parametrize("upgrade", ["SQLite"], indirect=True)
def test_the_released_client_works(upgrade, run_released):
    server = upgrade.server
    listed = run_released(
        Path(__file__).with_name("released_client.py"), ASKBACK_URL=server.url, ASKBACK_API_KEY=server.key
    )
    assert int(listed) > len(upgrade.released.sessions)
