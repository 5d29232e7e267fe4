"""The other side of a delivery, on loopback, and ways to drive Askback's side."""

import email
import email.policy
import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
from aiosmtpd.controller import Controller
from bs4 import BeautifulSoup
from django_tasks_db.models import DBTaskResult

from clarifications.channels.outbox import deliver
from clarifications.channels.payloads import EVENT_TYPES
from clarifications.models.deliveries import Destination
from tests.support.api import LiveApi
from tests.support.programs import eventually, free_port
from tests.support.server import PASSWORD

SECRET = "whsec_c2VjcmV0IGZvciB0aGUgdGVzdHMgb25seQ=="


@dataclass
class Received:
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def id(self):
        return self.headers["webhook-id"]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        self.received = Received(self.path, {name.lower(): value for name, value in self.headers.items()}, body)
        self.server.requests.append(self.received)
        with suppress(ConnectionError):
            self.server.respond(self)

    do_GET = do_POST

    def reply(self, status, **headers):
        self.send_response(status)
        for name, value in {"content-length": "0", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *arguments):
        pass


class Receiver(ThreadingHTTPServer):
    """Answers with each of `statuses` in turn and then with 200, unless `respond` is replaced."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.requests, self.statuses = [], []
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}/hook"

    def respond(self, handler):
        handler.reply(self.statuses.pop(0) if self.statuses else 200)

    def wait_for(self, count):
        eventually(lambda: len(self.requests) >= count, seconds=60)
        return self.requests


def over_tls(receiver, tls):
    receiver.socket = tls.wrap_socket(receiver.socket, server_side=True)
    receiver.url = f"https://localhost:{receiver.server_port}/hook"
    return receiver


@contextmanager
def serving(server):
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    with server:
        yield server
        server.shutdown()


class Mailbox:
    def __init__(self):
        self.messages, self.recipients, self.refusal, self.port = [], [], None, free_port()
        self.sender_refusal = self.message_refusal = None

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = address
        return self.sender_refusal or "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.refusal or "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.recipients += envelope.rcpt_tos
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return self.message_refusal or "250 OK"


@contextmanager
def mail_server(**options):
    mailbox = Mailbox()
    controller = Controller(mailbox, hostname="127.0.0.1", port=mailbox.port, server_hostname="localhost", **options)
    controller.start()
    try:
        yield mailbox
    finally:
        controller.stop()


class Visitor:
    """Fills in a running server's forms, signed in."""

    def __init__(self, server, username):
        self.url, self.http = server.url, httpx.Client(base_url=server.url, follow_redirects=True, timeout=60)
        self.read("/accounts/login/")
        self.post("/accounts/login/", username=username, password=PASSWORD, next="/inbox/")

    def read(self, path):
        return BeautifulSoup(self.http.get(path).raise_for_status().text, "html.parser")

    def post(self, path, **fields):
        response = self.http.post(path, data={"csrfmiddlewaretoken": self.http.cookies["csrftoken"], **fields})
        return BeautifulSoup(response.raise_for_status().text, "html.parser")

    def create_agent(self, name):
        """The agent's page, and the API with its key."""
        page = self.post("/agents/", name=name)
        return page.select_one(".setup-tabs a")["href"], LiveApi(self.url, page.select_one("#new-key code").text)

    def add_webhook(self, agent_page, url, event_types=tuple(EVENT_TYPES)):
        """The signing secret."""
        page = self.post(f"{agent_page}webhooks/", address=url, event_types=list(event_types))
        return page.select(".destination code")[-1].text

    def states(self, path):
        return [badge.text for badge in self.read(path).select("#log .badge")]


def webhook(agent, address, event_types=("session.opened",)):
    return Destination.objects.create(
        agent=agent, kind="webhook", address=address, label=address, secret=SECRET, event_types=list(event_types)
    )


def notification(address, **owner):
    kind = "chat" if "://" in address else "email"
    return Destination.objects.create(kind=kind, address=address, label=address, **owner)


def run_jobs():
    """Run each delivery job that is queued by now, due or not, and give their arguments."""
    jobs = list(DBTaskResult.objects.filter(queue_name="delivery").order_by("enqueued_at"))
    for job in jobs:
        deliver.call(*job.args_kwargs["args"])
        job.delete()
    return [job.args_kwargs["args"] for job in jobs]


def details(delivery):
    delivery.refresh_from_db()
    return [attempt["detail"] for attempt in delivery.attempts]


def links_in(message):
    """An email's buttons, by their words."""
    page = BeautifulSoup(message.get_body("html").get_content(), "html.parser")
    return {link.text: link["href"] for link in page.select("a")}
