import os
import random
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from tests.support.programs import eventually
from tests.support.questions import text, typed

KILLS = int(os.environ.get("DRILL_KILLS", 3))


def until_answered(call):
    def attempt():
        with suppress(httpx.TransportError):
            return call()

    return eventually(attempt, seconds=120)


@pytest.mark.timeout(900)
def test_killing_the_server_under_load_loses_no_acknowledged_answer(start_server):
    server = start_server(ASKBACK_RATE_LIMIT="0")
    api, acknowledged, finished = server.api, {}, threading.Event()

    def cycle():
        key = uuid.uuid4().hex
        body = {"request": "Name it", "questions": [text()]}
        session = until_answered(lambda: api.post("/sessions", body, {"Idempotency-Key": key})).json()
        assert until_answered(lambda: api.answer(session, typed("name", key))).status_code == 200
        acknowledged[session["id"]] = [typed("name", key)]

    def load():
        while not finished.is_set():
            cycle()

    pauses = random.Random(8)
    with ThreadPoolExecutor() as threads:
        agents = [threads.submit(load) for _ in range(4)]
        try:
            for _ in range(KILLS):
                time.sleep(pauses.uniform(0.3, 0.8))
                server.kill()
                server.start()
        finally:
            finished.set()
        for agent in agents:
            agent.result()

    stored, address = {}, "/sessions"
    while address:
        page = api.client.get(address).json()
        stored |= {session["id"]: session["answers"] for session in page["results"]}
        address = page["next"]
    assert len(acknowledged) > KILLS
    assert stored == acknowledged
    print(f"{len(acknowledged)} answers acknowledged over {KILLS} kills")
