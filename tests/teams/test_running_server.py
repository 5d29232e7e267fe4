"""Timers that fall due while no worker runs, and an inbox that hears of a change made by another process."""

from concurrent.futures import ThreadPoolExecutor, wait

from tests.channels.support import Visitor, mail_server
from tests.support.api import LiveApi
from tests.support.programs import eventually
from tests.support.server import ADMIN


def test_timers_fire_late_but_once_and_a_change_elsewhere_wakes_the_inbox(start_server):
    with mail_server() as mailbox, ThreadPoolExecutor() as threads:
        server = start_server("--no-jobs", ASKBACK_EMAIL_URL=f"smtp://127.0.0.1:{mailbox.port}")
        server.add_user("lead", email="lead@example.com")
        session = server.api.create(assignees=[ADMIN], remind_after=1, escalate={"after": 1, "to": ["lead"]})
        lead = Visitor(server, "lead")
        assert session["request"] not in lead.read("/inbox/").text
        other = start_server(beside=server, ASKBACK_EMAIL_URL=server.environment["ASKBACK_EMAIL_URL"])
        assert eventually(lambda: mailbox.messages, seconds=60)[0]["Subject"].startswith("Escalated: ")
        assert session["request"] in lead.read("/inbox/").text
        other.stop()
        other.start()
        assert [event["kind"] for event in server.api.events(session)][2:] == ["reminded", "escalated"]
        assert mailbox.recipients == ["lead@example.com"]

        live = lead.read("/inbox/").select_one("[hx-get*='/inbox/live']")["hx-get"]
        news = threads.submit(lead.http.get, live)
        assert not wait([news], timeout=1).done
        LiveApi(other.url, server.key).post(f"/sessions/{session['id']}/assign", {"assignees": [ADMIN]})
        assert session["request"] not in news.result(15).raise_for_status().text
