import pytest
from bs4 import BeautifulSoup
from django.test import Client

from clarifications.channels import outbox
from clarifications.channels.forms import MOST_DESTINATIONS
from clarifications.channels.payloads import EVENT_TYPES
from clarifications.models import Agent, ApiKey
from clarifications.models.deliveries import Delivery, Destination
from clarifications.web.agents import urls
from tests.channels.support import notification, webhook
from tests.support.api import Api


@pytest.fixture
def admin(client, make_user):
    client.force_login(make_user("admin", "Admin"))
    return client


def texts(response, selector):
    return [found.text for found in BeautifulSoup(response.content, "html.parser").select(selector)]


def errors(response):
    assert response.status_code == 422
    return " ".join(texts(response, ".errorlist"))


def works(key):
    return Api(key).get("/sessions").status_code == 200


def test_a_new_agents_key_is_shown_once(admin):
    page = admin.post("/agents/", {"name": " Deploy bot "}, follow=True)
    [key] = texts(page, "#new-key code")
    assert works(key) and Agent.objects.get().name == "Deploy bot"
    assert all(key in snippet for snippet in texts(page, ".snippet code"))
    assert "no-store" in page["Cache-Control"]
    assert key not in admin.get(page.request["PATH_INFO"]).text
    assert ApiKey.objects.count() == 1


@pytest.mark.parametrize(
    ("name", "cause"), [("", "Enter a name"), ("Report writer", "already"), ("x" * 101, "100"), ("a\x00", "Null")]
)
def test_a_bad_name_is_refused(admin, agent, name, cause):
    assert cause in errors(admin.post("/agents/", {"name": name}))


def test_rotating_replaces_a_key_once(admin, api):
    rotate = f"/agents/keys/{ApiKey.objects.get().pk}/rotate/"
    assert admin.get(rotate).status_code == 200 and works(api.key)
    [new] = texts(admin.post(rotate, follow=True), "#new-key code")
    assert works(new) and not works(api.key)
    assert "revoked already" in admin.post(rotate, follow=True).text
    assert ApiKey.objects.count() == 2


def test_revoking_a_key_leaves_the_others(admin, api, agent):
    revoke = f"/agents/keys/{ApiKey.objects.get().pk}/revoke/"
    [second] = texts(admin.post(f"/agents/{agent.pk}/keys/", follow=True), "#new-key code")
    assert admin.get(revoke).status_code == 200 and works(api.key)
    admin.post(revoke)
    assert works(second) and not works(api.key)


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        *((address, "starts with") for address in ["example.com/hook", "ftp://example.com", "https://", "http://[x"]),
        *((address, "starts with") for address in ["https://example.com:99999", "https://a b.com", "http://xn--.com"]),
        *((address, "starts with") for address in ["https://a..example.com", "https://example.com:0"]),
        *((address, "private network") for address in ["http://10.0.0.1/", "http://[::1]/", "http://localhost:9/"]),
    ],
)
def test_a_bad_webhook_address_is_refused_and_kept_in_the_form(admin, agent, address, cause):
    page = admin.post(f"/agents/{agent.pk}/webhooks/", {"address": address, "event_types": list(EVENT_TYPES)})
    assert cause in errors(page) and f'value="{address}"' in page.text
    assert not Destination.objects.exists()


def test_a_webhook_is_listed_without_its_credentials(admin, agent):
    form = {"address": " HTTPS://user:hunter2@Example.com/hook?token=hunter2 ", "event_types": ["session.completed"]}
    page = admin.post(f"/agents/{agent.pk}/webhooks/", form, follow=True)
    assert texts(page, ".destination .row-title") == ["https://example.com/hook"]
    assert "hunter2" not in page.text


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("a@example.com, b@example.com", "one email address"),
        ("Taken@Example.com", "on the list already"),
        ("ntfy://10.0.0.1/topic", "private network"),
        ("json://[::1]/", "private network"),
        ("syslog://", "not supported"),
        ("://", "not an address"),
        ("ntfy://[/%", "not an address|malformed"),
    ],
)
def test_a_bad_notification_address_is_refused(client, make_user, settings, address, cause):
    settings.EMAIL_URL, settings.ALLOW_PRIVATE_ADDRESSES = "dummymail://", True
    client.force_login(user := make_user("respondent"))
    notification("taken@example.com", user=user)
    found = errors(client.post("/inbox/notifications/", {"address": address}))
    assert any(words in found for words in cause.split("|"))


def test_email_needs_the_setting(admin):
    assert "ASKBACK_EMAIL_URL" in errors(admin.post("/inbox/notifications/", {"address": "a@example.com"}))


def test_destinations_are_limited(admin, agent):
    for number in range(MOST_DESTINATIONS):
        notification(f"{number}@example.com", agent=agent)
    page = admin.post(f"/agents/{agent.pk}/notifications/", {"address": "ntfys://ntfy.example.com/topic"})
    assert "The limit is 20" in errors(page)


def test_a_webhook_can_be_paused_resumed_and_removed(admin, api, agent):
    path = f"/destinations/{webhook(agent, 'https://example.com/hook').pk}"
    for action, deliveries in [("pause", 0), ("resume", 1), ("remove", 0)]:
        admin.post(f"{path}/{action}/")
        api.create()
        assert Delivery.objects.count() == deliveries


def test_the_log_has_pages_and_a_filter(admin, agent):
    destination = webhook(agent, "https://example.com/hook")
    Delivery.objects.bulk_create(Delivery(destination=destination, state=s) for s in ["failed"] + ["delivered"] * 21)
    path = f"/agents/{agent.pk}/webhooks/"
    assert [len(texts(admin.get(path, {"page": page}), "#log .badge")) for page in (1, 2, "x")] == [20, 2, 20]
    assert texts(admin.get(path, {"show": "problems"}), "#log .badge") == ["Failed"]


def test_a_request_stays_text_in_the_log(admin, api, agent):
    webhook(agent, "https://example.com/hook")
    api.create(request="<script>型号</script>")
    [content] = texts(admin.get(f"/deliveries/{Delivery.objects.get().pk}/"), ".copyable code")
    assert "<script>型号</script>" in content


ROUTES = {pattern.name: f"/{pattern.pattern}" for pattern in urls.urlpatterns}
POST_ONLY = {"key-create", "redeliver", "destination-test", "destination-pause", "destination-resume"}
GET_ONLY = {"agent", "delivery"}


def outcomes(client, route, agent, destination):
    """What each method that the route takes leads to."""
    outbox.queue_test(destination)
    path = ROUTES[route]
    for name, value in {
        "<int:agent_id>": agent.pk,
        "<int:key_id>": agent.keys.get().pk,
        "<int:destination_id>": destination.pk,
        "<uuid:delivery_id>": destination.deliveries.get().pk,
    }.items():
        path = path.replace(name, str(value))
    methods = ["POST"] if route in POST_ONLY else ["GET"] if route in GET_ONLY else ["GET", "POST"]
    return {judged(client.generic(method, path)) for method in methods}


def judged(response):
    if response.get("Location", "").startswith("/accounts/login/"):
        return "sign in"
    return "allowed" if response.status_code in {200, 302, 422} else response.status_code


@pytest.mark.parametrize("route", ROUTES)
def test_only_an_admin_manages_agents(route, api, agent, make_user):
    destination = webhook(agent, "https://example.com/hook")
    assert outcomes(Client(), route, agent, destination) == {"sign in"}
    refusal = "allowed" if route == "notifications" else 403 if ROUTES[route].startswith("/agents/") else 404
    for role, expected in [(None, refusal), ("Analyst", refusal), ("Admin", "allowed")]:
        (client := Client()).force_login(make_user(f"user-{role}", role))
        assert outcomes(client, route, agent, destination) == {expected}


@pytest.mark.parametrize("route", [name for name, path in ROUTES.items() if path.startswith("/de")])
def test_only_its_owner_manages_a_users_address(route, api, agent, make_user):
    owner = make_user("owner")
    destination = notification("owner@example.com", user=owner)
    for user, expected in [(make_user("other"), 404), (make_user("admin", "Admin"), 404), (owner, "allowed")]:
        (client := Client()).force_login(user)
        assert ("owner@example.com" in client.get("/inbox/notifications/").text) == (user == owner)
        assert outcomes(client, route, agent, destination) == {expected}
