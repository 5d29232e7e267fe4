import gc

import pytest
from django.contrib.auth.models import Group
from django.core.cache import cache
from hypothesis import HealthCheck, settings

from clarifications.models import Agent
from clarifications.services.api_keys import issue_key
from tests.support.api import Api

pytest_plugins = [
    f"tests.support.{name}" for name in ("server", "browser", "model", "encoder", "pristine", "selection")
]

gc.set_threshold(50_000)  # The suite imports a great deal, and the default would scan it all again and again.

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.fixture
def agent(db):
    return Agent.objects.create(name="Report writer")


@pytest.fixture
def api(agent):
    """The API in this process, with the agent's key."""
    cache.clear()
    return Api(issue_key(agent))


@pytest.fixture
def make_user(django_user_model):
    def make(username, role=None):
        user = django_user_model.objects.create_user(username)
        if role:
            user.groups.add(Group.objects.get(name=role))
        return user

    return make
