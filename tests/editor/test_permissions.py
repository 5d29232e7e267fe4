import re

import pytest
from django.urls import URLResolver

from clarifications.models import Playbook, PlaybookVersion
from reviews.editor.urls import urlpatterns
from reviews.models.releases import Release


def routes(patterns, prefix="/"):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        yield from routes(pattern.url_patterns, route) if isinstance(pattern, URLResolver) else [route]


def address(route):
    values = {"slug": "analyse" if route.startswith("/prompts") else "picnic", "number": "1", "noun": "choice"}
    return re.sub(r"<\w+:(\w+)>", lambda found: values[found[1]], route) + "?list=rows"


ADDRESSES = [address(route) for route in routes(urlpatterns)]


def statuses(client):
    return {(url, send.__name__): send(url) for url in ADDRESSES for send in (client.get, client.post)}


def test_a_stranger_is_sent_to_sign_in_from_every_route(client, picnic):
    assert {response.url.partition("?")[0] for response in statuses(client).values()} == {"/accounts/login/"}


@pytest.mark.parametrize("role", [None, "Analyst"], ids=["respondent", "analyst"])
def test_other_roles_are_refused_on_every_route(sign_in_as, picnic, role):
    count = PlaybookVersion.objects.count()
    assert {response.status_code for response in statuses(sign_in_as("user", role)).values()} == {403}
    assert (PlaybookVersion.objects.count(), Release.objects.count()) == (count, 0)
    assert Playbook.objects.get(slug="picnic").published


def test_an_admin_reaches_every_route_and_an_empty_post_breaks_none(admin, picnic):
    responses = statuses(admin)
    for url in ADDRESSES:
        codes = {responses[url, method].status_code for method in ("get", "post")}
        assert codes <= {200, 302, 405, 422} and codes != {405}, url


@pytest.mark.parametrize(
    "url", ["/playbooks/gone/", "/playbooks/picnic/versions/99999999999999999999/", "/playbooks/rows/choice?list=%22"]
)
def test_an_unknown_address_is_not_found(admin, picnic, url):
    assert admin.get(url).status_code == 404
