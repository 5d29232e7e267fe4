"""What the lists, the session and the schema tell a program about themselves."""

from clarifications.documents import shapes


def test_an_unknown_filter_is_named_and_the_known_one_still_applies(api):
    kept, cancelled = api.create(), api.create()
    api.post(f"/sessions/{cancelled['id']}/cancel")
    page = api.get("/sessions", status="open", stauts="cancelled").json()
    assert [session["id"] for session in page["results"]] == [kept["id"]]
    advice = "Use: status, assignee, metadata.KEY, cursor."
    assert page["warnings"] == [f'"stauts" is not a known parameter, and was ignored. {advice}']
    shapes.SessionPage.model_validate(page)


def test_only_what_had_no_effect_is_warned_of(api):
    session = api.create()
    assert api.get("/sessions", status="open").json()["warnings"] == []
    assert "takes one value" in api.get("/sessions", status=["open", "expired"]).json()["warnings"][0]
    assert '"kind"' in api.get(f"/sessions/{session['id']}/events", kind="opened").json()["warnings"][0]


def test_a_session_names_its_assignee(api, make_user):
    make_user("dana")
    assigned, unassigned = api.create(assignee="dana"), api.create()
    assert (assigned["assignee"], api.read(assigned)["assignee"], unassigned["assignee"]) == ("dana", "dana", None)
    assert [session["assignee"] for session in api.get("/sessions").json()["results"]] == [None, "dana"]


def test_defaults_are_described_so_that_generated_types_keep_them_optional(client):
    components = client.get("/api/schema").json()["components"]["schemas"]
    fields = [field for component in components.values() for field in component.get("properties", {}).values()]
    assert [field for field in fields if "default" in field] == []
    assert components["NewSession"]["required"] == ["request"]
    assert components["NewSession"]["properties"]["expires_in"]["description"] == "Default: `604800`."
