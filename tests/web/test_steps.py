"""The pages around the form: checking, declining, follow-ups and the wrong account."""

import pytest

from tests.support.forms import fill_in, hidden_fields, soup_of
from tests.support.questions import choice, picked, text


def test_the_check_step_shows_the_context_and_a_command_as_code(api, client):
    question = choice(question="Run this?\n\n    rm -r <old>\n\nIt cannot be undone.", high_stakes=True)
    session = api.create(question, context="The disk is **full**.")
    check = soup_of(client.get(fill_in(client, session, q1="sqlite").url))
    assert check.select_one(".prose strong").text == "full"
    assert check.select_one("dt code").text == "rm -r <old>"


def test_declining_takes_a_second_step_and_going_back_keeps_the_form(api, client):
    session = api.create(text())
    step = soup_of(client.get(fill_in(client, session, q1="Atlas", action="to-decline").url))
    assert api.read(session)["status"] == "open"
    assert "Atlas" in client.get(session["answer_url"]).text
    client.post(session["answer_url"], hidden_fields(step) | {"action": "decline", "reason": "Not mine"})
    assert {"status": "declined", "reason": "Not mine", "answers": []}.items() <= api.read(session).items()


@pytest.fixture
def answered(api):
    session = api.create()
    api.answer(session, picked("engine", "sqlite"))
    return api.read(session)


def moved_to(client, session):
    return client.get(f"{session['answer_url']}/live", {"after": session["revision"]}).get("HX-Redirect")


@pytest.mark.parametrize("signed_in", [False, True])
def test_a_follow_up_for_someone_else_leaves_the_result_in_view(api, client, make_user, answered, signed_in):
    make_user("second")
    if signed_in:
        client.force_login(make_user("first"))
    follow_up = api.create(follows=answered["id"], assignee="second")
    page = client.get(answered["answer_url"]).text
    assert "SQLite" in page
    assert follow_up["answer_url"].rsplit("/", 1)[1] not in page
    assert moved_to(client, answered) is None


def test_ones_own_follow_up_moves_the_page_on_once(api, client, make_user, answered):
    client.force_login(make_user("first"))
    follow_up = api.create(follows=answered["id"], assignee="first")
    assert follow_up["answer_url"].endswith(path := moved_to(client, answered))
    assert moved_to(client, answered) is None
    assert soup_of(client.get(answered["answer_url"])).select_one(f'a[href="{path}"]')


def test_a_form_posted_from_the_wrong_account_is_shown_and_not_sent(api, client, make_user):
    client.force_login(make_user("assignee"))
    session = api.create(text(), assignee="assignee")
    fields = hidden_fields(soup_of(client.get(session["answer_url"])))
    client.force_login(make_user("another"))
    assert "What name?" not in client.get(session["answer_url"]).text
    response = client.post(session["answer_url"], fields | {"q1": "Atlas"})
    assert (response.status_code, "Atlas" in response.text, api.read(session)["status"]) == (403, True, "open")


def test_a_wait_that_outlives_its_sign_in_does_not_end_the_next_one(api, client, make_user):
    make_user("assignee")
    for path in ("/inbox/live", f"{api.create(assignee='assignee')['answer_url']}/live"):
        client.cookies["sessionid"] = "one-that-has-ended"
        response = client.get(path, headers={"HX-Request": "true"})
        assert (response.status_code, "sessionid" in response.cookies) == (401, False)
