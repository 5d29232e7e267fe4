import re
import traceback
from datetime import UTC, date, datetime, time
from decimal import Decimal
from enum import Enum
from typing import Annotated, Any, Literal
from uuid import uuid4

import pytest
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    HttpUrl,
    NaiveDatetime,
    RootModel,
    SecretStr,
    create_model,
    model_validator,
)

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
    low: int = Field(multiple_of=3)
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
        if question.question_type == "object":
            return askback.Answer(question_id=question.id, data=said)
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
        client, {"name": "A", "low": "1", "high": "5"}, {"low": "9"}, {"name": "A", "low": "3", "high": "5"}
    )
    assert client.ask("Range", Range, on_open=person) == Range(name="A", low=3, high=5)

    first, second, third = person.sessions
    assert second.follows == first.id
    assert [(question.id, "multiple of 3" in question.reason) for question in second.questions] == [("low", True)]
    assert ["low is above high" in question.reason for question in third.questions] == [True] * 3


def test_asking_again_is_bounded(client):
    person = Person(client, *[{"name": "A", "low": "1", "high": "5"}] * 3)
    with pytest.raises(askback.AnswersRejected, match="low"):
        client.ask("Range", Range, on_open=person)
    assert len(person.sessions) == 3


class Login(BaseModel):
    user: str = Field(alias="User")
    password: SecretStr = SecretStr("default")


class Step(BaseModel):
    cost: Decimal
    tier: Tier
    then: list["Step"] = []


class Plan(BaseModel):
    model_config = ConfigDict(strict=True)

    first: Step
    logins: list[Login]
    limits: dict[str, int]
    tags: list[str]
    spare: Range | None
    token: SecretStr
    seats: int = Field(gt=0, lt=10)
    budget: Decimal = Field(ge=1, le=500)
    start: date = Field(gt=date(2027, 3, 31))
    at: datetime = Field(ge=datetime(2027, 1, 1, tzinfo=UTC))
    daily: time


def test_a_nested_model_comes_back_whole_and_its_secrets_stay_secret(client):
    forms = {
        "first": {"cost": "0.10", "tier": 1, "then": [{"cost": 2, "tier": 0}]},
        "logins": [{"user": "ada", "password": "hunter2"}],
        "limits": {"cpu": 2},
        "tags": [],
    }
    texts = {"token": "hunter3", "seats": "9", "budget": "12.5", "start": "2027-04-01"}
    person = Person(client, forms | texts | {"at": "2027-03-31T14:30:00+00:00", "daily": "14:30"})

    assert client.ask("Plan", Plan, on_open=person) == Plan(
        first=Step(cost=Decimal("0.10"), tier=Tier.PAID, then=[Step(cost=Decimal(2), tier=Tier.FREE)]),
        logins=[Login(User="ada", password="hunter2")],
        limits={"cpu": 2},
        tags=[],
        spare=None,
        token=SecretStr("hunter3"),
        seats=9,
        budget=Decimal("12.5"),
        start=date(2027, 4, 1),
        at=datetime(2027, 3, 31, 14, 30, tzinfo=UTC),
        daily=time(14, 30),
    )
    session = client.get(person.sessions[0].id)
    assert [question.id for question in session.questions if question.has_secret] == ["logins", "token"]
    assert [(each.format, each.minimum, each.maximum) for each in session.questions[-5:]] == [
        ("integer", 1, 9),
        ("number", 1, 500),
        ("date", "2027-04-01", None),
        ("datetime", "2027-01-01T00:00:00+00:00", None),
        ("time", None, None),
    ]
    in_words = [question.describe(answer) for question, answer in session.answered]
    assert "hunter" not in str([in_words, session.enhanced_request, client.events(session.id)])


def test_a_form_that_pydantic_refuses_comes_back_filled_in(client):
    wrong = [{"cost": "much", "tier": 0}]
    person = Person(client, {"root": wrong}, {"root": [{"cost": "3", "tier": 0}]})
    assert client.ask("Steps", RootModel[list[Step]], on_open=person).root == [Step(cost=3, tier=Tier.FREE)]
    [again] = person.sessions[1].questions
    assert (again.initial, "0.cost" in again.reason) == (wrong, True)


def test_a_refused_secret_is_in_no_follow_up_and_no_traceback(client):
    class Strong(Login):
        @model_validator(mode="after")
        def never(self):
            raise ValueError("too weak")

    class Account(BaseModel):
        login: Strong

    person = Person(client, *[{"login": {"user": "ada", "password": "hunter2"}}] * 3)
    with pytest.raises(askback.AnswersRejected, match="too weak") as raised:
        client.ask("Account", Account, on_open=person)
    assert "hunter2" not in str([traceback.format_exception(raised.value), person.sessions])


def test_an_erased_secret_is_not_handed_back_as_its_mask(server, client):
    person, key = Person(client, {"user": "ada", "password": "hunter2"}), uuid4().hex
    assert client.ask("Log in", Login, on_open=person, idempotency_key=key).password.get_secret_value() == "hunter2"
    server.python(
        "from clarifications.models import AnswerRow\n"
        f"AnswerRow.objects.filter(question__session_id={person.sessions[0].id!r}).update(secret='')"
    )
    with pytest.raises(askback.SecretsWithheld):
        client.ask("Log in", Login, idempotency_key=key)


class Cat(BaseModel):
    kind: Literal["cat"]
    code: str = Field(pattern=re.compile(r"^(?!x)\w+\Z"))


class Dog(BaseModel):
    kind: Literal["dog"]
    friends: list["Dog | Cat"]


@pytest.mark.parametrize(
    ("kind", "said"),
    [
        (Annotated[Cat | Dog, Field(discriminator="kind")], {"kind": "dog", "friends": [{"kind": "cat", "code": "a"}]}),
        (dict[Annotated[str, Field(pattern=re.compile("^(?!x)"))], Decimal], {"a": "1.5"}),
        (tuple[int, str], [1, "a"]),
        (Any, False),
        (list[date], ["2027-03-31"]),
        (Literal["none"] | Range, "none"),
        (NaiveDatetime, "2027-03-31T14:30:00"),
        (Annotated[float, Field(gt=0, le=1e-07)], "0.00000001"),
        (Annotated[int, Field(le=0)] | Annotated[int, Field(ge=10)], "12"),
    ],
)
def test_the_server_takes_whatever_field_pydantic_can_describe(client, kind, said):
    model = create_model("Any", field=(kind, ...))
    assert client.ask("Ask", model, on_open=Person(client, {"field": said})) == model(field=said)
