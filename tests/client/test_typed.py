from datetime import date
from decimal import Decimal
from enum import Enum
from typing import Literal

import pytest
from pydantic import BaseModel, ConfigDict, Field, HttpUrl, model_validator

import askback


class Tier(Enum):
    FREE = 0
    PAID = 1


class Order(BaseModel):
    model_config = ConfigDict(strict=True)

    region: Literal["Yes, always", "Yes"] = Field(description="Which region?", alias="Region")
    tier: Tier
    backups: bool
    extras: set[Literal["cdn", "waf", "logs"]] = Field(max_length=2)
    cache: Literal["redis"] | str
    seats: int
    budget: Decimal
    start: date
    site: HttpUrl
    note: str | None
    size: Literal["small", "large"] = "large"


class Range(BaseModel):
    name: str
    low: int = Field(ge=1)
    high: int

    @model_validator(mode="after")
    def in_order(self):
        if self.low > self.high:
            raise ValueError("low is above high")
        return self


class Person:
    """Answers each session from the next of `rounds`: question ID to text, a label, or labels."""

    def __init__(self, client, *rounds):
        self.client, self.rounds, self.sessions = client, list(rounds), []

    def __call__(self, session):
        self.sessions.append(session)
        said = self.rounds.pop(0)
        self.client.submit(session.id, [self.answer(q, said[q.id]) for q in session.questions if q.id in said])

    def answer(self, question, said):
        if question.question_type == "text":
            return askback.Answer(question_id=question.id, text=said)
        chosen = [choice for choice in question.choices if choice.label in (said if isinstance(said, list) else [said])]
        return question.answer_with([askback.Selection(id=c.id, details="memcached" * c.is_other) for c in chosen])


def test_every_kind_of_field_comes_back_typed(client):
    choices = {"region": "Yes", "tier": "Free", "backups": "No", "extras": ["cdn", "logs"], "cache": "Other"}
    texts = {"seats": "12", "budget": "0.10", "start": "2027-03-31", "site": "https://example.com"}
    person = Person(client, choices | texts)

    assert client.ask("Order", Order, on_open=person).model_dump() == {
        "region": "Yes",
        "tier": Tier.FREE,
        "backups": False,
        "extras": {"cdn", "logs"},
        "cache": "memcached",
        "seats": 12,
        "budget": Decimal("0.10"),
        "start": date(2027, 3, 31),
        "site": HttpUrl("https://example.com"),
        "note": None,
        "size": "large",
    }
    asked = {question.id: question for question in person.sessions[0].questions}
    assert asked["region"].question == "Which region?"
    assert [choice.label for choice in asked["tier"].choices] == ["Free", "Paid"]
    assert [asked[name].format for name in texts] == ["integer", "number", "date", "url"]
    assert [name for name, question in asked.items() if not question.required] == ["note", "size"]
    assert [choice.recommended for choice in asked["size"].choices] == [False, True]
    assert asked["extras"].max_selections == 2


def test_what_the_model_refuses_is_asked_again_with_the_reason(client):
    person = Person(
        client, {"name": "A", "low": "0", "high": "5"}, {"low": "9"}, {"name": "A", "low": "2", "high": "5"}
    )
    assert client.ask("Range", Range, on_open=person) == Range(name="A", low=2, high=5)

    first, second, third = person.sessions
    assert second.follows == first.id
    assert [(question.id, "greater than or equal to 1" in question.reason) for question in second.questions] == [
        ("low", True)
    ]
    assert ["low is above high" in question.reason for question in third.questions] == [True] * 3


def test_asking_again_is_bounded(client):
    person = Person(client, *[{"name": "A", "low": "0", "high": "5"}] * 3)
    with pytest.raises(askback.AnswersRejected, match="low"):
        client.ask("Range", Range, on_open=person)
    assert len(person.sessions) == 3


@pytest.mark.parametrize("kind", [Range, list[str], dict[str, int]])
def test_a_field_that_cannot_be_asked_is_named(client, kind):
    class Plan(BaseModel):
        steps: kind

    with pytest.raises(TypeError, match=r"Plan\.steps cannot be asked"):
        client.ask("Plan", Plan)
