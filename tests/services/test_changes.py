"""What is worked out before the lock counts only if the session has not changed since."""

import threading

import pytest
from django.db import OperationalError, connection

from clarifications.database import writing
from clarifications.models import Session
from clarifications.services import SYSTEM, Actor, NotOpen, changing, snapshot_of, submit_answers
from tests.support.questions import picked

AGENT = Actor("respondent", "api", has_key=True)


def test_an_unchanged_session_is_not_read_again(api):
    session = Session.objects.get(pk=api.create()["id"])
    seen = snapshot_of(session)
    with changing(session, SYSTEM, seen) as change:
        assert change.snapshot is seen
        assert change.session is not session


def test_a_changed_session_is_read_again(api):
    created = api.create()
    session = Session.objects.get(pk=created["id"])
    seen = snapshot_of(session)
    api.answer(created, picked("engine", "sqlite"))
    with changing(session, SYSTEM, seen) as change:
        assert (change.session.status, list(change.snapshot.answers)) == ("completed", ["engine"])


def test_a_submission_that_was_overtaken_is_judged_again(api):
    created = api.create()
    stale = Session.objects.get(pk=created["id"])
    api.answer(created, picked("engine", "sqlite"))

    for choice in ("postgres", "unknown"):
        with pytest.raises(NotOpen):
            submit_answers(session=stale, body={"answers": [picked("engine", choice)]}, actor=AGENT)
    repeated = submit_answers(session=stale, body={"answers": [picked("engine", "sqlite")]}, actor=AGENT)

    assert (repeated.session.revision, repeated.answers["engine"].selection.id) == (2, "sqlite")


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL queues its writers itself")
@pytest.mark.django_db(transaction=True)
def test_a_writer_waits_in_the_queue_no_longer_than_the_timeout(monkeypatch):
    monkeypatch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0.01)
    outcomes = []

    def write():
        try:
            with writing():
                outcomes.append("written")
        except OperationalError as error:
            outcomes.append(str(error))
        connection.close()

    def write_on_another_thread():
        (thread := threading.Thread(target=write)).start()
        thread.join()

    with writing():
        write_on_another_thread()
    write_on_another_thread()

    assert outcomes == ["database is locked", "written"]
