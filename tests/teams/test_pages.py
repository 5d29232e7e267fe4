"""The answering pages and the inbox, for several assignees."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import Group
from django.test import Client
from django.utils import timezone

from clarifications.models import Session
from tests.support.forms import Tab, soup_of
from tests.teams.support import APPROVAL, APPROVE, REJECT, answer, answered_by, awaited, away, leave, pass_on, user

pytestmark = pytest.mark.usefixtures("people")


def signed_in(name):
    client = Client()
    client.force_login(user(name))
    return client


def tab_of(name, session):
    return Tab(signed_in(name), session["answer_url"])


def waiting_for(name):
    return len(soup_of(signed_in(name).get("/inbox/")).select("[aria-label='Waiting for you'] li"))


def test_a_quorum_shows_its_progress_and_a_response_is_final(api):
    session = api.create(APPROVAL, assignees=["team:dba"], quorum=2)
    second_window, late = tab_of("ann", session), tab_of("cy", session)
    ann = tab_of("ann", session)
    assert "2 of 3 must give the same answer. One reject settles it. 0 have responded." in ann.text
    assert not ann.page.select("#own-words")

    assert "Your response is recorded" in ann.fill("Approve").press().text
    assert "Not yet: bob, cy" in ann.text
    assert (waiting_for("ann"), waiting_for("bob")) == (0, 1)
    assert "You had already responded" in second_window.fill("Reject").press().text
    assert "Your response is recorded" in ann.open(session["answer_url"] + "/decline").text

    assert "Answered by ann, bob" in tab_of("bob", session).fill("Approve").press().text
    assert answered_by(api, session) == ["ann", "bob"]
    assert "already been answered" in late.fill("Reject").press().text


def test_someone_who_was_overruled_is_not_thanked_for_the_outcome(api):
    session = api.create(APPROVAL, assignees=["team:dba"], quorum=2)
    answer("ann", session, APPROVE)
    answer("bob", session, REJECT)
    text = tab_of("ann", session).text
    assert "Answered by bob" in text
    assert "Thank you" not in text


def test_a_stand_in_uses_up_the_response(api):
    away("bob", "zed")
    session = api.create(APPROVAL, assignees=["team:dba"], quorum="all")
    zed = tab_of("zed", session)
    assert "standing in for bob" in zed.text
    zed.fill("Approve").press()
    assert "zed for bob" in tab_of("bob", session).text
    assert not tab_of("bob", session).page.select("#answers")


def test_drafts_and_their_copies_in_the_browser_are_each_persons_own(api):
    session = api.create(APPROVAL | {"high_stakes": True}, assignees=["team:dba"])
    tab_of("ann", session).fill("Reject").fill("Reason", "Smells wrong").press()
    ann, bob = tab_of("ann", session), tab_of("bob", session)
    assert ("Smells wrong" in ann.text, "Smells wrong" in bob.text) == (True, False)
    assert len({each.page.select_one("[data-session]")["data-session"] for each in (ann, bob)}) == 2


def test_a_respondent_hands_over_with_a_note(api):
    session = api.create(assignees=["bob"])
    bob = tab_of("bob", session).press("Hand over")
    bob.url = bob.response.request["PATH_INFO"]
    assert bob.fill("Who should", "nobody, dee").fill("Note", "Yours, I think").press("Hand over").errors == [
        'There is no active user "nobody".'
    ]
    assert "Handed over to dee, cy." in bob.fill("Who should", "dee; cy").press("Hand over").text
    assert awaited(session) == ["cy", "dee"]
    assert all(words in tab_of("dee", session).text for words in ("Handed over by bob", "Yours, I think"))
    assert "for someone else" in tab_of("bob", session).text


def test_an_admin_hands_over_without_being_able_to_answer_and_others_cannot(api):
    session = api.create(APPROVAL, assignees=["team:dba"], quorum=2)
    answer("ann", session, APPROVE)
    path, body = f"/a/hand-over/{session['id']}", {"assignees": "zed, dee"}
    assert [signed_in(name).post(path, body).status_code for name in ("ann", "zed")] == [403, 404]
    user("zed").groups.add(Group.objects.get(name="Admin"))
    assert tab_of("zed", session).page.select(f"a[href='{path}']")
    assert signed_in("zed").post(path, body).status_code == 302
    assert awaited(session) == ["dee", "zed"]
    assert "No longer counts" in tab_of("dee", session).text


def test_the_page_says_what_will_happen_and_names_people_only_to_assignees(api):
    timers = {"remind_after": 7200, "escalate": {"after": 60, "to": ["team:ops"]}, "on_expiry": {"answers": [REJECT]}}
    session = api.create(APPROVAL, assignees=["bob"], signed_in=False, **timers)
    Session.objects.update(needs_sign_in=False)
    escalation, reminder, expiry = (each.text for each in tab_of("bob", session).page.select("#timers > ul > li"))
    assert ("team:ops" in escalation, "reminded" in reminder, "Reject" in expiry) == (True, True, True)
    assert not any(name in Tab(Client(), session["answer_url"]).text for name in ("team:ops", "bob"))

    Session.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    closed = tab_of("bob", session)
    assert "nobody's answer" in closed.text
    assert "What was sent" not in closed.text


def test_the_inbox_has_news_when_a_session_is_handed_away_or_its_team_is_left(api):
    first, _ = api.create(assignees=["bob"]), api.create(assignees=["team:dba"])
    bob = signed_in("bob")
    for change in (lambda: pass_on("bob", first, "dee"), lambda: leave("bob", "dba")):
        poll = soup_of(bob.get("/inbox/")).select_one("[data-live]")["hx-get"]
        assert bob.get(poll).status_code == 204
        change()
        assert bob.get(poll).status_code == 200
    assert waiting_for("bob") == 0
