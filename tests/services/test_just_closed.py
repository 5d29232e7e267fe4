"""A session that is read from memory must be the one that its rows hold."""

from collections import deque

import pytest
from django.db import transaction

from clarifications.models import Session
from clarifications.services import SYSTEM, cancel, erase_session, just_closed
from tests.support.kinds import EXAMPLES, every_kind
from tests.support.questions import choice, picked


@pytest.fixture(autouse=True)
def kept(monkeypatch):
    monkeypatch.setattr(just_closed, "_kept", kept := deque(maxlen=2))
    return kept


@pytest.fixture
def committed(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)


@every_kind
def test_it_reads_the_same_from_memory_as_from_its_rows(api, kind, kept, committed, monkeypatch):
    monkeypatch.setattr("clarifications.services.answer_checks.named_files", lambda body: set())
    session = api.create(EXAMPLES[kind].question)
    with committed():
        assert api.answer(session, EXAMPLES[kind].answer).json()["status"] == "completed"
    api.post(f"/sessions/{session['id']}/outcome", {"success": True})

    from_memory = api.read(session)
    kept.pop()

    assert from_memory == api.read(session)
    assert from_memory["outcome"]["success"]


def test_a_closing_that_was_rolled_back_is_not_kept(api, kept, committed):
    session = Session.objects.get(pk=api.create()["id"])
    with committed(), transaction.atomic():
        cancel(session=session, reason="", actor=SYSTEM)
        transaction.set_rollback(True)
    assert not kept


def test_a_large_session_is_not_kept(api, kept, committed):
    labels = [f"c{n}" for n in range(200)]
    session = api.create(*(choice(name, *labels) for name in "abc"))
    with committed():
        assert api.answer(session, *(picked(name, "c1") for name in "abc")).status_code == 200
    assert not kept


def test_an_erased_session_is_gone_though_it_was_kept(api, kept, committed):
    session = api.create()
    with committed():
        api.answer(session, picked("engine", "sqlite"))
    assert kept
    erase_session(Session.objects.get())
    assert api.get(f"/sessions/{session['id']}").status_code == 404
