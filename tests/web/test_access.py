"""Every route against every kind of caller. A new route fails here until the table says who may use it.

The agent belongs to one team, and its open session is assigned to another, which only a sign-in can answer for.
Everyone but a signed-out stranger knows every link and ID.
"""

import logging
import re
from copy import deepcopy
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.test import Client
from django.urls import get_resolver
from django.utils import timezone

from accounts import roles, sign_in_links
from accounts.models import Absence, Membership, Team
from clarifications.models import Agent, ApiKey, Playbook
from clarifications.models.agents import Logo
from clarifications.models.deliveries import Delivery, Destination
from clarifications.services.api_keys import find_key, issue_key, revoke_key
from reviews.facts import catch_up
from reviews.models import Note, QuestionFacts
from tests.support.kinds import EXAMPLES
from tests.support.questions import OTHER, choice, picked

NOBODY = set()
OWN_ADMINS = {"team's admin", "superuser"}
OWN_ANALYSTS = {"team's analyst", *OWN_ADMINS}
ADMINS = {"another team's admin", "removed member", *OWN_ADMINS}
ANALYSTS = {"another team's analyst", *OWN_ANALYSTS, *ADMINS}
USERS = {"assignee", "other user", *ANALYSTS}
KEYS = {"agent's key", "another agent's key"}
LINK_HOLDERS = {"link holder", "link as a key", "revoked key", *KEYS, *USERS}
ANYONE = {"signed out", *LINK_HOLDERS}

ANSWERING = r"a/<token>(|/|/check|/decline|/details/<number>/<position>|/draft|/live)"
BY_LINK = r"api/v1/links/<token>(|/answers|/messages|/files|/decline)/?"
RESPONDING = r"api/v1/sessions/<id>/(answers|messages|files|decline)/?"
VERSION = r"<slug>/versions/<number>/"

WHO_MAY = {
    r"healthz|favicon.ico|api/schema|api/docs|(accounts|admin)/log(in|out)/": ANYONE,
    r"brand/(<digest>.png|<digits>.css)": ANYONE,
    r"slack/events": NOBODY,  # Until Slack is set up, and then only with its signature.
    r"accounts/links/<secret>": LINK_HOLDERS,
    r"accounts/(links|oidc|oidc/callback)/": NOBODY,  # Until e-mail or sign-on is set up.
    r"|inbox/(|live|notifications/)|accounts/(|password/|absence/)": USERS,
    r"accounts/absence/<absence_id>/remove/": {"other user"},
    ANSWERING: {"assignee"},
    r"a/hand-over/<session_id>": {"assignee", *OWN_ADMINS},
    f"{BY_LINK}|{RESPONDING}": NOBODY,
    r"api/v1/sessions/<id>(|/explanations|/files/<file_id>|/assign|/cancel|/outcome|/events)/?": {"agent's key"},
    r"api/v1/(sessions|resolve)/?|mcp/?": KEYS,
    r"reviews/(|insights/|insights/questions/|export.csv|export.jsonl)": ANALYSTS,
    r"reviews/insights/questions/<topic>/": OWN_ANALYSTS,
    r"reviews/sessions/<session_id>/(|preview/|next/|previous/|files/<file_id>|notes/<note_id>/delete/)": OWN_ANALYSTS,
    r"reviews/sessions/<session_id>/correct/<position>/(|reply/<reply_id>/)": OWN_ANALYSTS,
    r"(playbooks|prompts)/(|playground|<slug>/)": ADMINS,
    rf"(playbooks|prompts)/{VERSION}(|changes|edit|publish|traffic|split|playground|replay)": ADMINS,
    rf"playbooks/(new|import|export|rows/<noun>|{VERSION}(export|unpublish|archive|restore))": ADMINS,
    r"playbooks/drafts/(choice|alias|glossary|from-session)": ADMINS,
    r"metrics|agents/|people/(|<user_id>/)|teams/|audit/(|export.csv)": ADMINS,
    r"agents/<agent_id>/(|settings/|appearance/|keys/|webhooks/|notifications/)": OWN_ADMINS,
    r"agents/keys/<key_id>/(rotate|revoke)/": OWN_ADMINS,
    r"destinations/<destination_id>/(test|pause|resume|remove)/|deliveries/<delivery_id>/(|redeliver/)": OWN_ADMINS,
    r"people/<user_id>/(de|re)activate/|teams/<slug>/(|members/<user_id>/remove/|delete/)": OWN_ADMINS,
    r"people/<user_id>/link/": {"superuser"},
    r"admin/(|\w+/\w+/)": {"superuser"},
}
# Django's other pages for each model. A superuser is not tried on them, since that needs an object of every model.
REST_OF_THE_ADMIN = r"admin/.*"
REFUSALS = {401, 403, 404}
PARTS = 3
# So that a request gets as far as asking who sent it.
BODIES = {"answers": {"answers": []}, "messages": {"text": "purple"}, "decline": {"reason": "No"}}


def routes(patterns=None, prefix=""):
    for pattern in patterns or get_resolver().url_patterns:
        route = prefix + re.sub(r"<\w+:", "<", str(pattern.pattern))
        yield from routes(pattern.url_patterns, route) if hasattr(pattern, "url_patterns") else [route]


def rule_for(route):
    return next((rule for rule in WHO_MAY if re.fullmatch(rule, route)), None)


def token_of(session):
    return session["answer_url"].rsplit("/", 1)[1]


@pytest.fixture(autouse=True)
def _quiet(caplog):
    """Writing a traceback for each refusal would take much of the time."""
    caplog.set_level(logging.ERROR, "django.request")


@pytest.fixture
def users(agent, make_user):
    ops, sales, dba = (Team.objects.create(slug=slug, name=slug) for slug in ("ops", "sales", "dba"))
    agent.team = ops
    agent.save()
    people = {
        "assignee": (None, [dba]),
        "other user": (None, [ops]),
        "removed member": (roles.ADMIN, [ops, dba]),
        "team's analyst": (roles.ANALYST, [ops]),
        "team's admin": (roles.ADMIN, [ops]),
        "another team's analyst": (roles.ANALYST, [sales]),
        "another team's admin": (roles.ADMIN, [sales]),
    }
    made = {"superuser": User.objects.create_superuser("superuser")}
    for name, (role, teams) in people.items():
        made[name] = make_user(re.sub(r"\W", "-", name), role)
        made[name].teams.set(teams)
    return made


@pytest.fixture
def session(api, users):
    made = api.create(choice("engine", "SQLite", OTHER), EXAMPLES["file"].question, assignees=["team:dba"])
    Membership.objects.filter(user=users["removed member"]).delete()
    return made


@pytest.fixture
def callers(api, agent, session, users):
    revoke_key(find_key(revoked := issue_key(agent)))
    keys = {
        "agent's key": api.key,
        "another agent's key": issue_key(Agent.objects.create(name="Another", team=agent.team)),
        "revoked key": revoked,
        "link as a key": token_of(session),
    }
    clients = {name: Client(headers={"Authorization": f"Bearer {key}"}) for name, key in keys.items()}
    for name, user in users.items():
        clients[name] = Client()
        clients[name].force_login(user)
    return clients | {"signed out": Client(), "link holder": Client()}


@pytest.fixture
def path_of(api, agent, session, users, make_user):
    """Fills a route in with things that exist, so that a 404 is a refusal."""
    done = api.create(choice("engine", "SQLite", OTHER), EXAMPLES["file"].question)
    api.post(f"/sessions/{done['id']}/messages", {"text": "purple"})
    file = api.client.post(f"/api/v1/sessions/{done['id']}/files", {"file": SimpleUploadedFile("a.txt", b"A")}).json()
    api.answer(done, picked("engine", "sqlite"), {"question_id": "file", "files": [{"id": file["id"]}]})
    catch_up()
    Playbook.objects.exclude(slug="nda").update(published=None)  # Exporting them all takes a second for each admin.
    destination = Destination.objects.create(agent=agent, kind="webhook", address="https://hook.test/")
    away = {"user": users["other user"], "stand_in": users["superuser"], "ends_at": timezone.now() + timedelta(days=1)}
    values = {
        "file_id": file["id"],
        "agent_id": agent.pk,
        "key_id": ApiKey.objects.filter(agent=agent, revoked_at=None).get().pk,
        "destination_id": destination.pk,
        "delivery_id": Delivery.objects.create(destination=destination, event_type="test", payload="{}").pk,
        "reply_id": next(event["id"] for event in api.events(done) if event["kind"] == "reply"),
        "note_id": Note.objects.create(session_id=done["id"], author=users["team's analyst"], text="Fine").pk,
        "topic": QuestionFacts.objects.first().topic,
        "user_id": users["other user"].pk,
        "absence_id": Absence.objects.create(**away).pk,
        "secret": sign_in_links.reveal(sign_in_links.invite(make_user("invited"))).rsplit("/", 1)[1],
        "noun": "choice?list=choices",
        "number": 1,
        "digest": Logo.objects.create(digest="0a", png=b"").pk,
        "digits": "0b7a5c",
    }

    def fill(route, caller, session=session):
        area, about = route.partition("/")[0], done if re.match("reviews|.*<file_id>", route) else session
        here = {
            "id": about["id"],
            "session_id": about["id"],
            "token": token_of(about),
            "slug": {"prompts": "analyse", "teams": "ops"}.get(area, "nda"),
            "position": int(area == "a"),
        }
        if caller == "signed out":
            here |= {"token": "guessed", "secret": "guessed"}
        return "/" + re.sub(r"<(\w+)>", lambda name: str((values | here)[name[1]]), route)

    return fill


def status_of(client, method, path):
    """Whatever the request changes is undone, a sign-in included. Being sent to sign in counts as 401."""
    action, sent = path.rstrip("/").rpartition("/")[2], {}
    if method == "post" and action == "files":
        sent = {"data": {"file": SimpleUploadedFile("b.txt", b"B")}}
    elif method == "post" and path.startswith("/api/"):
        sent = {"data": BODIES.get(action, {}), "content_type": "application/json"}
    cookies = deepcopy(client.cookies)
    with transaction.atomic():
        response = getattr(client, method)(path, **sent)
        transaction.set_rollback(True)
    client.cookies = cookies
    assert response.status_code < 500, path
    assert response.status_code != 429, path
    return 401 if "/login/?next=" in response.get("Location", "") else response.status_code


def surprises(table, callers, path_of):
    """By route, who got in against the table, by GET or by POST, and who was kept out."""
    found = {}
    for route, expected in table.items():
        methods = ["get", "post"]
        admitted = set()
        for name in sorted(callers, key=lambda name: name not in expected):
            for method in list(methods):
                status = status_of(callers[name], method, path_of(route, name))
                if status == 405:
                    methods.remove(method)  # The view has none such for anyone.
                elif status not in REFUSALS:
                    admitted.add(name)
                    break
        if admitted != expected:
            found[route] = {"let in": admitted - expected, "kept out": expected - admitted}
    return found


def test_every_route_has_a_row_and_every_row_a_route():
    assert [route for route in routes() if not rule_for(route) and not re.fullmatch(REST_OF_THE_ADMIN, route)] == []
    assert WHO_MAY.keys() - set(map(rule_for, routes())) == set()


@pytest.mark.parametrize("part", range(PARTS))
def test_each_route_admits_exactly_its_callers(callers, path_of, part):
    assert callers.keys() == ANYONE
    table = [(route, WHO_MAY[rule]) for route in routes() if (rule := rule_for(route))]
    assert surprises(dict(table[part::PARTS]), callers, path_of) == {}


def test_the_rest_of_the_admin_is_shut_to_the_highest_role(callers):
    paths = {"/" + re.sub(r"\(\?P<\w+>.*?\)|<\w+>", "1", route).replace("^", "").rstrip("$") for route in routes()}
    rest = [path for path in paths if path.startswith("/admin/") and not rule_for(path[1:])]
    assert len(rest) > 20
    assert [path for path in rest if status_of(callers["team's admin"], "get", path) != 401] == []


@pytest.mark.parametrize(
    ("fields", "on_the_page", "by_link"),
    [({}, LINK_HOLDERS, LINK_HOLDERS), ({"assignee": "assignee"}, {"assignee"}, NOBODY)],
    ids=["unassigned", "one assignee"],
)
def test_without_signed_in_the_agents_key_may_respond(api, callers, path_of, fields, on_the_page, by_link):
    session = api.create(choice("engine", "SQLite", OTHER), EXAMPLES["file"].question, **fields)
    rows = {ANSWERING: on_the_page, BY_LINK.removesuffix("/?"): by_link, RESPONDING.removesuffix("/?"): {"agent's key"}}
    table = {route: who for route in routes() for rule, who in rows.items() if re.fullmatch(rule, route)}
    assert surprises(table, callers, lambda route, caller: path_of(route, caller, session)) == {}


def test_an_agent_lists_only_its_own_sessions(callers):
    assert callers["another agent's key"].get("/api/v1/sessions").json()["results"] == []
