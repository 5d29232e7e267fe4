"""One approval on a running server, settled from the page, the terminal's route, Slack and an email's button."""

import json
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from itertools import combinations
from queue import Queue

import httpx
import pytest
from bs4 import BeautifulSoup
from websockets.sync.server import serve

from tests.channels.support import Visitor, links_in, mail_server, serving
from tests.channels.workspace import SIGNING_SECRET, TOKEN, Workspace, buttons, words
from tests.support.programs import eventually
from tests.support.questions import picked
from tests.support.server import ADMIN, clean_environment, running

CHANNELS = ["web", "terminal", "slack", "email"]
ARGUMENTS = {"order": "A-1042", "amount": 120}
APPROVAL = {
    "id": "refund",
    "question": "Send this refund?",
    "question_type": "approval",
    "action": {"name": "issue_refund", "arguments": ARGUMENTS},
}


class Office:
    """A server that is set up as the docs say, with a mailbox and a workspace."""

    def __init__(self, server, mailbox, slack):
        self.server, self.mailbox, self.slack = server, mailbox, slack
        slack.add("ann")
        slack.post = lambda body, headers: httpx.post(
            f"{server.url}/slack/events",
            content=body,
            headers={"content-type": headers.pop("type"), **headers},
            timeout=60,
        )
        admin = Visitor(server, ADMIN)
        page, self.api = admin.create_agent("Refunds")
        for fields in ({"address": "team@example.com"}, {"address": "slack:#approvals"}, {"shows_questions": "on"}):
            admin.read(f"{page}notifications/")
            admin.post(f"{page}notifications/", **fields)

    def ask(self):
        self.mailbox.messages.clear()
        self.session = self.api.create(APPROVAL)
        link = self.session["answer_url"]
        self.message = eventually(lambda: next((m for m in self.slack.messages if link in json.dumps(m)), None))
        eventually(lambda: self.mailbox.messages)

    def ready(self, channel, decision):
        """All but the last press."""
        link = self.session["answer_url"]
        if channel == "slack":
            tap = self.slack.tapping("ann", decision.title(), self.message)
            return lambda: self.slack.send(tap)
        if channel == "terminal":
            route, body = link.replace("/a/", "/api/v1/links/"), {"answers": [picked("refund", decision)]}
            return lambda: httpx.post(
                f"{route}/answers", json=body, headers={"Askback-Channel": "terminal"}, timeout=60
            )
        browser = httpx.Client(timeout=60)
        opened = links_in(self.mailbox.messages[0])[decision.title()] if channel == "email" else link
        fields = {"q1": [decision]} if channel == "web" else {}
        for each in BeautifulSoup(browser.get(opened).text, "html.parser").select(
            "#answers :is([type=hidden], [checked])"
        ):
            fields.setdefault(each["name"], []).append(each["value"])
        return lambda: browser.post(link, data=fields)

    def settled(self):
        eventually(lambda: list(buttons(deepcopy(self.message))) == ["Open the page"])
        return self.api.read(self.session)


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    with mail_server() as mailbox, serving(Workspace()) as slack:
        environment = {
            "ASKBACK_EMAIL_URL": f"smtp://127.0.0.1:{mailbox.port}",
            "ASKBACK_SLACK_BOT_TOKEN": TOKEN,
            "ASKBACK_SLACK_SIGNING_SECRET": SIGNING_SECRET,
            "ASKBACK_SLACK_API_URL": slack.api_url,
        }
        with running(tmp_path_factory.mktemp("channels"), **environment) as server:
            yield Office(server, mailbox, slack)


@pytest.mark.parametrize("channel", CHANNELS)
def test_each_channel_gives_the_same_result_under_its_own_name(office, channel):
    office.ask()
    office.ready(channel, "approve")()
    session = office.settled()
    assert (session["status"], session["answers"]) == (
        "completed",
        [picked("refund", "approve") | {"arguments": ARGUMENTS}],
    )
    assert [each["channel"] for each in session["responses"]] == [channel]
    assert [each["channel"] for each in office.api.events(session) if each["kind"] == "answered"] == [channel]


@pytest.mark.parametrize("rivals", list(combinations(CHANNELS, 2)), ids="-".join)
def test_a_race_has_one_winner(office, rivals):
    office.ask()
    decisions = dict(zip(rivals, ["approve", "reject"], strict=True))
    presses, told = [office.ready(*each) for each in decisions.items()], len(office.slack.ephemerals)
    with ThreadPoolExecutor() as pool:
        statuses = dict(zip(rivals, pool.map(lambda press: press().status_code, presses), strict=True))
    session = office.settled()
    [response] = session["responses"]
    [loser] = set(rivals) - {response["channel"]}
    assert session["answers"][0]["selection"]["id"] == decisions[response["channel"]]
    assert f"→ {decisions[response['channel']].title()}" in words(office.message)
    if loser == "slack":
        assert "too late" in eventually(lambda: office.slack.ephemerals[told:])[0]["text"]
    else:
        assert statuses[loser] == 409


def test_a_tap_arrives_over_socket_mode(office):
    office.ask()
    tap, acknowledged = office.slack.tapping("ann", "Approve", office.message), Queue()

    def push(connection):
        connection.send(json.dumps({"type": "hello"}))
        connection.send(json.dumps({"type": "interactive", "envelope_id": "one", "payload": tap}))
        acknowledged.put(json.loads(connection.recv()))

    server = office.server
    environment = server.environment | {
        "ASKBACK_SLACK_APP_TOKEN": "xapp-for-the-tests",
        "ASKBACK_SLACK_SIGNING_SECRET": "",
    }
    with serve(push, "127.0.0.1", 0) as sockets:
        threading.Thread(target=sockets.serve_forever, daemon=True).start()
        office.slack.socket_url = f"ws://127.0.0.1:{sockets.socket.getsockname()[1]}/link/?ticket=1"
        with subprocess.Popen([*server.program, "slack_socket"], env=clean_environment(**environment)) as process:
            try:
                assert acknowledged.get(timeout=90) == {"envelope_id": "one"}
            finally:
                process.kill()
    assert office.settled()["responses"][0]["channel"] == "slack"
