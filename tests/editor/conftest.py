import pytest
from django.test import Client

from clarifications.models import Playbook
from clarifications.services.versions import publish, save_version
from tests.editor.support import PICNIC, stored


@pytest.fixture
def sign_in_as(make_user):
    def sign_in(username, role="Admin"):
        client = Client()
        client.user = make_user(username, role)
        client.force_login(client.user)
        return client

    return sign_in


@pytest.fixture
def admin(sign_in_as):
    return sign_in_as("admin")


@pytest.fixture
def install(db):
    def install(content):
        owner = Playbook.objects.create(slug=content["slug"])
        publish(save_version(owner, content=stored(content)))
        return owner

    return install


@pytest.fixture
def picnic(install):
    return install(PICNIC)
