import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from tests.support.questions import text, typed

FINAL = {"completed", "cancelled", "expired"}


@pytest.mark.parametrize(("head_start", "cancel_position"), [(0.5, 50), (0.5, 0), (0.03, 3), (0.01, 3), (0, 3)])
def test_fifty_submissions_racing_cancel_and_expiry_have_one_outcome(server, head_start, cancel_position):
    api = server.api
    session = api.create(text(), expires_in=1)
    moment = datetime.fromisoformat(session["expires_at"]).timestamp() - head_start
    moves = [("answers", {"answers": [typed("name", f"Name {n}")]}) for n in range(50)]
    moves.insert(cancel_position, ("cancel", {}))

    def play(move):
        time.sleep(max(0, moment - time.time()))
        return api.post(f"/sessions/{session['id']}/{move[0]}", move[1])

    with ThreadPoolExecutor(len(moves)) as threads:
        responses = list(threads.map(play, moves))

    outcome = api.read(session)
    winners = [body for (_, body), response in zip(moves, responses, strict=True) if response.status_code == 200]
    assert {response.status_code for response in responses} <= {200, 409}
    assert {response.json()["session_status"] for response in responses if response.is_error} == {outcome["status"]}
    assert (
        winners == {"completed": [{"answers": outcome["answers"]}], "cancelled": [{}], "expired": []}[outcome["status"]]
    )
    assert [event["kind"] for event in api.events(session) if event["kind"] in FINAL] == [outcome["status"]]
