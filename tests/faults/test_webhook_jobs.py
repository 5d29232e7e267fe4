"""Webhooks when a worker dies, and when two share a database."""

import subprocess
import threading
import time
from collections import Counter

import psutil
import pytest
from standardwebhooks import Webhook

from tests.channels.support import Receiver, Visitor, serving
from tests.support.programs import eventually
from tests.support.server import ADMIN, clean_environment, running

LEASE_SECONDS = 4
SESSIONS = 16


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    environment = {"ASKBACK_ALLOW_PRIVATE_ADDRESSES": "1", "ASKBACK_JOB_LEASE": str(LEASE_SECONDS)}
    with running(tmp_path_factory.mktemp("server"), "--no-jobs", **environment) as server:
        yield server


@pytest.fixture(scope="module")
def admin(web):
    return Visitor(web, ADMIN)


@pytest.fixture
def start_worker(web):
    workers = []

    def start():
        environment = clean_environment(**web.environment)
        workers.append(subprocess.Popen([*web.program, "worker"], env=environment, cwd=web.folder))
        return workers[-1]

    yield start
    for worker in workers:
        worker.kill()
        worker.wait()


@pytest.fixture
def receiver():
    """It holds every request until `released` is set."""
    with serving(Receiver()) as server:
        server.released = threading.Event()
        server.respond = lambda handler: server.released.wait() and handler.reply(200)
        yield server
        server.released.set()


def test_a_webhook_whose_worker_is_killed_is_sent_again_under_the_same_id(admin, start_worker, receiver):
    page, api = admin.create_agent("Interrupted")
    secret = admin.add_webhook(page, receiver.url)
    api.create()
    worker = start_worker()
    receiver.wait_for(1)
    worker.kill()
    worker.wait()
    receiver.released.set()
    assert admin.states(f"{page}webhooks/") == ["Sending"]

    start_worker()
    eventually(lambda: admin.states(f"{page}webhooks/") == ["Delivered"], seconds=60)
    first, second = receiver.requests
    assert first.id == second.id
    assert Webhook(secret).verify(second.body, second.headers) == first.json


def test_two_workers_send_no_delivery_twice(admin, start_worker, receiver):
    page, api = admin.create_agent("Shared")
    admin.add_webhook(page, receiver.url)
    workers = [psutil.Process(start_worker().pid) for _ in range(2)]
    sessions = [api.create()["id"] for _ in range(SESSIONS)]

    def is_sending(worker):
        return any(link.raddr and link.raddr.port == receiver.server_port for link in worker.net_connections())

    eventually(lambda: all(map(is_sending, workers)), seconds=60)
    time.sleep(LEASE_SECONDS + 1.5)  # A job that outlasts its lease must stay with its living worker.
    receiver.released.set()

    eventually(lambda: admin.states(f"{page}webhooks/") == ["Delivered"] * SESSIONS, seconds=60)
    assert Counter(request.json["data"]["id"] for request in receiver.requests) == Counter(sessions)
