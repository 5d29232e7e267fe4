from datetime import datetime
from typing import Literal

import pytest
from pydantic import BaseModel, Field

from tests.support.forms import Tab


class Address(BaseModel):
    city: str
    floor: int | None = None


class Cat(BaseModel):
    kind: Literal["cat"]


class Person(BaseModel):
    name: str = Field(min_length=2)
    role: Literal["admin", "guest"]
    active: bool
    home: Address
    work: Address | None = None
    limit: float | None = 10
    starts: datetime | None = None
    places: list[Address] = Field(default=[], max_length=3)
    scores: dict[str, int] = {}
    pet: Cat | Address | None = None
    boss: "Person | None" = None


def asking(api, client, schema, **more):
    session = api.create({"question": "Who?", "question_type": "object", "schema": schema, **more})
    return session, Tab(client, session["answer_url"])


def data_of(api, session):
    return api.read(session)["answers"][0]["data"]


def test_a_pydantic_model_is_filled_in_with_errors_at_its_fields(api, client):
    session, tab = asking(api, client, Person.model_json_schema())
    tab.fill("Name", "A").fill("Floor", "third", nth=1).fill("Scores", "{oops").press()
    assert sorted(error.partition(":")[0] for error in tab.errors) == sorted(
        ["Name", "Role", "Active", "home, City", "work, City", "work, Floor", "Scores"]
    )

    tab.fill("Name", "Ann ").fill("Role", "guest").fill("Active", "No").fill("City", "Oslo").fill("Floor", "", nth=1)
    tab.fill("Scores", '{"a": "x"}').fill("Starts", "3 March 2027 2pm").fill("Time zone", "Europe/Oslo").press()
    assert tab.errors == ["Scores (a): Must be a whole number."]
    tab.fill("Scores", '{"a": 1}').press()
    assert data_of(api, session) == {
        "name": "Ann",
        "role": "guest",
        "active": False,
        "home": {"city": "Oslo"},
        "starts": "2027-03-03T14:00:00+01:00",
        "scores": {"a": 1},
    }


def test_rows_are_added_and_removed_and_errors_follow_them(api, client):
    schema = {"properties": {"ports": {"type": "array", "items": {"type": "integer"}, "maxItems": 4}}}
    session, tab = asking(api, client, schema, initial={"ports": [80, 443], "note": 1.0})
    tab.press("Add").press("Add").fill("Item 4", "x")
    assert not [button for button in tab.page.select("button") if button.text.startswith("Add")]
    tab.press("Remove").press()
    assert tab.errors == ["ports, Item 3: Must be a whole number."]
    tab.fill("Item 3", "8080").press()
    assert data_of(api, session) == {"ports": [443, 8080], "note": 1.0}


def test_a_schema_that_contains_itself_grows_row_by_row(api, client):
    schema = {
        "type": "object",
        "properties": {"name": {"type": "string"}, "parts": {"type": "array", "items": {"$ref": "#"}}},
    }
    session, tab = asking(api, client, schema)
    tab.fill("name", "car").press("Add").fill("name", "wheel", nth=1).press()
    assert data_of(api, session) == {"name": "car", "parts": [{"name": "wheel"}]}


def test_references_that_multiply_give_a_form_of_bounded_size(api, client):
    levels = {f"l{n}": {"properties": {f"f{k}": {"$ref": f"#/$defs/l{n + 1}"} for k in range(12)}} for n in range(8)}
    _, tab = asking(api, client, {"$ref": "#/$defs/l0", "$defs": levels | {"l8": {"type": "string"}}})
    assert len(tab.page.select(".json-box")) == 144


def test_clearing_means_null_where_a_default_would_come_back_and_skips_an_optional_question(api, client):
    schema = {"properties": {"limit": {"type": ["number", "null"], "default": 10}, "name": {"type": "string"}}}
    session, tab = asking(api, client, schema, initial={"limit": 5, "name": "A"})
    tab.fill("limit", "").press()
    assert data_of(api, session) == {"limit": None, "name": "A"}

    session, tab = asking(api, client, schema, initial={"limit": 5, "name": "A"}, required=False)
    tab.press("Clear").press()
    assert api.read(session)["answers"][0]["skipped"]


@pytest.mark.parametrize(("schema", "typed", "data"), [({"type": "string"}, "12", "12"), ({}, "[false]", [False])])
def test_a_schema_need_not_be_of_an_object(api, client, schema, typed, data):
    session, tab = asking(api, client, schema)
    assert tab.press().errors == ["Enter an answer"]
    tab.fill("Who?", typed).press()
    assert data_of(api, session) == data
