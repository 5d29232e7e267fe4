"""Replies to the NDA intake that are easy to misread, as the page shows them."""

import pytest
from django.utils import timezone

from tests.analysis.support import start
from tests.support.forms import press

PARTIES = {"q1": "Acme and Globex"}


def filled(page):
    """Each question's header, with what its fields hold."""
    found = {}
    for question in page.select(".question"):
        values = [field["value"] for field in question.select("input[checked], input[type=text]")]
        values += [box.text.strip() for box in question.select("textarea")]
        if any(values):
            found[header(question)] = ": ".join(filter(None, values))
    return found


def proposed(page):
    return {header(each.find_parent("fieldset")): ": ".join(each.stripped_strings) for each in page.select(".proposed")}


def header(question):
    return question.select_one(".eyebrow [dir]").text


@pytest.fixture
def say(api, client):
    session = start(api, "Draft an NDA")
    return lambda words, **fields: press(client, session, action="say", words=words, **fields)


def offered(page, name):
    return (filled(page) | proposed(page)).get(name, "")


@pytest.mark.parametrize("words", ["two and a half years", "2 years and 6 months"])
def test_a_longer_period_is_not_the_nearest_choice(say, words):
    page = say(words, **PARTIES)
    assert filled(page).get("Duration", "other").startswith("other")
    assert words in offered(page, "Duration")


def test_a_remark_about_the_past_is_no_duration(say):
    assert filled(say("We've worked with them for 3 years", **PARTIES)) == {"Parties": "Acme and Globex"}


def test_one_reply_is_shared_among_its_questions(say):
    page = say("Acme and Globex, mutual, 2 years, Texas law")
    assert {"Parties": "Acme and Globex", "Direction": "mutual", "Duration": "2_years"}.items() <= filled(page).items()
    assert "Texas" in offered(page, "Governing law")


def test_what_no_choice_covers_is_offered_under_other(say):
    page = say("4 years, German law", **PARTIES)
    assert "4 years" in offered(page, "Duration")
    assert "German" in offered(page, "Governing law")


def test_a_correction_to_something_unlisted_is_not_ignored(say):
    page = say("Actually Texas law, not Delaware", q5="delaware", **PARTIES)
    assert "Texas" in offered(page, "Governing law")
    assert page.select("input[value=delaware]")
    assert not page.select("input[value=delaware][checked]")


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("the other party is Initech, not Globex", "Acme and Initech"),
        ("Sorry, Globex is actually called Globex Holdings", "Acme and Globex Holdings"),
    ],
)
def test_an_edit_to_a_text_is_exact_or_only_proposed(say, words, meant):
    page = say(words, **PARTIES)
    assert filled(page)["Parties"] in {meant, "Acme and Globex"}
    assert offered(page, "Parties") == meant


def test_a_date_with_no_year_is_proposed_as_the_next_one(say):
    page = say("starts January 5th", **PARTIES)
    today = timezone.localdate()
    assert proposed(page) == {"Start date": f"{today.year + ((today.month, today.day) > (1, 5))}-01-05"}
    assert "Start date" not in filled(page)


def test_a_lead_in_is_not_part_of_a_name(say):
    assert offered(say("it's between Acme and Globex"), "Parties") == "Acme and Globex"
