"""Every kind of question, through the answering page with no script."""

import pytest

from tests.support.forms import Tab
from tests.support.kinds import EXAMPLES, every_kind


@pytest.fixture(autouse=True)
def _storage(settings):
    settings.STORAGES = settings.STORAGES | {"default": {"BACKEND": "django.core.files.storage.InMemoryStorage"}}


@every_kind
def test_it_is_refused_untouched_then_drafted_checked_and_sent(api, client, kind):
    example = EXAMPLES[kind]
    session = api.create(example.question | {"high_stakes": True})
    tab = Tab(client, session["answer_url"]).press()
    links = tab.page.select("#error-summary a")
    assert links
    assert all(tab.page.find(id=link["href"][1:]) for link in links)

    EXAMPLES[kind].fill_in(tab).press()
    assert example.words in tab.page.select_one(".summary dd").text
    assert api.read(session)["answers"] == []

    tab = Tab(client, session["answer_url"]).press().press()
    assert example.words in tab.page.select_one(".summary dd").text
    [answer] = api.read(session)["answers"]
    if kind == "file":
        assert [(each["name"], each["size"]) for each in answer["files"]] == [("notes.txt", 8)]
    else:
        by_api = api.create(example.question)
        assert [answer] == api.answer(by_api, example.answer).json()["answers"]


@every_kind
def test_an_optional_one_left_alone_is_skipped(api, client, kind):
    session = api.create(EXAMPLES[kind].question | {"required": False})
    Tab(client, session["answer_url"]).press()
    assert api.read(session)["answers"][0]["skipped"]


@every_kind
def test_an_idle_window_does_not_undo_another(api, client, kind):
    session = api.create(EXAMPLES[kind].question | {"high_stakes": True})
    idle = Tab(client, session["answer_url"])
    EXAMPLES[kind].fill_in(Tab(client, session["answer_url"])).press()
    assert "changed in another window" in idle.press().text
    assert EXAMPLES[kind].words in idle.page.select_one(".summary dd").text
