import asyncio

import pytest

import askback
from tests.support.questions import OTHER, choice, multi

UNREADABLE = "Lovely weather today."


class Model:
    def __init__(self, *replies):
        self.replies, self.heard = list(replies), []

    def __call__(self, reask):
        self.heard.append(reask)
        return self.replies.pop(0)


def test_a_readable_vote_needs_no_retry(client):
    resolution = client.resolve(choice(), "SQLite", retry=Model())
    assert (resolution.status, resolution.answer.value, resolution.attempts) == ("recovered", "sqlite", 1)


def test_the_reask_goes_to_the_model_and_the_log_covers_every_attempt(client):
    model = Model("Postgres")
    resolution = client.resolve(choice(), UNREADABLE, retry=model)

    first = client.resolve(choice(), UNREADABLE)
    assert (resolution.status, resolution.answer.value, resolution.attempts) == ("recovered", "postgres", 2)
    assert model.heard == [first.reask]
    assert resolution.log == [*first.log, f"Asked again: {first.reask}", *client.resolve(choice(), "Postgres").log]


@pytest.mark.parametrize("retries", [0, 3])
def test_retries_are_bounded(client, retries):
    model = Model(*[UNREADABLE] * 9)
    resolution = client.resolve(choice(), UNREADABLE, retry=model, max_retries=retries)
    assert (resolution.status, resolution.reason, resolution.answer) == ("failed", "no_match", None)
    assert len(model.heard) == retries


def test_the_async_client_awaits_its_callback(server):
    async def model(reask):
        return "SQLite"

    async def resolve():
        async with askback.AsyncClient(server.url, server.key) as client:
            return await client.resolve(choice(), UNREADABLE, retry=model)

    assert asyncio.run(resolve()).answer.value == "sqlite"


def test_replies_to_requests_for_details_are_the_details_even_if_they_name_a_choice(client):
    analysts = {"label": "Analysts", "requires_details": True, "details_prompt": "Which firms?"}
    model = Model("Redis Research", "Company filings")
    resolution = client.resolve(multi("sources", "Redis", analysts, OTHER), "Analysts, Something else", retry=model)

    picks = [(pick.id, pick.details) for pick in resolution.answer.picks]
    assert picks == [("c2", "Redis Research"), ("other", "Company filings")]
    assert "Which firms?" in model.heard[0]


def test_yes_confirms_what_was_pending_and_is_not_a_vote_for_yes(client):
    model = Model("Yes")
    resolution = client.resolve(choice("wipe", "Yes", "No", high_stakes=True), "nah", retry=model)
    assert (resolution.answer.value, len(model.heard)) == ("no", 1)


def test_no_withdraws_what_was_pending_and_asks_afresh(client):
    model = Model("No", "SQLite")
    resolution = client.resolve(choice(high_stakes=True), "I think Postgres is best", retry=model)
    assert resolution.answer.value == "sqlite"
    assert "2. SQLite" in model.heard[1]


@pytest.mark.parametrize(("second", "expected"), [("yes", "postgres"), ("no, SQLite", "sqlite")])
def test_a_proposal_is_settled_by_the_next_reply(client, second, expected):
    model = Model(second)
    assert client.resolve(choice(), "maybe Postgres", retry=model).answer.value == expected
    assert model.heard[0].startswith("Did you mean")
