import pytest
from django.test import Client

from tests.reviews.support import Reader


@pytest.fixture
def signed_in(make_user):
    def reader(username, role=None):
        client = Client()
        client.force_login(user := make_user(username, role))
        return Reader(client, user)

    return reader


@pytest.fixture
def analyst(db, signed_in):
    return signed_in("analyst", "Analyst")


@pytest.fixture
def admin(db, signed_in):
    return signed_in("admin", "Admin")
