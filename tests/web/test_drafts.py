"""Nothing that was entered is lost, or undone by another window."""

import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from clarifications.core import limits
from clarifications.models import Session
from tests.support.forms import fill_in, hidden_fields, soup_of
from tests.support.questions import OTHER, choice, multi, picked, text, typed


def opened(client, session):
    return hidden_fields(soup_of(client.get(session["answer_url"])))


def save(client, session, fields):
    return client.post(f"{session['answer_url']}/draft", fields)


def shown(client, session, selector):
    return soup_of(client.get(session["answer_url"])).select_one(selector).text.strip()


@pytest.mark.parametrize(
    "pressed",
    [
        {"ask": "q2"},
        {"action": "say", "words": "2: SQLite"},
        {"action": "submit"},
        {"action": "refresh"},
        {"action": "to-decline"},
        {"clear": "q2"},
    ],
    ids=str,
)
def test_no_button_overwrites_what_another_window_saved(api, client, pressed):
    session = api.create(text(), choice(required=False), text("note"))
    stale = opened(client, session)
    save(client, session, opened(client, session) | {"q1": "From B", "ask2": "Asked in B"})
    client.post(session["answer_url"], stale | {"q1": "", "ask2": "", "q3": "From A"} | pressed)
    assert [shown(client, session, box) for box in ("#q1-text", "#ask2", "#q3-text")] == [
        "From B",
        "Asked in B",
        "From A",
    ]


@settings(max_examples=25)
@given(st.text(" \n\r\té<a", max_size=6))
def test_a_draft_posted_back_as_it_was_shown_is_no_edit(api, client, typing):
    session = api.create(text())
    save(client, session, opened(client, session) | {"q1": typing})
    stale = opened(client, session) | {"q1": shown(client, session, "#q1-text").replace("\n", "\r\n")}
    save(client, session, opened(client, session) | {"q1": "Newer"})
    save(client, session, stale)
    assert shown(client, session, "#q1-text") == "Newer"


def test_a_submission_stops_to_show_what_another_window_added(api, client):
    session = api.create(choice(), text(required=False))
    stale = opened(client, session)
    save(client, session, opened(client, session) | {"q2": "From B"})
    check = soup_of(client.post(session["answer_url"], stale | {"q1": "sqlite"}, follow=True))
    assert "changed in another window" in check.text
    assert api.read(session)["status"] == "open"
    client.post(session["answer_url"], hidden_fields(check) | {"action": "confirm"})
    assert api.read(session)["answers"] == [picked("engine", "sqlite"), typed("name", "From B")]


def test_a_draft_that_comes_too_late_is_not_called_saved(api, client):
    session = api.create(text())
    fields = opened(client, session)
    api.answer(session, typed("name", "First"))
    assert save(client, session, fields | {"q1": "Second"}).status_code == 409


def test_an_expired_page_shows_every_box(api, client):
    session = api.create(choice("engine", "Postgres", OTHER))
    boxes = {"q1": "postgres", "q1-details-2": "MariaDB", "ask1": "Which is cheaper?", "words": "Half a thou"}
    save(client, session, opened(client, session) | boxes)
    Session.objects.update(expires_at="2020-01-01T00:00Z")
    unsent = shown(client, session, "[aria-labelledby=unsent]")
    assert all(words in unsent for words in ("Postgres", "MariaDB", "Which is cheaper?", "Half a thou"))


def test_a_refused_form_is_shown_by_label_and_never_by_id(api):
    options = [{"id": "opt_7", "label": "Postgres"}, OTHER]
    session = api.create(multi("q_1", *options, question="Which stores?"), text())
    fields = {"q1": ["opt_7", "other"], "q1-details-2": "Redis", "q2": "Atlas", "csrfmiddlewaretoken": "stale"}
    page = soup_of(fill_in(Client(enforce_csrf_checks=True), session, **fields))
    listed = list(page.select_one("dl").stripped_strings)
    assert listed == ["Which stores?", "Postgres", "Something else", "Redis", "What name?", "Atlas"]


def test_a_huge_form_carries_only_some_labels_and_still_loses_nothing(api):
    options = [{"id": f"id{n}", "label": f"{n} {hash(str(n))} " * 20} for n in range(limits.CHOICES)]
    session = api.create(multi("first", *options), multi("last", *options[:-1], OTHER))
    fields = {"q2": "other", f"q2-details-{limits.CHOICES}": "Redis", "csrfmiddlewaretoken": "stale"}
    page = soup_of(fill_in(Client(enforce_csrf_checks=True), session, **fields))
    assert list(page.select_one("dl").stripped_strings) == ["Which last?", "A selected option", "Redis"]
    assert hidden_fields(page)["q2"] == ["other"]
