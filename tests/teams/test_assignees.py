"""Who may answer, and how the agent learns who did."""

import pytest
from django.contrib.auth.models import AnonymousUser, Group, User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import Team
from clarifications.documents import shapes
from clarifications.models import Agent, Session
from clarifications.services.assignees import Forbidden
from clarifications.services.changes import NotOpen
from clarifications.services.drafts import load_drafts, save_drafts
from tests.support.api import codes
from tests.support.questions import choice, picked
from tests.teams.support import (
    POSTGRES,
    answer,
    answered_by,
    awaited,
    away,
    decline,
    leave,
    pass_on,
    refused,
    row,
    user,
)

pytestmark = pytest.mark.usefixtures("people")


def link_of(session):
    return "/links/" + session["answer_url"].rsplit("/", 1)[1]


def test_it_is_in_each_inbox_until_one_of_them_answers(api):
    session = api.create(assignees=["team:ops", "CY@example.com", "ann"])
    assert (session["signed_in"], session["assignee"], awaited(session)) == (True, None, ["ann", "cy", "dee"])
    with pytest.raises(Forbidden):
        answer("bob", session, POSTGRES)
    assert (answer("dee", session, POSTGRES), awaited(session)) == ("completed", [])
    response = api.get(f"/sessions/{session['id']}")
    shapes.Session.model_validate_json(response.content)
    [given], dee = response.json()["responses"], {"kind": "user", "username": "dee", "email": "dee@example.com"}
    assert (given["respondent"], given["answers"], given["channel"]) == (dee, [POSTGRES], "web")
    assert response.json()["answered_by"] == [dee]


@pytest.mark.parametrize("route", ["answers", "messages", "decline", "files"])
def test_neither_the_key_nor_the_link_can_respond(api, route):
    session = api.create(assignees=["ann"])
    body = {"answers": {"answers": [POSTGRES]}, "messages": {"text": "Postgres"}}.get(route, {})
    for base in (f"/sessions/{session['id']}", link_of(session)):
        if route == "files":
            response = api.client.post(f"/api/v1{base}/files", {"file": SimpleUploadedFile("a.txt", b"a")})
        else:
            response = api.post(f"{base}/{route}", body)
        assert response.status_code == 403
    assert api.get(link_of(session)).status_code == 403
    assert api.read(session) == session


def test_known_is_no_way_round(api):
    body = {"request": "reload profile", "domain": "shell", "known": {"shell": "zsh"}, "assignees": ["ann"]}
    assert api.post("/sessions", body).status_code == 403
    assert api.post("/sessions", body | {"signed_in": False}).json()["status"] == "completed"


def test_nor_is_stating_the_answer_in_the_request(api):
    body = {"request": "reload my zsh profile", "domain": "shell", "assignees": ["ann"]}
    assert api.post("/sessions", body | {"signed_in": False}).json()["detected"]
    session = api.post("/sessions", body).json()
    assert (session["status"], session["detected"]) == ("open", [])
    assert (answer("ann", session, picked("shell", "bash")), answered_by(api, session)) == ("completed", ["ann"])
    assert "bashrc" in api.read(session)["result"]["text"]


def test_each_way_of_answering_is_named(api):
    by_key, by_link = api.create(assignee="ann"), api.create(assignees=["ann"], signed_in=False)
    assert (by_key["signed_in"], api.get(link_of(by_key)).status_code) == (False, 403)
    api.post(f"/sessions/{by_key['id']}/messages", {"text": "Postgres"}, {"Askback-Channel": "mcp"})
    assert "answered_by" not in api.post(f"{link_of(by_link)}/answers", {"answers": [POSTGRES]}).json()
    assert api.read(by_key)["answered_by"] == [{"kind": "agent", "username": None, "email": None}]
    assert api.read(by_key)["responses"][0]["channel"] == "mcp"
    assert api.read(by_link)["answered_by"] == [{"kind": "link", "username": None, "email": None}]


def test_each_round_has_its_response(api):
    session = api.post(
        "/sessions", {"request": "delete old files", "domain": "shell", "assignees": ["team:dba"]}
    ).json()
    answer("ann", session, {"question_id": "where", "text": "~/Downloads"}, picked("age", "year"))
    assert (awaited(session), answered_by(api, session)) == (["ann", "bob", "cy"], [])
    answer("bob", session, picked("confirm", "yes"))
    assert [len(each["answers"]) for each in api.read(session)["responses"]] == [2, 1]
    assert answered_by(api, session) == ["ann", "bob"]


def test_a_refusal_is_a_response_and_outlasts_the_account(api):
    session = api.create(assignees=["team:dba"])
    assert [decline("bob", session) for _ in range(2)] == ["declined"] * 2
    user("bob").delete()
    [response] = api.read(session)["responses"]
    assert (response["respondent"]["username"], response["declined"], response["answers"]) == ("bob", True, [])


def test_an_admin_can_force_sign_in(api, agent):
    Agent.objects.update(requires_sign_in=True)
    assert refused(api) == ["/assignees"]
    for fields in ({"assignee": "ann"}, {"assignees": ["ann"], "signed_in": False}):
        session = api.create(**fields)
        assert (session["signed_in"], api.answer(session, POSTGRES).status_code) == (True, 403)


def test_membership_is_judged_at_each_use(api):
    session = api.create(assignees=["team:dba"])
    leave("ann", "dba")
    User.objects.filter(username="bob").update(is_active=False)
    call_command("create_team", "dba", "zed")
    assert awaited(session) == ["cy", "zed"]
    for name in ("ann", "bob"):
        with pytest.raises(Forbidden):
            answer(name, session, POSTGRES)
    Team.objects.filter(slug="dba").delete()
    assert (awaited(session), Client().get(session["answer_url"]).status_code) == ([], 302)


def test_a_stand_in_answers_only_during_the_absence(api):
    session = api.create(assignees=["ann"])
    away("ann", "dee", days=-1)
    away("ann", "zed")
    away("zed", "cy")
    assert awaited(session) == ["ann", "zed"]
    answer("zed", session, POSTGRES)
    assert (answered_by(api, session), api.read(session)["responses"][0]["on_behalf_of"]) == (["zed"], "ann")


def test_what_cannot_work_is_refused_where_it_is(api):
    User.objects.create_user("twin", "ann@example.com")
    names = ["ann", "nobody", "team:none", "ann@example.com"]
    assert refused(api, assignees=names) == ["/assignees/1", "/assignees/2", "/assignees/3"]
    assert refused(api, assignees=["ann"], assignee="ann") == refused(api, signed_in=True) == ["/assignees"]
    assert refused(api, assignees=[]) == ["/assignees"]
    assert not Session.objects.exists()


def test_drafts_are_each_assignees_own(api):
    session = row(api.create(assignees=["team:dba"]))
    save_drafts(session, {"q1": {"q1": ["postgres"]}}, user("ann"))
    save_drafts(session, {"q1": {"q1": ["sqlite"]}}, user("bob"))
    assert [load_drafts(session, user(name)).get("q1") for name in ("ann", "cy")] == [{"q1": ["postgres"]}, None]


def test_a_hand_over_moves_the_session_and_keeps_it_closed_to_the_link(api):
    session = api.create(assignee="ann")
    with pytest.raises(Forbidden):
        pass_on("bob", session, "bob")
    pass_on("ann", session, "bob", note="Yours")
    assert (awaited(session), api.read(session)["assignee"]) == (["bob"], "bob")
    event = api.events(session)[-1]
    assert (event["kind"], event["actor_name"], event["data"]["note"]) == ("assigned", "ann", "Yours")

    moved = [api.post(f"/sessions/{session['id']}/assign", {"assignees": ["team:ops"]}).json() for _ in range(2)]
    assert (moved[0], moved[0]["assignees"], moved[0]["assignee"]) == (moved[1], ["team:ops"], None)
    assert (awaited(session), api.get(link_of(session)).status_code) == (["ann", "dee"], 403)
    assert codes(api.post(f"/sessions/{session['id']}/assign", {"assignees": ["nobody"]})) == ["unknown_assignee"]
    answer("dee", session, POSTGRES)
    with pytest.raises(NotOpen):
        pass_on("ann", session, "bob")


def test_departments_decide_who_sees_a_session_and_which_admin_may_hand_it_over(api, agent):
    session = api.create(assignees=["cy"])
    visitors = [user("ann"), user("dee"), AnonymousUser(), User.objects.create_superuser("root")]
    assert [Session.objects.visible_to(each).exists() for each in visitors] == [True, True, False, True]
    Agent.objects.update(team=Team.objects.get(slug="dba"))
    assert [Session.objects.visible_to(each).exists() for each in visitors] == [True, False, False, True]
    Group.objects.get(name="Admin").user_set.add(user("ann"), user("dee"))
    with pytest.raises(Forbidden):
        pass_on("dee", session, "dee")
    with pytest.raises(Forbidden):
        answer("ann", session, POSTGRES)
    assert pass_on("ann", session, "zed").session.assignees == ["zed"]


def test_create_team_changes_nothing_if_a_name_is_wrong():
    for arguments in (["legal", "ann", "nobody"], ["not a slug"]):
        with pytest.raises(CommandError):
            call_command("create_team", *arguments)
    assert Team.objects.count() == 2


def test_the_list_is_filtered_by_assignee_and_metadata(api):
    first = api.create(choice(), assignee="ann", metadata={"run": 7, "a.b": "x'y", "42": True})["id"]
    second = api.create(assignees=["team:dba"], metadata={"run": "7", "env": "true"})["id"]
    api.create(metadata={"run": 8})

    def found(**query):
        page = api.get("/sessions", **query).json()
        assert page["warnings"] == []
        return [each["id"] for each in page["results"]][::-1]

    assert found(assignee="ann") == found(assignee="ann@example.com") == found(**{"metadata.run": 7}) == [first, second]
    assert found(assignee="team:dba") == found(assignee="bob") == found(**{"metadata.env": "true"}) == [second]
    assert found(**{"metadata.a.b": "x'y", "metadata.42": "true"}, status="open") == [first]
    assert found(assignee="nobody") == found(**{"metadata.run": 7, "metadata.none": ""}) == []
