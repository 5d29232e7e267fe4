"""Model calls when a worker dies, and when two servers with a worker each share a database."""

import psutil
import pytest

from tests.analysis.support import UNCOVERED
from tests.support.model import Held, asking, scripted_model
from tests.support.programs import eventually
from tests.support.server import running

SESSIONS = 12


@pytest.fixture(scope="module")
def model():
    with scripted_model() as model:
        model.says(Held(asking()))
        yield model


@pytest.fixture(scope="module")
def settings_for(model):
    return {"ASKBACK_MODEL": "scripted", "ASKBACK_MODEL_BASE_URL": model.url, "ASKBACK_JOB_LEASE": "4"}


@pytest.fixture(scope="module")
def web(tmp_path_factory, settings_for):
    with running(tmp_path_factory.mktemp("server"), **settings_for) as server:
        yield server


@pytest.fixture(autouse=True)
def holding(model):
    model.requests.clear()
    model.released.clear()


def analyse(api, request):
    session = api.post("/sessions", {"request": request}).json()
    assert session["status"] == "analysing"
    return session


def assert_analysed_once(api, session):
    assert api.read(session, wait=80, after=session["revision"])["analysis"]["source"] == "model"
    assert [event["kind"] for event in api.events(session)].count("opened") == 1


def test_a_call_whose_worker_is_killed_is_made_again(web, model):
    session = analyse(web.api, UNCOVERED)
    eventually(lambda: model.requests, seconds=60)
    [worker] = psutil.Process(web.process.pid).children()

    worker.kill()
    model.released.set()

    assert_analysed_once(web.api, session)
    assert len(model.requests) == 2


def test_two_workers_make_no_call_twice(web, model, settings_for, start_server):
    start_server(beside=web, **settings_for)
    sessions = [analyse(web.api, f"{UNCOVERED} for {number} people") for number in range(SESSIONS)]
    # More calls at once than one worker has threads for.
    eventually(lambda: len(model.requests) >= SESSIONS, seconds=60)

    model.released.set()

    for session in sessions:
        assert_analysed_once(web.api, session)
    assert len(model.requests) == SESSIONS
