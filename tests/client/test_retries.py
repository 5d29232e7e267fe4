"""A proxy in front of the real server loses responses, or turns calls away."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

import askback
from askback._http import BlockingConnection
from tests.client.support import sessions_for, unique
from tests.support.questions import choice

LOSE_THE_RESPONSE = "lose"


@pytest.fixture
def proxy(server):
    """`faults` says what to do to the next requests; `seen` collects their headers."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            listener.seen.append(self.headers)
            body = self.rfile.read(int(self.headers["Content-Length"]))
            fault = listener.faults.pop(0) if listener.faults else None
            if isinstance(fault, int):
                return self.reply(fault, b"<h1>Busy</h1>")
            response = httpx.post(server.url + self.path, content=body, headers=dict(self.headers), verify=False)
            return None if fault else self.reply(response.status_code, response.content)

        def reply(self, status, content):
            self.send_response(status)
            self.send_header("Retry-After", "7")
            self.end_headers()
            self.wfile.write(content)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listener:
        listener.seen, listener.faults = [], []
        listener.client = askback.Client(f"http://127.0.0.1:{listener.server_port}", server.key)
        threading.Thread(target=listener.serve_forever, args=[0.01], daemon=True).start()
        yield listener
        listener.shutdown()


@pytest.fixture
def pauses(monkeypatch):
    taken = []

    async def note(connection, seconds):
        taken.append(seconds)

    monkeypatch.setattr(BlockingConnection, "sleep", note)
    return taken


def test_a_lost_response_is_retried_with_one_key_and_makes_one_session(proxy, server):
    request, proxy.faults = unique(), [LOSE_THE_RESPONSE, LOSE_THE_RESPONSE]
    session = proxy.client.create(request, [choice()])
    assert [headers["Idempotency-Key"] for headers in proxy.seen] == [proxy.seen[0]["Idempotency-Key"]] * 3
    assert [found["id"] for found in sessions_for(server, request)] == [session.id]


@pytest.mark.parametrize("status", [429, 502, 503, 504])
def test_a_busy_server_is_left_alone_for_as_long_as_it_asks(proxy, pauses, status):
    proxy.faults = [status]
    assert proxy.client.create("Set up", [choice()]).status == "open"
    assert pauses == [7]


def test_a_message_that_may_have_arrived_is_not_sent_twice(proxy, client, pauses):
    session, proxy.faults = client.create("Set up", [choice()]), [503, LOSE_THE_RESPONSE]
    with pytest.raises(askback.Unreachable):
        proxy.client.message(session.id, "What is OLAP?")
    assert len(proxy.seen) == 2


@pytest.mark.parametrize("call", ["cancel", "decline"])
def test_closing_survives_a_lost_response(proxy, client, call):
    session, proxy.faults = client.create("Set up", [choice()]), [LOSE_THE_RESPONSE]
    assert getattr(proxy.client, call)(session.id, "Not now").reason == "Not now"


def test_explaining_survives_a_lost_response(proxy, client):
    session = client.create("Set up", [choice()], ask_back=True)
    [asked] = client.message(session.id, "What is OLAP?").session.counter_questions
    proxy.faults = [LOSE_THE_RESPONSE]
    assert proxy.client.explain(session.id, asked.id, "Analytics.").counter_questions[0].explanation == "Analytics."
