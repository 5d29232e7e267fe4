"""An assignee who has no account yet."""

import re

import pytest
from django.contrib.auth.models import User
from django.test import Client

from clarifications.models.deliveries import Delivery
from tests.channels.support import run_jobs
from tests.teams.support import refused

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def allowed(settings):
    settings.ALLOWED_DOMAINS, settings.EMAIL_URL = ["example.com"], "smtp://127.0.0.1"  # Tests have a local outbox.


def test_their_notification_signs_them_in_and_leads_to_the_questions(api, mailoutbox):
    session = api.create(assignees=["New@example.com"])
    run_jobs()
    [message] = mailoutbox
    link = re.search(r"http\S+", message.body)[0]
    assert (message.to, link in Delivery.objects.get().payload) == (["new@example.com"], False)
    browser = Client()
    browser.get(link)
    page = browser.post(link, follow=True)
    assert session["answer_url"].endswith(page.redirect_chain[-1][0])
    assert "Which engine?" in page.text


def test_a_refused_session_makes_no_account(api):
    assert refused(api, assignees=["new@example.com", "new@example.org", "example.com"]) == [
        "/assignees/1",
        "/assignees/2",
    ]
    assert not User.objects.exists()
