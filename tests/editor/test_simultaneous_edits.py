import pytest
from hypothesis import given
from hypothesis import strategies as st

from reviews.editor.merges import Clash, merge
from tests.editor.support import PICNIC, at, edit, form_data, labels, newest, publish, text_of, told


@pytest.fixture
def race(picnic, sign_in_as):
    """Two admins open the form, and then each saves."""

    def race(first_changes, second_changes):
        first, second, url = sign_in_as("first"), sign_in_as("second"), at(1, "edit")
        opened = form_data(first.get(url)), form_data(second.get(url))
        first.post(url, opened[0] | first_changes)
        return first, second.post(url, opened[1] | second_changes)

    return race


def adding(label):
    return {"questions-0-choices": ["0", "1", "n", "2"], "questions-0-choices-n-label": label}


def test_separate_changes_are_combined_and_both_admins_are_told(race):
    first, response = race(adding("Soup") | {"title": "Picnic"}, adding("Cake"))
    assert "first saved version 2 while you were editing" in told(response)
    assert "version 4, by second" in text_of(first.get(at(2)))
    combined = newest().content
    assert combined["title"] == "Picnic"
    assert [choice["id"] for choice in combined["questions"][0]["choices"]] == ["pie", "salad", "soup", "cake", "other"]


@pytest.mark.parametrize("order", [(3, 1), (1, 3)])
def test_edits_of_a_draft_and_of_the_published_version_lose_nothing_of_the_draft(admin, picnic, order):
    edit(admin, 1, {"title": "Feast"})
    edit(admin, 2, {"risk": "Ants"})
    changes = {3: adding("Soup"), 1: {"description": "Outdoors"}}
    opened = [(at(number, "edit"), form_data(admin.get(at(number, "edit"))) | changes[number]) for number in order]
    _, second = [admin.post(url, data) for url, data in opened]
    assert "version 6 has both sets of changes" in told(second)
    combined = newest().content
    assert (combined["title"], combined["risk"], combined["description"]) == ("Feast", "Ants", "Outdoors")
    assert "Soup" in labels(combined)


def test_a_version_stored_before_the_schema_grew_can_be_combined(race, picnic):
    picnic.versions.update(content=PICNIC)
    _, response = race({"risk": "Ants"}, {"description": "Outdoors"})
    assert "both sets of changes" in told(response)


def test_clashing_changes_are_both_kept(race, picnic):
    _, response = race({"title": "One"}, {"title": "Two"})
    assert "cannot be combined" in told(response)
    assert response.url == at(3, "changes?from=2")
    assert [version.content["title"] for version in picnic.versions.all()] == ["Two", "One", "Plan a picnic"]


def test_changes_that_are_only_valid_apart_are_not_combined(race):
    _, response = race(
        {"questions-0-choices": ["1", "2"]}, {"variants-0-text": '{% if food == "pie" %}Fork{% endif %}'}
    )
    assert "cannot be combined" in told(response)
    assert newest().number == 3


def test_a_form_sent_twice_saves_once(race):
    race({"title": "Same"}, {"title": "Same"})
    assert newest().number == 2


def test_publishing_from_a_stale_page_changes_nothing(race, admin, picnic):
    race({"title": "One"}, {"title": "Two"})
    publish(admin, 2, replacing=1)
    assert "version 2 was published" in told(publish(admin, 3, replacing=1))
    picnic.refresh_from_db()
    assert picnic.published.number == 2


def test_removing_what_the_other_edited_is_a_clash():
    with pytest.raises(Clash):
        merge([{"id": "a", "label": "A"}], [], [{"id": "a", "label": "B"}])


def test_one_admins_order_holds_the_others_addition():
    assert merge(["a", "b"], ["b", "a"], ["a", "b", "c"]) == ["b", "c", "a"]


phrases = st.lists(st.sampled_from("abcdef"), unique=True)


@given(phrases, phrases, phrases)
def test_a_merge_keeps_every_addition_and_every_removal(base, theirs, mine):
    try:
        merged = merge(base, theirs, mine)
    except Clash:
        shared = set(base) & set(theirs) & set(mine)
        assert len({tuple(item for item in side if item in shared) for side in (base, theirs, mine)}) == 3
    else:
        assert sorted(merged) == sorted({*theirs, *mine} - (set(base) - (set(theirs) & set(mine))))
