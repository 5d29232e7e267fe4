"""The watcher and the worker outlive an error of any kind."""

import pytest
from django.db import OperationalError

from clarifications import worker
from clarifications.services import watcher
from clarifications.waiting.waiters import hub

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.parametrize("error", [KeyError, OperationalError])]


def failing_once(error, stop):
    calls = []

    def step(self):
        calls.append(self)
        if len(calls) == 1:
            raise error
        stop()

    return step, calls


def test_the_watcher_starts_again(error, monkeypatch, caplog):
    step, calls = failing_once(error, lambda: monkeypatch.setattr(hub, "closing", True))
    monkeypatch.setattr(watcher, "RETRY_SECONDS", 0)
    for name in ("_poll", "_listen"):
        monkeypatch.setattr(watcher.Watcher, name, step)
    watcher.Watcher().run()
    assert len(calls) == 2 and error.__name__ in caplog.text


def test_the_worker_goes_on(error, monkeypatch, caplog):
    running = worker.Worker()
    step, calls = failing_once(error, running.stopping.set)
    monkeypatch.setattr(worker, "CHORE_SECONDS", 0)
    monkeypatch.setattr(worker.Worker, "_do_chores", step)
    running.run()
    assert len(calls) == 2 and error.__name__ in caplog.text
