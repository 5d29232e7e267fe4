import pytest
from django.contrib.auth.models import User
from django.test import Client

from accounts.models import Team


@pytest.fixture
def person(make_user):
    """Someone who has a password, an address and a signed-in `client`."""

    def make(username, role=None, *teams):
        user = make_user(username, role)
        user.email = f"{username}@example.com"
        user.set_password("an old passphrase")
        user.save()
        user.teams.add(*teams)
        user.client = Client()
        user.client.force_login(user)
        return user

    return make


@pytest.fixture
def sales(db):
    return Team.objects.create(slug="sales", name="Sales")


@pytest.fixture
def legal(db):
    return Team.objects.create(slug="legal", name="Legal")


@pytest.fixture
def boss(person, sales):
    return person("boss", "Admin", sales)


@pytest.fixture
def root(db):
    user = User.objects.create_superuser("root", "root@example.com", "an old passphrase")
    user.client = Client()
    user.client.force_login(user)
    return user


@pytest.fixture
def outbox(settings, mailoutbox):
    settings.EMAIL_URL = "memorymail://"
    settings.TASKS = {"default": {"BACKEND": "django_tasks.backends.immediate.ImmediateBackend", "QUEUES": []}}
    return mailoutbox
