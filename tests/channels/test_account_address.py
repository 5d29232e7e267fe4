"""A user hears at the address on their account, without entering it again."""

import pytest
from django.contrib.auth.models import User
from django.urls import reverse

from clarifications.models.deliveries import Delivery, Destination
from tests.channels.support import notification, run_jobs

PAGE = "/inbox/notifications/"


@pytest.fixture
def dana(mailbox, client):
    user = User.objects.create_user("dana", "Dana@example.com")
    client.force_login(user)
    return user


@pytest.fixture
def assign(api, mailbox, dana):
    """Opens a session for Dana, and gives who was mailed."""

    def assign():
        mailbox.recipients.clear()
        api.create(assignee="dana")
        run_jobs()
        return mailbox.recipients

    return assign


def test_mail_follows_the_accounts_address(assign):
    assert assign() == ["dana@example.com"]
    User.objects.update(email="dana@example.org")
    assert assign() == ["dana@example.org"]
    User.objects.update(email="")
    assert assign() == []


def test_it_is_listed_and_can_be_paused_but_not_removed_or_added_again(assign, client):
    assert "dana@example.com" in client.get(PAGE).text
    assert "on the list already" in client.post(PAGE, {"address": "dana@example.com"}).text
    own = Destination.objects.get()
    assert client.post(reverse("destination-remove", args=[own.pk])).status_code == 404
    client.post(reverse("destination-pause", args=[own.pk]))
    assert assign() == []


def test_the_same_address_entered_earlier_hears_once_and_stays_paused(assign, dana):
    notification("dana@example.com", user=dana)
    assert assign() == ["dana@example.com"]
    Destination.objects.update(paused_reason="Paused")
    assert assign() == []


def test_a_server_without_mail_logs_no_failures_for_it(assign, settings):
    settings.EMAIL_URL = ""
    assert (assign(), Delivery.objects.count()) == ([], 0)
