import pytest
from django.contrib.auth.models import User

from accounts.models import Team


@pytest.fixture
def people(db):
    """ann, bob and cy are the DBAs. ann is in ops too, with dee. zed is in no team."""
    users = {name: User.objects.create_user(name, f"{name}@example.com") for name in ("ann", "bob", "cy", "dee", "zed")}
    for slug, names in {"dba": ("ann", "bob", "cy"), "ops": ("ann", "dee")}.items():
        Team.objects.create(slug=slug, name=slug.upper()).members.set(users[name] for name in names)
    return users
