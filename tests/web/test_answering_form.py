import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.forms import fill_in, hidden_fields, soup_of
from tests.support.questions import OTHER, choice, multi, picked, skipped, text, ticked, typed
from tests.support.strategies import labels


@settings(max_examples=40)
@given(st.lists(labels, min_size=1, max_size=4), st.data())
def test_any_label_round_trips_through_form_and_api(api, client, texts, data):
    question = multi("q", *[{"label": label} for label in texts])
    by_form, by_api = api.create(question), api.create(question)
    index = data.draw(st.integers(0, len(texts) - 1))
    offered = api.read(by_api)["questions"][0]["choices"]
    assert [each["label"] for each in offered] == texts

    box = soup_of(client.get(by_form["answer_url"])).select("input[type=checkbox]")[index]
    fill_in(client, by_form, **{box["name"]: box["value"]})
    api.answer(by_api, expected := ticked("q", offered[index]["id"]))

    assert api.read(by_form)["answers"] == api.read(by_api)["answers"] == [expected]


def test_a_label_made_of_other_labels_is_one_pick(api, client):
    session = api.create(multi("q", {"id": "both", "label": "Yes, always"}, "Yes", "always"))
    fill_in(client, session, q1="both")
    assert api.read(session)["answers"] == [ticked("q", "both")]
    assert [pick.text for pick in soup_of(client.get(session["answer_url"])).select(".picks li")] == ["Yes, always"]


def test_markup_stays_text(api, client):
    attack = "<script>alert(1)</script><img src=x>"
    question = choice("q", {"id": '"><b>', "label": attack, "description": attack}, reason=attack)
    context = f"{attack} [link](javascript:alert(1)) ![image](https://example.com/a.png) **bold**"
    main = soup_of(client.get(api.create(question, request=attack, context=context)["answer_url"])).main
    assert not main.select("script, img, b, a[href^=javascript]")
    assert main.select_one(".prose strong").text == "bold"


def test_the_page_is_private_and_reading_it_changes_nothing(api, client):
    session = api.create()
    response = client.get(session["answer_url"])
    assert "no-store" in response["Cache-Control"]
    assert (response["X-Robots-Tag"], response["Referrer-Policy"]) == ("noindex", "same-origin")
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert api.read(session) == session


@pytest.mark.parametrize(
    ("question", "fields", "message"),
    [
        (choice("q", OTHER), {"q1": "other"}, "Add details for “Something else”"),
        (choice(), {}, "Select an answer"),
        (choice(), {"q1": "oracle"}, "not among the options"),
        (choice(), {"q1": ["postgres", "sqlite"]}, "not among the options"),
        (multi(max_selections=1), {"q1": ["postgres", "sqlite"]}, "no more than 1"),
        (text(format="date"), {"q1": "03/04/2027"}, "2027-03-04"),
        (text(), {"q1": "Atlas", "ask1": "Why?"}, "have not asked it"),
        (text("q"), {"q1": "x" * 20_001}, "20,000"),
    ],
)
def test_an_error_stands_in_the_summary_and_at_its_field_and_typing_is_kept(api, client, question, fields, message):
    response = client.get(fill_in(client, api.create(question, text("note")), q2="Keep me", **fields).url)
    page = soup_of(response)
    link = page.select_one("#error-summary a")
    assert response.status_code == 422
    assert message in link.text
    assert page.select_one(".error-text").text == link.text
    assert page.select_one(link["href"])
    assert page.select_one("#q2-text").text.strip() == "Keep me"


@pytest.mark.parametrize(
    ("text_format", "entered", "delivered"),
    [("date", " 3 March 2027", "2027-03-03"), ("integer", "1,000,000", "1000000"), (None, "a\r\nb", "a\nb")],
)
def test_everyday_spellings_are_delivered_in_the_standard_one(api, client, text_format, entered, delivered):
    session = api.create(text(format=text_format))
    fill_in(client, session, q1=entered)
    assert api.read(session)["answers"] == [typed("name", delivered)]


def test_a_character_that_cannot_be_stored_is_shown_replaced_before_anything_is_sent(api, client):
    session = api.create(text())
    assert "a\N{REPLACEMENT CHARACTER}b" in client.get(fill_in(client, session, q1="a\x00b").url).text
    assert api.read(session)["status"] == "open"


def test_an_answer_that_is_ruled_out_is_not_dropped_silently(api, client):
    session = api.create(choice(), text(depends_on={"question_id": "engine", "choice_ids": ["postgres"]}))
    check = soup_of(client.get(fill_in(client, session, q1="sqlite", q2="Atlas").url))
    assert "will not be sent" in check.text
    client.post(session["answer_url"], hidden_fields(check) | {"action": "confirm"})
    assert api.read(session)["answers"] == [picked("engine", "sqlite"), skipped("name")]


def test_a_form_that_lost_the_race_shows_both_what_won_and_what_was_typed(api, client):
    session = api.create(text())
    fields = hidden_fields(soup_of(client.get(session["answer_url"])))
    api.answer(session, typed("name", "First"))
    response = client.post(session["answer_url"], fields | {"q1": "Second"})
    assert response.status_code == 409
    assert all(words in soup_of(response).text for words in ("already been answered", "First", "Second"))
    assert client.post(session["answer_url"], fields | {"q1": "First"}).status_code == 302


def test_a_stale_form_comes_back_ready_to_send_again(api):
    client, session = Client(enforce_csrf_checks=True), api.create(text())
    response = fill_in(client, session, q1="Atlas", csrfmiddlewaretoken="stale")
    assert (response.status_code, "out of date" in response.text) == (403, True)
    client.post(session["answer_url"], hidden_fields(soup_of(response)))
    assert api.read(session)["answers"] == [typed("name", "Atlas")]


@pytest.mark.django_db
def test_a_wrong_link_says_so(client):
    response = client.get("/a/cut-short")
    assert (response.status_code, "This link is not valid" in response.text) == (404, True)
