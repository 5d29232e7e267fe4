from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.analysis.support import UNCOVERED, start
from tests.support.model import HANG, asking, scripted_model
from tests.support.programs import eventually
from tests.support.questions import choice

CALLS = 20


def test_hanging_model_calls_leave_pages_and_the_api_answering(start_server):
    with scripted_model() as model, ThreadPoolExecutor(CALLS) as callers:
        server = start_server(
            ASKBACK_MODEL="scripted",
            ASKBACK_MODEL_BASE_URL=model.url,
            ASKBACK_MODEL_THREADS=str(CALLS),
            ASKBACK_MODEL_TIMEOUT="600",
        )
        api = server.api
        sessions = [start(api, f"{UNCOVERED} for {number} people") for number in range(CALLS)]
        riddle = {"question": choice(), "reply": "the elephant", "strategy": "model"}
        resolving = [callers.submit(api.post, "/resolve", riddle) for _ in range(CALLS)]
        eventually(lambda: len(model.requests) == 2 * CALLS, seconds=80)

        plain = api.create({"id": "when", "question": "When?", "question_type": "text"})
        assert api.answer(plain, {"question_id": "when", "text": "Now"}).json()["status"] == "completed"
        assert start(api, "Draft an NDA")["status"] == "open"
        assert httpx.get(sessions[0]["answer_url"]).status_code == 200
        # Nothing above had to wait for a call to end.
        assert {api.read(session)["status"] for session in sessions} == {"analysing"}
        assert not any(call.done() for call in resolving)

        model.says(asking())
        model.released.set()
        assert {call.result().json()["reason"] for call in resolving} == {"model_unavailable"}
        woken = [api.read(session, wait=30, after=session["revision"]) for session in sessions]
        assert {session["analysis"]["source"] for session in woken} == {"fallback"}
        later = start(api)
        assert api.read(later, wait=30, after=later["revision"])["analysis"]["source"] == "model"

        model.released.clear()
        model.says(HANG)
        model.requests.clear()
        interrupted = callers.submit(api.post, "/resolve", riddle)
        eventually(lambda: model.requests)
        server.stop()
        assert interrupted.result().json()["reason"] == "model_unavailable"
