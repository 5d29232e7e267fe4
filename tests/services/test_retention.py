from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from clarifications.models import Session
from clarifications.services import erase_closed_before, retention
from tests.support.questions import picked


def test_only_sessions_that_closed_long_ago_are_erased(api):
    old, recent, still_open = api.create(), api.create(), api.create()
    follow_up = api.create(follows=old["id"])
    for session in (old, recent):
        api.answer(session, picked("engine", "sqlite"))
    long_ago = timezone.now() - timedelta(days=31)
    Session.objects.update(created_at=long_ago)
    Session.objects.filter(pk=old["id"]).update(closed_at=long_ago)

    assert call_command("retention", "--older-than", "30") == "Sessions erased: 1."
    assert {str(each.pk) for each in Session.objects.all()} == {each["id"] for each in (recent, still_open, follow_up)}


def test_batches_miss_no_session_of_the_same_moment_and_none_that_is_overdue(api, monkeypatch):
    monkeypatch.setattr(retention, "BATCH", 2)
    kept, *overdue = [api.create()["id"] for _ in range(6)]
    Session.objects.update(created_at=timezone.now() - timedelta(days=2))
    Session.objects.filter(pk__in=overdue).update(expires_at=timezone.now())

    assert erase_closed_before(timezone.now() + timedelta(minutes=1)) == 5
    assert str(Session.objects.get().pk) == kept


@pytest.mark.django_db
@pytest.mark.parametrize("arguments", [[], ["--older-than", "-1"], ["--session", "x"], ["--session", "0" * 32]])
def test_a_doubtful_call_is_refused(arguments):
    with pytest.raises(CommandError):
        call_command("retention", *arguments)
