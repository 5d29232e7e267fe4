import pytest
from django.test import Client

from clarifications.models import Draft, Event
from clarifications.web.answer_page import seals
from tests.support.forms import Tab
from tests.support.questions import text

SECRET = " hunter2-xyzzy "
KEY = text("key", format="secret", high_stakes=True) | {"question": "Key?"}
LOGIN = {
    "id": "login",
    "question": "Login?",
    "question_type": "object",
    "schema": {
        "required": ["user"],
        "properties": {
            "user": {"type": "string"},
            "pass": {"anyOf": [{"type": "string", "format": "password"}, {"type": "null"}]},
            "tokens": {"type": "object", "additionalProperties": {"type": "string", "format": "secret"}},
            "tags": {"type": "array", "items": {"type": "string"}},
        },
    },
}


def test_a_secret_is_typed_once_and_stands_in_no_page_draft_or_event(api, client):
    session = api.create(KEY, LOGIN)
    tab = Tab(client, session["answer_url"]).fill("Key?", SECRET).fill("pass", SECRET).fill("tokens", '{"a": "xyzzy"}')
    tab.fill("Your question", "Is xyzzy right?")
    for act in (
        lambda: tab.press("Add"),
        lambda: tab.press(),
        lambda: tab.fill("user", "ann").press(),
        lambda: tab.press("Change"),
        lambda: tab.press(),
        lambda: tab.press(),
    ):
        act()
        assert "xyzzy" not in f"{tab.response.content} {list(Draft.objects.values())} {list(Event.objects.values())}"
    key, login = api.read(session)["answers"]
    assert (key["text"], login["data"]) == (SECRET, {"user": "ann", "pass": SECRET, "tokens": {"a": "xyzzy"}})


def test_a_lapsed_seal_is_said_and_not_sent_as_a_skip(api, client, monkeypatch):
    session = api.create(KEY | {"required": False})
    tab = Tab(client, session["answer_url"]).fill("Key?", SECRET).press()
    monkeypatch.setattr(seals, "_SECONDS", -1)
    assert tab.press().errors == ["A secret is held for only an hour. Enter it again"]


@pytest.mark.parametrize("cause", ["stale form", "expired"])
def test_a_kept_form_loses_only_its_secrets(api, cause):
    session = api.create(KEY, LOGIN)
    tab = Tab(Client(enforce_csrf_checks=True), session["answer_url"])
    tab.fill("Key?", SECRET).fill("pass", SECRET).fill("user", "annabel")
    if cause == "expired":
        api.post(f"/sessions/{session['id']}/cancel", {})
    else:
        tab.client.cookies.clear()
    assert "annabel" in tab.press().text
    assert b"xyzzy" not in tab.response.content


def test_a_kept_form_is_not_sent_without_its_optional_secret_unseen(api):
    session = api.create(KEY | {"required": False, "high_stakes": False})
    tab = Tab(Client(enforce_csrf_checks=True), session["answer_url"]).fill("Key?", SECRET)
    tab.client.cookies.clear()
    assert "Check your answers" in tab.press().press("Try again").text
