from datetime import timedelta

from bs4 import BeautifulSoup

from clarifications.core.dialogue import Message
from clarifications.models import Session
from reviews import samples
from reviews.samples import add_reviewed_history, stories


def test_the_samples_survive_replies_that_are_not_understood(agent, make_user, monkeypatch):
    monkeypatch.setattr(stories, "Message", lambda text: Message(text="purple"))
    monkeypatch.setattr(samples, "STORIES", {stories.draft_an_nda: 10, stories.pick_a_database: 8})
    add_reviewed_history(agent, make_user("admin"))
    assert [session.is_final for session in Session.objects.all()] == [True] * 18


def test_the_samples_fill_every_chart_and_each_of_their_pages_opens(agent, make_user, client):
    client.force_login(admin := make_user("admin", "Admin"))
    add_reviewed_history(agent, admin)

    sessions = list(Session.objects.order_by("created_at"))
    assert all(session.is_sample and session.is_final for session in sessions)
    assert sum(session.status == "expired" for session in sessions) == 6, "Each story ends as it is meant to."
    assert sessions[-1].created_at - sessions[0].created_at > timedelta(weeks=4)
    page = BeautifulSoup(client.get("/reviews/insights/").content, "html.parser")
    assert not page.select(".nothing")
    assert len(page.select(".tile polyline")) == len(page.select(".tile")) > 0
    for link in page.select(".standings th a"):
        assert client.get(link["href"]).status_code == 200
    for session in sessions[::3]:
        page = client.get(f"/reviews/sessions/{session.pk}/").text
        assert "recorded <span" not in page, "Every kind of event that Askback records has its own wording."
        assert session.token not in page
