import pytest
from django.test import Client

from clarifications.models import Agent
from clarifications.services.api_keys import issue_key
from tests.support.api import Api
from tests.support.forms import Tab, hidden_fields, soup_of
from tests.support.questions import choice, picked

SITE = "https://app.example.com"


class Cookieless(Client):
    def request(self, **request):
        self.cookies.clear()
        response = super().request(**request)
        assert not response.cookies
        return response


@pytest.fixture(autouse=True)
def _listed(agent):
    agent.embed_origins = [SITE]
    agent.save()


@pytest.fixture
def frame():
    return Cookieless(enforce_csrf_checks=True)


def path_of(session):
    return "/a/" + session["answer_url"].rsplit("/", 1)[1]


def framers(response):
    policy = dict(part.strip().split(" ", 1) for part in response["Content-Security-Policy"].split(";"))
    assert ("X-Frame-Options" in response) == (policy["frame-ancestors"] == "'none'")
    return policy["frame-ancestors"]


def test_a_frame_answers_without_cookies_or_scripts(api, frame):
    session = api.create(choice(high_stakes=True))
    tab = Tab(frame, path_of(session) + "?embed=1").fill("SQLite").press()
    assert "Check your answers" in tab.text
    assert framers(tab.response) == SITE
    assert framers(tab.press().response) == SITE
    assert api.read(session)["answers"] == [picked("engine", "sqlite")]
    assert api.read(session)["answer_url"] == session["answer_url"]


def test_a_warning_reaches_the_next_page(api, frame):
    url = path_of(api.create()) + "?embed=1"
    tab = Tab(frame, url).fill("Or reply", "x" * 100_000).press("Reply")
    assert "longer than the limit" in tab.text
    assert "Forged" not in frame.get(url + "&notices=Forged").text


def test_nothing_else_can_be_framed(api, admin_client):
    session, unlisted = api.create(), Api(issue_key(Agent.objects.create(name="Another"))).create()
    paths = [path_of(session), "/", "/agents/", "/accounts/login/", f"/a/hand-over/{session['id']}", "/a/unknown"]
    urls = [paths[0], *(f"{path}?embed=1" for path in [*paths[1:], path_of(unlisted)])]
    urls += [f"/embed{path}" for path in [*paths[1:], path_of(unlisted)]]
    assert {framers(admin_client.get(url)) for url in urls} == {"'none'"}


def test_a_forged_post_is_refused(api, frame):
    session, other = api.create(), api.create()
    fields, foreign = (
        hidden_fields(soup_of(frame.get(path_of(each) + "?embed=1"))) | {"action": "decline"}
        for each in (session, other)
    )
    url = "/embed" + path_of(session)
    assert frame.post(url, {"action": "decline"}).status_code == 403
    assert frame.post(url, foreign).status_code == 403
    for origin in (SITE, "null"):
        assert frame.post(url, fields, headers={"Origin": origin}).status_code == 403
    assert Client(enforce_csrf_checks=True).post(path_of(session), fields).status_code == 403
    assert api.read(session)["status"] == "open"
    assert frame.post(url, fields, headers={"Origin": "http://testserver"}).status_code == 302


def test_a_frame_cannot_borrow_a_sign_in(api, client, make_user):
    client.force_login(make_user("ana"))
    session = api.create(assignee="ana")
    response = client.get(path_of(session) + "?embed=1")
    assert framers(response) == SITE
    assert soup_of(response).select_one("main a[target=_blank]")["href"] == session["answer_url"]
    assert session["request"] not in response.text
    assert client.post(path_of(session) + "?embed=1", {"action": "decline"}).status_code == 403
    assert api.read(session)["status"] == "open"
    in_a_tab = client.get("/embed" + path_of(session), headers={"Sec-Fetch-Dest": "document"}, follow=True)
    assert "Which engine?" in in_a_tab.text


def test_cors_is_for_link_routes_and_listed_origins(api, client):
    session, unlisted = api.create(), Api(issue_key(Agent.objects.create(name="Another"))).create()
    link, other = (path_of(each).replace("/a/", "/api/v1/links/") for each in (session, unlisted))

    def allowed(send, url, origin=SITE):
        response = send(url, headers={"Origin": origin})
        assert "Access-Control-Allow-Credentials" not in response
        return response.get("Access-Control-Allow-Origin")

    assert {allowed(client.get, link), allowed(client.options, f"{link}/files"), allowed(client.post, link)} == {SITE}
    for send in (client.get, client.options):
        for origin in ("null", f"{SITE}.example.org", f"{SITE}:8443", "https://app.example.co"):
            assert allowed(send, link, origin) is None
        assert allowed(send, other) is None
    assert allowed(api.client.get, f"/api/v1/sessions/{session['id']}") is None
    assert "Origin" in client.get(link)["Vary"]
