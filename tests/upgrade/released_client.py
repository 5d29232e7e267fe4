"""Run with the released commit's client: every call that it has, against the server in ASKBACK_URL."""

import os
from typing import Literal

import pytest
from pydantic import BaseModel

import askback

assert askback.__file__.startswith(os.environ["RELEASE"])

ENGINE = {
    "id": "engine",
    "question": "Which engine?",
    "question_type": "choice",
    "choices": [{"id": "pg", "label": "PostgreSQL"}, {"id": "sqlite", "label": "SQLite"}],
}
POSTGRES = [{"question_id": "engine", "selection": {"id": "pg"}}]


class Plan(BaseModel):
    size: Literal["small", "large"]
    seats: int


with askback.Client() as client:
    asked = client.ask("Set it up", [ENGINE], on_open=lambda session: client.submit(session.id, POSTGRES))
    assert (asked.status, asked.answers[0].value) == ("completed", "pg")
    client.report_outcome(asked.id, success=True)
    assert client.events(asked.id)[0]["kind"] == "created"
    with pytest.raises(askback.AlreadyClosed):
        client.cancel(asked.id)

    def fill_in(session):
        for text in ("large", "12"):
            client.message(session.id, text)

    assert client.ask("Plan it", Plan, on_open=fill_in, timeout=30) == Plan(size="large", seats=12)

    talking = client.create("Set it up", [ENGINE], ask_back=True)
    client.message(talking.id, "What does sharding mean?")
    [counter_question] = client.get(talking.id, wait=30).unexplained
    client.explain(talking.id, counter_question.id, "Splitting the data.")
    # Whatever the server makes of a loose reply, it must come in words that this client knows.
    for loose in ("hmm", "the lightweight embedded one", "go back"):
        client.resolve(ENGINE, loose)
        if not client.get(talking.id).is_final:
            client.message(talking.id, loose)
    assert client.resolve(ENGINE, "the second one").answer.value == "sqlite"

    assert "zshrc" in client.clarify("reload my zsh profile", domain="shell", timeout=30).result.text
    assert client.cancel(client.create("delete old files", domain="shell").id).status == "cancelled"
    with pytest.raises(askback.SessionDeclined):
        client.ask("Set it up", [ENGINE], on_open=lambda session: client.decline(session.id, "Not mine"))
    with pytest.raises(askback.InvalidRequest):
        client.create("Set it up", [ENGINE | {"choices": []}])
    assert client.wait(asked.id).is_final
    print(len(client.sessions(limit=1000)))
