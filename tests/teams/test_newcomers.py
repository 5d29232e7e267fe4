"""An assignee who has no account yet."""

import pytest
from django.contrib.auth.models import User

from tests.delivery.support import run_jobs
from tests.teams.support import awaited, refused

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def allowed(settings):
    settings.ALLOWED_DOMAINS, settings.EMAIL_URL = ["example.com"], "smtp://127.0.0.1"  # Tests have a local outbox.


def test_they_get_an_account_and_are_notified(api, mailoutbox):
    session = api.create(assignees=["New@example.com"])
    run_jobs()
    assert ([message.to for message in mailoutbox], awaited(session)) == ([["new@example.com"]], ["new@example.com"])


def test_a_refused_session_makes_no_account(api):
    assert refused(api, assignees=["new@example.com", "new@example.org", "example.com"]) == [
        "/assignees/1",
        "/assignees/2",
    ]
    assert not User.objects.exists()
