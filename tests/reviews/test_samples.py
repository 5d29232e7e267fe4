from datetime import timedelta

from bs4 import BeautifulSoup

from clarifications.models import Session
from reviews.samples import add_reviewed_history


def test_the_samples_fill_every_chart_and_each_of_their_pages_opens(agent, make_user, client):
    client.force_login(admin := make_user("admin", "Admin"))
    add_reviewed_history(agent, admin)

    sessions = list(Session.objects.order_by("created_at"))
    assert all(session.is_sample and session.is_final for session in sessions)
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
