import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from pydantic import BaseModel, Field, SecretStr

from clarifications.core import schemas


def nested(levels):
    return {"properties": {"inner": nested(levels - 1)}} if levels else {"type": "string"}


def fields(count):
    return {"properties": {f"f{n}": {"type": "string"} for n in range(count)}}


def chain(levels):
    links = {f"d{n}": {"properties": {"next": {"$ref": f"#/$defs/d{n + 1}"}}} for n in range(levels)}
    return {"$ref": "#/$defs/d0", "$defs": links | {f"d{levels}": {}}}


@pytest.mark.parametrize(
    "schema",
    [nested(10), chain(10), fields(500), {"properties": {"$ref": {}, "children": {"items": {"$ref": "#"}}}}, {}],
)
def test_a_schema_within_the_limits_is_usable(schema):
    assert schemas.problem_with(schema) is None


@pytest.mark.parametrize(
    ("schema", "words"),
    [
        (nested(11), "10 deep"),
        (chain(11), "10 deep"),
        (chain(490), "10 deep"),
        (fields(501), "500 fields"),
        ({"$ref": "https://example.com/schema.json"}, "same schema"),
        ({"items": {"$ref": "#/$defs/missing"}}, "same schema"),
        ({"$ref": "#/default", "default": {"$ref": "other.json"}}, "same schema"),
        ({"allOf": [{"$ref": "#"}]}, "back to itself"),
        ({"items": {"$id": "https://example.com/"}}, "not supported"),
        ({"type": "text"}, "not JSON Schema"),
        ({"pattern": "("}, "pattern"),
        ({"pattern": r"(a)\1"}, "back-reference"),
        ({"pattern": "((a{1000}){1000}){1000}"}, "too large"),
    ],
)
def test_any_other_is_refused_with_the_cause(schema, words):
    assert words in schemas.problem_with(schema)[1]


@pytest.mark.parametrize("draft", [{}, {"$schema": "http://json-schema.org/draft-07/schema#"}])
def test_a_pattern_never_backtracks(draft):
    text, pattern = "a" * 5000 + "!", "^(a+)+$"
    schema = {"properties": {"text": draft | {"pattern": pattern}}, "patternProperties": {pattern: {}}}
    found = schemas.breaches(schema | {"additionalProperties": False}, {"text": text, text: 1})
    assert [(path, code) for path, code, _ in found] == [(("text",), "invalid_value"), ((text,), "unknown_field")]


def test_references_that_multiply_are_cut_short():
    doubling = {f"d{n}": {"allOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 2} for n in range(60)}
    schema = {"$ref": "#/$defs/d0", "$defs": doubling | {"d60": {}}}
    assert [code for _, code, _ in schemas.breaches(schema, 1)] == ["too_complex"]


class Login(BaseModel):
    user: str = Field(min_length=2)
    password: SecretStr | None = Field(default=None, min_length=12)


class Account(BaseModel):
    main: Login | None
    others: dict[str, list[Login]] = {}
    seats: int = Field(le=5)


def test_a_breach_is_placed_at_its_field_and_quotes_no_data():
    data = {"main": {"password": "too short"}, "seats": 9}
    assert sorted(schemas.breaches(Account.model_json_schema(), data)) == [
        (("main", "password"), "invalid_value", "Must be at least 12 characters long."),
        (("main", "user"), "missing_field", "This is required."),
        (("seats",), "invalid_value", "Must be at most 5."),
    ]


def test_secrets_are_masked_at_any_depth():
    data = {"main": {"user": "ann", "password": "one"}, "others": {"eu": [{"password": "two"}, {"password": None}]}}
    assert schemas.masked(Account.model_json_schema(), data, "*") == {
        "main": {"user": "ann", "password": "*"},
        "others": {"eu": [{"password": "*"}, {"password": None}]},
    }


names = st.sampled_from(["a", "ab", "b1", "1"])
values = st.recursive(
    st.none() | st.booleans() | st.sampled_from([0, 1, 1.0, 1.5]) | names,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner, max_size=3),
    max_leaves=6,
)
patterns = st.sampled_from(["^a", r"\d$", "^[ab]+$"])
small_schemas = st.recursive(
    st.fixed_dictionaries({}, optional={"pattern": patterns, "type": st.sampled_from(["string", "array", "object"])}),
    lambda inner: st.fixed_dictionaries(
        {},
        optional={
            "properties": st.dictionaries(names, inner, max_size=2),
            "patternProperties": st.dictionaries(patterns, inner, max_size=2),
            "additionalProperties": st.booleans() | inner,
            "anyOf": st.lists(inner, min_size=1, max_size=2),
            "required": st.lists(names, max_size=1),
            "uniqueItems": st.booleans(),
        },
    ),
    max_leaves=4,
)


@given(small_schemas, values)
def test_the_guards_do_not_change_the_librarys_verdict(schema, value):
    assert (schemas.breaches(schema, value) == []) == Draft202012Validator(schema).is_valid(value)
