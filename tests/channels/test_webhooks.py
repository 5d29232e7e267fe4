import time
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.http import http_date
from django_tasks_db.models import DBTaskResult
from standardwebhooks import Webhook

from clarifications.channels import http_post, outbox
from clarifications.channels.payloads import EVENT_TYPES
from clarifications.models import Agent, Session
from clarifications.models.deliveries import Delivery
from clarifications.outbound.send_results import TIMED_OUT
from clarifications.services.creation import open_session
from tests.channels.support import SECRET, Receiver, details, over_tls, run_jobs, serving, webhook
from tests.support.certificates import Certificate
from tests.support.programs import free_port
from tests.support.questions import choice, picked, text, typed

BODY = {"request": "Set up the database", "questions": [choice()]}


@pytest.fixture
def delivery(loopback, api, agent, receiver):
    """Queued, and not yet attempted."""
    webhook(agent, receiver.url)
    api.create()
    return Delivery.objects.get()


def queued_types():
    return list(Delivery.objects.order_by("created_at").values_list("event_type", flat=True))


def test_without_destinations_a_change_costs_one_query(api):
    with CaptureQueriesContext(connection) as queries:
        api.create()
    assert sum("destination" in query["sql"] or "deliver" in query["sql"] for query in queries) == 1


def test_a_delivery_stands_or_falls_with_its_event(agent):
    webhook(agent, "https://example.com/hook")
    with transaction.atomic():
        open_session(agent=agent, body=BODY)
        assert (Delivery.objects.count(), DBTaskResult.objects.count()) == (1, 1)
        transaction.set_rollback(True)
    assert (Delivery.objects.count(), DBTaskResult.objects.count()) == (0, 0)


def test_a_webhook_gets_only_its_own_agents_chosen_events(api, agent):
    mine = webhook(agent, "https://example.com/mine", ["session.cancelled"])
    webhook(Agent.objects.create(name="Another"), "https://example.com/theirs", EVENT_TYPES)
    api.post(f"/sessions/{api.create()['id']}/cancel")
    assert list(Delivery.objects.values_list("destination", "event_type")) == [(mine.pk, "session.cancelled")]


def test_declining_and_expiring_are_events(api, agent):
    webhook(agent, "https://example.com/hook", EVENT_TYPES)
    api.post(f"/sessions/{api.create()['id']}/decline")
    late = api.create()
    Session.objects.unfinished().update(expires_at=timezone.now())
    api.read(late)
    assert queued_types() == ["session.opened", "session.declined", "session.opened", "session.expired"]


@pytest.mark.parametrize(("ask_back", "expected"), [(True, ["session.counter_question"]), (False, [])])
def test_a_counter_question_is_an_event_when_it_awaits_the_agent(api, agent, ask_back, expected):
    webhook(agent, "https://example.com/hook", ["session.counter_question"])
    session = api.create(ask_back=ask_back)
    assert api.post(f"/sessions/{session['id']}/messages", {"text": "What does sharding mean?"}).status_code == 200
    assert queued_types() == expected


def test_samples_are_sent_nowhere(agent):
    webhook(agent, "https://example.com/hook")
    open_session(agent=agent, body=BODY, is_sample=True)
    assert not Delivery.objects.exists()


def test_the_demo_sends_nothing(delivery, receiver, monkeypatch):
    monkeypatch.setenv("ASKBACK_DEMO", "1")
    outbox.queue_test(delivery.destination)
    run_jobs()
    assert [details(each) for each in Delivery.objects.all()] == [["The demo sends nothing"]] * 2
    assert not receiver.requests


def test_retries_back_off_under_one_id_and_then_stop(delivery, receiver):
    receiver.statuses = [503] * 20
    for delay in outbox.RETRY_DELAYS:
        before = timezone.now()
        run_jobs()
        assert before + delay <= DBTaskResult.objects.get().run_after <= timezone.now() + delay * 1.1
    run_jobs()
    assert details(delivery) == ["HTTP 503 Service Unavailable"] * 11
    assert delivery.state == "failed" and not DBTaskResult.objects.exists()
    assert {request.id for request in receiver.requests} == {delivery.message_id}
    assert all(Webhook(SECRET).verify(request.body, request.headers) for request in receiver.requests)
    assert timedelta(days=3) < sum(outbox.RETRY_DELAYS, timedelta()) < timedelta(days=3.5)


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        (lambda: "120", 120),
        (lambda: http_date(time.time() + 3600), 3600),
        (lambda: "9" * 400, 24 * 3600),
        (lambda: "0", 5),
        (lambda: http_date(time.time() - 3600), 5),
        (lambda: "soon", 5),
    ],
    ids=["seconds", "date", "for ever", "at once", "past", "unreadable"],
)
def test_retry_after_puts_a_retry_off_by_up_to_a_day(delivery, receiver, header, seconds):
    receiver.respond = lambda handler: handler.reply(429, **{"Retry-After": header()})
    before = timezone.now()
    run_jobs()
    due, delay = DBTaskResult.objects.get().run_after, timedelta(seconds=seconds)
    assert before + delay - timedelta(seconds=1) <= due <= timezone.now() + delay * 1.1


@pytest.mark.parametrize("status", [200, 500])
def test_a_job_that_starts_again_after_its_attempt_was_recorded_does_nothing(delivery, receiver, status):
    receiver.statuses = [status]
    [arguments] = run_jobs()
    outbox.deliver.call(*arguments)
    assert len(receiver.requests) == len(details(delivery)) == 1


def test_redelivering_twice_at_once_sends_once_and_replaces_the_waiting_retry(delivery, receiver):
    receiver.statuses = [500]
    run_jobs()
    outbox.redeliver(delivery)
    outbox.redeliver(delivery)
    run_jobs()
    assert details(delivery) == ["HTTP 500 Internal Server Error", "HTTP 200 OK"]
    assert [request.id for request in receiver.requests] == [delivery.message_id] * 2


def test_gone_pauses_the_webhook(delivery, api, receiver):
    receiver.statuses = [410]
    api.create()
    run_jobs()
    api.create()
    assert sorted(Delivery.objects.values_list("state", flat=True)) == ["failed", "skipped"]
    assert "410 Gone" in delivery.destination.paused_reason
    assert len(receiver.requests) == 1 and not DBTaskResult.objects.exists()


def test_a_redirect_is_a_failure_and_is_not_followed(delivery, receiver):
    receiver.respond = lambda handler: handler.reply(307, location="/elsewhere")
    run_jobs()
    assert details(delivery) == ["HTTP 307 Temporary Redirect: redirects are not followed"]
    assert [request.path for request in receiver.requests] == ["/hook"]


def drip(start):
    def respond(handler):
        handler.wfile.write(start)
        while True:  # Until Askback hangs up.
            handler.wfile.write(b"x")
            time.sleep(0.02)

    return respond


def test_a_response_that_drips_is_cut_off(delivery, receiver, monkeypatch):
    monkeypatch.setattr(http_post, "TIMEOUT_SECONDS", 0.5)
    receiver.respond = drip(b"HTTP/1.1 200 OK\r\nSlow: ")
    run_jobs()
    assert (details(delivery), delivery.state) == ([TIMED_OUT.detail], "pending")


def test_an_endless_body_is_not_read(delivery, receiver):
    receiver.respond = drip(b"HTTP/1.1 200 OK\r\n\r\n")
    run_jobs()
    assert details(delivery) == ["HTTP 200 OK"]


def test_a_failure_is_logged_without_secrets_links_or_answers(loopback, api, agent, caplog):
    webhook(agent, f"http://user:hunter2@127.0.0.1:{free_port()}/hook?token=hunter2", ["session.completed"])
    session = api.create(text())
    api.answer(session, typed("name", "Confidential"))
    stored_arguments = str(run_jobs())
    assert "Could not connect" in caplog.text
    for secret in ("hunter2", SECRET, "Confidential", session["answer_url"].rpartition("/")[2]):
        assert secret not in caplog.text + stored_arguments


def test_credentials_in_the_address_are_sent_as_basic_authentication(loopback, api, agent, receiver):
    webhook(agent, f"http://user:pass@{receiver.host}/hook")
    api.create()
    run_jobs()
    assert receiver.requests[0].headers["authorization"] == "Basic dXNlcjpwYXNz"


def test_a_certificate_is_checked_against_the_name_in_the_address(loopback, api, agent, tmp_path, monkeypatch):
    certificate = Certificate(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate.path))
    monkeypatch.setattr(http_post, "_certificates", http_post._certificates.__wrapped__)
    receiver = over_tls(Receiver(), certificate.server_context())
    named, unnamed = (webhook(agent, f"https://{host}:{receiver.server_port}/") for host in ("localhost", "127.0.0.1"))
    with serving(receiver):
        api.create()
        run_jobs()
    assert details(named.deliveries.get()) == ["HTTP 200 OK"]
    assert details(unnamed.deliveries.get()) == ["The TLS certificate could not be verified"]


def test_a_test_is_queued_once_and_not_retried(loopback, agent, receiver):
    receiver.statuses = [500]
    destination = webhook(agent, receiver.url)
    outbox.queue_test(destination)
    outbox.queue_test(destination)
    run_jobs()
    assert Delivery.objects.get().state == "failed"
    assert [request.json["type"] for request in receiver.requests] == ["test"]


def test_deleting_a_session_takes_its_deliveries_along(delivery, receiver):
    delivery.session.delete()
    run_jobs()
    assert not Delivery.objects.exists() and not receiver.requests


def test_a_webhook_that_is_removed_during_a_change_does_not_fail_it(loopback, api, agent, receiver, monkeypatch):
    destination = webhook(agent, receiver.url, ["session.completed"])
    queue = outbox.queue

    def remove_and_queue(*arguments):
        destination.delete()
        queue(*arguments)

    monkeypatch.setattr(outbox, "queue", remove_and_queue)
    assert api.answer(api.create(), picked("engine", "sqlite")).json()["status"] == "completed"
    assert len(run_jobs()) == 1 and not receiver.requests
