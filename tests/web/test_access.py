"""Every route against every kind of caller. A new route fails here until the table says who may use it."""

import re

import pytest
from django.contrib.auth.models import User
from django.db import transaction
from django.test import Client
from django.urls import get_resolver

from clarifications import roles
from clarifications.models import Agent, ApiKey
from clarifications.models.deliveries import Delivery, Destination
from clarifications.services.keys import find_key, issue_key, revoke_key

ADMINS = {"admin", "superuser"}
ANALYSTS = {"analyst", *ADMINS}
USERS = {"respondent", *ANALYSTS}
ANYONE = {"no key", "own key", "another agent's key", "revoked key", "link token", *USERS}

WHO_MAY = {
    r"accounts/password/": USERS,
    r"healthz|favicon.ico|accounts/.*|api/schema|api/docs|admin/log(in|out)/": ANYONE,
    r"a/.*|api/v1/links/.*": ANYONE,  # With the link, which is itself the credential.
    r"api/v1/sessions/<str:id>.*": {"own key"},
    r"api/v1/(sessions|resolve)/?": {"own key", "another agent's key"},
    r"|inbox/.*": USERS,
    r"reviews/.*": ANALYSTS,
    r"(agents|destinations|deliveries|playbooks|prompts)/.*|metrics": ADMINS,
    r"admin/|admin/(auth/user|clarifications/(agent|session))/": {"superuser"},
}
# The rest of Django's admin is behind the same gate.
OTHER_ADMIN_PAGES = r"admin/.*"


def routes(patterns=None, prefix=""):
    for pattern in patterns or get_resolver().url_patterns:
        if hasattr(pattern, "url_patterns"):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern)


def rule_for(route):
    return next((rule for rule in WHO_MAY if re.fullmatch(rule, route)), None)


@pytest.fixture
def session(api):
    return api.create()


@pytest.fixture
def callers(api, agent, session, make_user):
    revoke_key(find_key(revoked := issue_key(agent)))
    keys = {
        "own key": api.key,
        "another agent's key": issue_key(Agent.objects.create(name="Another")),
        "revoked key": revoked,
        "link token": session["answer_url"].rsplit("/", 1)[1],
    }
    users = {
        "respondent": make_user("respondent"),
        "analyst": make_user("analyst", roles.ANALYST),
        "admin": make_user("admin", roles.ADMIN),
        "superuser": User.objects.create_superuser("superuser"),
    }
    clients = {name: Client(headers={"Authorization": f"Bearer {key}"}) for name, key in keys.items()}
    for name, user in users.items():
        clients[name] = Client()
        clients[name].force_login(user)
    return clients | {"no key": Client()}


@pytest.fixture
def path_of(api, agent, session, callers):
    """Fills a route in with things that exist, so that a 404 is a refusal."""
    api.post(f"/sessions/{session['id']}/messages", {"text": "purple"})
    destination = Destination.objects.create(agent=agent, kind="webhook", address="https://example.com/hook")
    insights = callers["analyst"].get("/reviews/insights/questions/").text
    values = {
        "id": session["id"],
        "session_id": session["id"],
        "token": session["answer_url"].rsplit("/", 1)[1],
        "agent_id": agent.pk,
        "key_id": ApiKey.objects.first().pk,
        "destination_id": destination.pk,
        "delivery_id": Delivery.objects.create(destination=destination, event_type="test", payload="{}").pk,
        "reply_id": next(event["id"] for event in api.events(session) if event["kind"] == "reply"),
        "topic": re.search(r"/reviews/insights/questions/(\d+)/", insights)[1],
        "noun": "choice?list=choices",
        "number": 1,
    }

    def fill(route):
        here = {"slug": "analyse" if route.startswith("prompts") else "nda", "position": int(route.startswith("a/"))}
        return "/" + re.sub(r"<\w+:(\w+)>", lambda name: str((values | here)[name[1]]), route)

    return fill


def gets_in(client, path):
    def attempt(send):
        with transaction.atomic():
            response = send(path)
            transaction.set_rollback(True)
        assert response.status_code < 500, path
        to_sign_in = response.status_code == 302 and "/login/?next=" in response["Location"]
        return not to_sign_in and response.status_code not in {401, 403, 404, 405}

    return attempt(client.get) or attempt(client.post)


def test_the_table_covers_every_route():
    assert [route for route in routes() if not rule_for(route) and not re.fullmatch(OTHER_ADMIN_PAGES, route)] == []


@pytest.mark.parametrize("rule", WHO_MAY)
def test_a_route_admits_exactly_its_callers(rule, callers, path_of):
    paths = {route: path_of(route) for route in routes() if rule_for(route) == rule}
    admitted = {route: {name for name in callers if gets_in(callers[name], path)} for route, path in paths.items()}
    assert paths
    assert admitted == dict.fromkeys(paths, WHO_MAY[rule])


def test_a_link_with_an_assignee_admits_only_them(api, session, callers, path_of):
    token, assigned = (each["answer_url"].rsplit("/", 1)[1] for each in (session, api.create(assignee="respondent")))
    for route in routes():
        if "<slug:token>" in route:
            path = path_of(route).replace(token, assigned)
            admitted = {name for name, client in callers.items() if gets_in(client, path)}
            assert admitted == ({"respondent"} if route.startswith("a/") else set()), route


def test_an_agent_lists_only_its_own_sessions(session, callers):
    assert callers["another agent's key"].get("/api/v1/sessions").json()["results"] == []
