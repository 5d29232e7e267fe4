import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.forms import Tab
from tests.support.kinds import EXAMPLES

REFUND = EXAMPLES["approval"].question


def asking(api, client, arguments, schema=None, name="run"):
    action = {"name": name, "arguments": arguments} | ({} if schema is None else {"schema": schema})
    session = api.create(REFUND | {"action": action})
    return session, Tab(client, session["answer_url"])


def to_run(api, session):
    return api.read(session)["answers"][0]["arguments"]


def test_an_edit_is_checked_with_what_changed_and_its_errors_stand_at_their_fields(api, client):
    session = api.create(REFUND)
    tab = Tab(client, session["answer_url"]).fill("Edit").fill("amount", "600").press()
    assert tab.errors == ["amount: Must be at most 500."]
    assert tab.control("amount")["aria-invalid"] == "true"

    tab.fill("amount", "60").fill("Note", "Half only").press()
    assert tab.page.select_one(".changes").text.split() == ["amount", "Was120", "Now60"]
    assert api.read(session)["status"] == "open"
    tab.press()
    [answer] = api.read(session)["answers"]
    assert answer["selection"] == {"id": "edit", "details": "Half only"}
    assert answer["arguments"] == {"order": "A-1042", "amount": 60}


def test_approving_after_an_edit_is_stopped_until_the_edit_is_undone(api, client):
    session = api.create(REFUND)
    tab = Tab(client, session["answer_url"]).fill("amount", "60").fill("Approve").press()
    assert "would run the original" in tab.errors[0]
    tab.press("Undo my changes").press()
    assert to_run(api, session) == {"order": "A-1042", "amount": 120}


def test_a_reject_gives_its_reason_and_without_a_schema_there_is_no_edit(api, client):
    session, tab = asking(api, client, {"path": "/srv"})
    assert [radio["value"] for radio in tab.page.select("[type=radio]")] == ["approve", "reject"]
    tab.fill("Reject").fill("Reason", "Not today").press()
    [answer] = api.read(session)["answers"]
    assert (answer["selection"], answer["arguments"]) == ({"id": "reject", "details": "Not today"}, None)


def test_nothing_is_hidden_cut_or_mistakable(api, client):
    arguments = {"to\u200b": "a\u202eb", "n": "120", "m": 120, "x\ny": "<b>" + "z" * 30_000, "spelt": "⟨U+202E⟩"}
    _, tab = asking(api, client, arguments, name="pay\u2066")
    action = tab.page.select_one(".action")
    assert [mark.text for mark in action.select("mark")] == ["⟨U+2066⟩", "⟨U+200B⟩", "⟨U+202E⟩"]
    shown = {row.dt.text: row.dd.text for row in action.select("dl > div")}
    assert (shown["n"], shown["m"], shown['"x\\ny"']) == ('"120"', "120", '"<b>' + "z" * 30_000 + '"')
    assert not set("\u200b\u202e\u2066") & set(tab.page.text)


TEXTS = st.lists(st.sampled_from([*'a "<&\n\r\t\u202e\u00a0', "\r\n", "⟨U+0041⟩", "12"]), max_size=6).map("".join)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from([1.0, 0.1, 1e22]) | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=8,
)


def schema_of(value):
    if isinstance(value, dict):
        return {"type": "object", "properties": {name: schema_of(value[name]) for name in list(value)[1:]}}
    if isinstance(value, list):
        schemas = [schema_of(each) for each in value]
        return {"type": "array", "items": schemas[0] if schemas and schemas.count(schemas[0]) == len(value) else {}}
    return {"type": {str: "string", bool: "boolean", type(None): ["string", "null"]}.get(type(value), "number")}


@settings(max_examples=40)
@given(st.dictionaries(TEXTS, VALUES, max_size=4))
def test_what_is_not_touched_comes_back_exactly(api, client, others):
    arguments = others | {"amount": 120}
    schema = schema_of(arguments)
    schema["properties"] |= {"amount": {"type": "number"}, "unset": {"type": "boolean", "default": True}}
    session, tab = asking(api, client, arguments, schema)
    tab.fill("Edit").fill("amount", "60").press().press()
    assert json.dumps(to_run(api, session)) == json.dumps(others | {"amount": 60})


@pytest.mark.parametrize("text", ["one\r\ntwo\r\n", "one\r\ntwo\nthree\r", "\n one\u202e ⟨U+0041⟩ two "])
def test_changing_a_word_keeps_the_rest_of_its_text(api, client, text):
    session, tab = asking(api, client, {"body": text}, {"properties": {"body": {"type": "string"}}})
    [shown] = tab.fields[tab.control("body")["name"]]
    tab.fill("Edit").fill("body", shown.replace("two", "2")).press().press()
    assert to_run(api, session) == {"body": text.replace("two", "2")}


def test_arguments_too_long_to_post_back_can_still_be_approved_or_edited_around(api, client):
    arguments = {"path": "a.txt", "body": "é\n" * 100_000, "extra": None}
    string = {"type": "string", "alternatives": 5}
    schema = {"properties": {"path": string, "body": string, "extra": {"properties": {"a": string}}}}
    session, tab = asking(api, client, arguments, schema)
    assert len(str(tab.fields)) < 2000
    tab.fill("Edit").fill("path", "b.txt").press().press()
    assert to_run(api, session) == arguments | {"path": "b.txt"}


def test_a_yes_in_words_selects_approve_and_sends_nothing(api, client):
    session = api.create(REFUND)
    tab = Tab(client, session["answer_url"]).fill("Or reply", "yes").press("Reply")
    assert api.read(session)["status"] == "open"
    tab.press()
    assert to_run(api, session) == {"order": "A-1042", "amount": 120}
