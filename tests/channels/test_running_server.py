"""From the pages of a running server, through its worker, to the real other side."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.server import HTTPServer

import httpx
import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from tests.channels.support import SECRET, Receiver, Visitor, mail_server, over_tls, serving
from tests.support.certificates import Certificate
from tests.support.manual import examples
from tests.support.programs import eventually, require_program
from tests.support.questions import choice, picked, text, typed
from tests.support.server import ADMIN, running


@pytest.fixture(scope="module")
def smtp():
    with mail_server() as mailbox:
        yield mailbox


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return Certificate(tmp_path_factory.mktemp("tls"))


@pytest.fixture(scope="module")
def mailing_server(smtp, certificate, tmp_path_factory):
    environment = {"ASKBACK_EMAIL_URL": f"smtp://127.0.0.1:{smtp.port}", "ASKBACK_ALLOW_PRIVATE_ADDRESSES": "1"}
    with running(tmp_path_factory.mktemp("server"), SSL_CERT_FILE=str(certificate.path), **environment) as server:
        yield server


@pytest.fixture(scope="module")
def admin(mailing_server):
    return Visitor(mailing_server, ADMIN)


def test_webhooks_pass_the_standard_verifier_and_hold_the_session(admin, receiver):
    page, api = admin.create_agent("Signed")
    secret = admin.add_webhook(page, receiver.url)
    session = api.create(text())
    receiver.wait_for(1)
    api.answer(session, typed("name", "型号04A 🎉"))
    opened, completed = (Webhook(secret).verify(request.body, request.headers) for request in receiver.wait_for(2))
    assert (opened["type"], opened["data"]) == ("session.opened", session)
    assert (completed["type"], completed["data"]) == ("session.completed", api.read(session))
    with pytest.raises(WebhookVerificationError):
        Webhook(SECRET).verify(receiver.requests[0].body, receiver.requests[0].headers)

    documented = json.loads(*examples("webhooks.md", "json"))
    assert documented.keys() == completed.keys() and documented["data"].keys() <= completed["data"].keys()


def test_a_webhook_reaches_an_https_receiver_only_if_its_certificate_is_trusted(admin, certificate, tmp_path):
    page, api = admin.create_agent("Over TLS")
    trusted, unknown = (over_tls(Receiver(), each.server_context()) for each in (certificate, Certificate(tmp_path)))
    with serving(trusted), serving(unknown):
        secret = admin.add_webhook(page, trusted.url)
        admin.add_webhook(page, unknown.url)
        session = api.create()
        [request] = trusted.wait_for(1)
        eventually(lambda: "certificate could not be verified" in admin.read(f"{page}webhooks/").text)
    assert Webhook(secret).verify(request.body, request.headers)["data"] == session
    assert (request.headers["host"], unknown.requests) == (f"localhost:{trusted.server_port}", [])


def test_the_worker_retries_a_failed_webhook(admin, receiver):
    receiver.statuses = [500]
    page, api = admin.create_agent("Retried")
    admin.add_webhook(page, receiver.url)
    api.create()
    first, second = receiver.wait_for(2)
    assert (first.id, first.body) == (second.id, second.body)
    assert int(second.headers["webhook-timestamp"]) - int(first.headers["webhook-timestamp"]) >= 5
    eventually(lambda: admin.states(f"{page}webhooks/") == ["Delivered"])


def test_the_documented_receiver_takes_signed_webhooks_only(admin, monkeypatch, capsys):
    [example] = examples("webhooks.md", "python")
    page, api = admin.create_agent("Documented")
    with serving(HTTPServer(("127.0.0.1", 0), None)) as listener:
        url = f"http://127.0.0.1:{listener.server_port}/"
        monkeypatch.setenv("WEBHOOK_SECRET", admin.add_webhook(page, url, ["session.completed"]))
        exec(example, names := {"__name__": "example"})
        listener.RequestHandlerClass = names["Receiver"]
        api.answer(api.create(), picked("engine", "sqlite"))
        eventually(lambda: admin.states(f"{page}webhooks/") == ["Delivered"])
        assert httpx.post(url, content="{}").status_code == 401
    assert "sqlite" in capsys.readouterr().out


def test_one_idempotency_key_sent_many_times_at_once_gives_one_email(admin, smtp):
    page, api = admin.create_agent("Report writer")
    admin.post(f"{page}notifications/", address="team@example.com")
    body = {"request": "Set up the database", "questions": [choice()]}
    with ThreadPoolExecutor(6) as threads:
        responses = threads.map(lambda _: api.post("/sessions", body, {"Idempotency-Key": "once"}), range(6))
    [link] = {response.json()["answer_url"] for response in responses}
    eventually(lambda: admin.states(f"{page}notifications/") == ["Delivered"])
    [message] = [message for message in smtp.messages if message["to"] == "team@example.com"]
    assert message.get_content().split()[-1] == link

    def without_date_and_link(words):
        return re.sub(r"by .*|http\S+", "", words).split()

    received = f"Subject: {message['subject']}\n{message.get_content()}"
    assert without_date_and_link(received) == without_date_and_link(*examples("notifications.md#notifications"))


def test_a_user_hears_of_an_assigned_session_through_apprise(admin, receiver):
    _, api = admin.create_agent("Pushed")
    admin.post("/inbox/notifications/", address=f"ntfy://{receiver.host}/questions")
    session = api.create(assignee="admin")
    eventually(lambda: admin.states("/inbox/notifications/") == ["Delivered"], seconds=60)
    [request] = receiver.requests
    assert request.json["topic"] == "questions"
    assert request.json["message"].startswith("Pushed has 1 question about: Set up the database")
    assert request.json["message"].endswith(session["answer_url"])


def test_the_snippets_work_as_copied(admin):
    page = admin.post("/agents/", name="Copied")
    curl, python, mcp, hook = (code.text for code in page.select(".snippet code"))
    environment = {"ASKBACK_URL": admin.url, "ASKBACK_API_KEY": page.select_one("#new-key code").text}
    assert json.loads(mcp)["mcpServers"]["askback"]["env"] == json.loads(hook)["env"] == environment

    require_program("curl")
    assert json.loads(subprocess.check_output(["sh", "-c", curl]))["status"] == "open"

    with httpx.Client(headers={"Authorization": f"Bearer {environment['ASKBACK_API_KEY']}"}) as http:
        sessions = f"{admin.url}/api/v1/sessions"
        with subprocess.Popen([sys.executable, "-c", python], stdout=subprocess.PIPE, text=True) as program:
            try:
                [newest, _] = eventually(lambda: len(found := http.get(sessions).json()["results"]) == 2 and found)
                http.post(f"{sessions}/{newest['id']}/answers", json={"answers": [typed("db", "Postgres")]})
                assert program.communicate(timeout=60)[0].split()[-1] == "Postgres"
            finally:
                program.kill()
