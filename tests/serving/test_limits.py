"""Each limit, at its edge and far past it, against a server whose memory is capped."""

import json
import resource

import psutil
import pytest

from tests.support.questions import choice, text, typed
from tests.support.server import running

MEMORY_CAP = 600 * 2**20


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with running(tmp_path_factory.mktemp("capped"), "--no-jobs") as server:
        if psutil.LINUX:
            psutil.Process(server.process.pid).rlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
        yield server.api


def ask(**fields):
    return json.dumps({"request": "Help", "questions": [text()], **fields}).encode()


def of_size(size):
    return ask().ljust(size)


def nested(depth):
    return ask(metadata={"deep": 0}).replace(b'"deep": 0', b'"deep": ' + b"[" * (depth - 2) + b"]" * (depth - 2))


LIMITS = {
    "body": (of_size, 2**20, 200 * 2**20, "1 MB"),
    "depth": (nested, 32, 400_000, "32 levels"),
    "questions": (lambda n: ask(questions=[text(f"q{i}") for i in range(n)]), 50, 10_000, "50 items"),
    "choices": (lambda n: ask(questions=[choice("q", *map(str, range(n)))]), 200, 25_000, "200 items"),
    "text": (lambda n: ask(request="x" * n), 20_000, 1_000_000, "20,000 characters"),
    "context": (lambda n: ask(context="x" * n), 100_000, 1_000_000, "100,000 characters"),
    "lifetime": (lambda n: ask(expires_in=n), 90 * 86_400, 10**30, "7776000"),
}


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit_admits_its_edge_and_names_itself_past_it(api, name):
    body_of, limit, far_past, words = LIMITS[name]
    assert api.client.post("/sessions", content=body_of(limit)).status_code == 201
    for size in (limit + 1, far_past):
        response = api.client.post("/sessions", content=body_of(size))
        assert response.status_code == (413 if name == "body" else 422)
        assert words in response.json()["detail"]
        assert len(response.content) < 2000


def test_a_body_without_a_declared_length_is_capped_too(api):
    assert api.client.post("/sessions", content=iter([ask()[:9], ask()[9:]])).status_code == 201
    assert api.client.post("/sessions", content=(b" " * 2**20 for _ in range(200))).status_code == 413


@pytest.mark.parametrize(("size", "status"), [(20_000, 200), (20_001, 422), (1_000_000, 422)])
def test_the_limit_on_answers_and_replies(api, size, status):
    words = ("the second one, " * size)[:size]
    assert api.answer(api.create(text()), typed("name", words)).status_code == status
    assert api.post("/resolve", {"question": choice(), "reply": words}).status_code == status
    assert api.post(f"/sessions/{api.create()['id']}/messages", {"text": words}).status_code == status


def test_the_largest_session_can_be_shown_and_answered(api):
    options = [str(n) for n in range(200)]
    session = api.create(*[choice(f"q{n}", *options, question_type="multi_choice") for n in range(50)])
    assert api.client.get(session["answer_url"]).text.count('type="checkbox"') == 10_000
    everything = [{"question_id": f"q{n}", "selections": [{"id": each} for each in options]} for n in range(50)]
    assert api.answer(session, *everything).json()["status"] == "completed"


@pytest.mark.parametrize("junk", [b"{}", b"0", b'{"a":1,"b":1}'])
def test_a_body_that_is_nothing_but_faults_gets_a_bounded_reply(api, junk):
    choices = b"[" + b",".join([junk] * 200) + b"]"
    question = b'{"question": "Q", "question_type": "choice", "choices": %s}' % choices
    many_questions = b'{"request": "Help", "questions": [%s]}' % b",".join([question] * 50)
    many_fields = ask(**{f"f{n}": 0 for n in range(70_000)})
    for body in (many_questions, many_fields):
        response = api.client.post("/sessions", content=body)
        assert (response.status_code, len(response.content) < 2**20) == (422, True)
