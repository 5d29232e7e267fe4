"""Every figure equals a naive count over the events, and opens exactly the sessions that it counts."""

from datetime import timedelta
from importlib import import_module
from random import Random

import pytest
from django.db import connection
from django.utils import timezone

from clarifications.models import Session
from clarifications.services.retention import erase_closed_before, erase_session
from reviews import cursors
from reviews.display import percent
from reviews.facts import catch_up, rebuild
from reviews.models import Cohort, Contribution, Total
from tests.reviews.recount import play, recount
from tests.reviews.support import bars, panel, say, tiles, words
from tests.support.questions import OTHER, choice, multi, picked, text, ticked

INSIGHTS = "/reviews/insights/"
SHARES = {
    "Completed": ("completed", "closed"),
    "Declined": ("declined", "closed"),
    "Expired": ("expired", "closed"),
    "Skipped": ("skipped", "settled"),
    "Task worked": ("worked", "reported"),
    "Needed details": ("detailed", "answered"),
    "Details given": ("given", "required"),
    "Done in 5 minutes": ("quick", "completed"),
}
MEANS = {"Interactions": ("interactions", "completed"), "Retries": ("retries", "sessions")}
BARS = {
    "Status": {status.capitalize(): status for status in ("completed", "declined", "expired", "cancelled")},
    "Outcomes": {"Task worked": "worked", "Task failed": "failed"},
    "Required details": {"Given": "given", "Never given": "never given"},
    "Answers by question type": {
        "Single choice": ("choice", "answered"),
        "Multiple choice": ("multi_choice", "answered"),
        "Text": ("text", "answered"),
    },
}
REASONS = ["Answered with Other", "Asked back", "Reply not understood", "Did not know", "Answer changed", "Declined"]


def opens(analyst, link, counted):
    assert set(analyst.listed(link["href"])) == set(counted), (words(link), link["href"])


def check_bars(analyst, page, title, expected):
    rows = {words(row.bdi): row for row in panel(page, title).select(".bars tbody tr")}
    for label, counted in expected.items():
        assert (int(rows[label].td.text) if label in rows else 0) == len(counted), (title, label)
        if label in rows:
            opens(analyst, rows[label].a, counted)


def check_overview(analyst, page, counts):
    assert tiles(page).keys() == SHARES.keys() | MEANS.keys()
    for tile in page.select(".tile"):
        part, whole = (counts[name] for name in (SHARES | MEANS)[tile.span.text])
        rate = len(part) / len(whole) if whole else None
        assert f" {len(whole)} " in tile.select_one(".caption").text, words(tile)
        if tile.span.text in SHARES:
            assert tile.strong.text == percent(rate), words(tile)
        elif whole:
            assert float(tile.strong.text) == pytest.approx(rate, abs=0.0051), words(tile)
        opens(analyst, tile, part)
    for title, names in BARS.items():
        check_bars(analyst, page, title, {label: counts[name] for label, name in names.items()})


def lose_some(sessions):
    """They are counted first, so that the totals must give them up again."""
    catch_up()
    erase_session(Session.objects.get(pk=sessions[-1]["id"]))
    assert erase_closed_before(timezone.now() - timedelta(days=5.5)) > 1
    rebuild()
    kept = set(Session.objects.values_list("request", flat=True))
    return [session for session in sessions if session["request"] in kept]


@pytest.mark.parametrize(("seed", "after_retention"), [(0, False), (1, True)])
def test_figures_equal_a_naive_count_and_open_what_they_count(api, analyst, monkeypatch, seed, after_retention):
    monkeypatch.setattr(cursors, "PAGE_SIZE", 100)
    chance = Random(seed)
    sessions = [play(api, chance, f"Session {number}") for number in range(40)]
    sessions = lose_some(sessions) if after_retention else sessions

    counts = recount(api, sessions)
    assert all(counts[name] for name in ("never given", "quick", "skipped", ("engine", "Answer changed")))
    check_overview(analyst, overview := analyst.page(INSIGHTS), counts)
    declined = [session for session in sessions if session["request"] in counts["declined"]]
    check_overview(analyst, analyst.page(INSIGHTS, status="declined"), recount(api, declined))

    for title in ("Time to answer", "Rounds to success", "Interactions to success"):
        rows = panel(overview, title).select("tbody tr")
        listed = [analyst.listed(row.a["href"]) for row in rows]
        assert [len(each) for each in listed] == [int(row.td.text) for row in rows]
        assert sorted(name for each in listed for name in each) == sorted(counts["completed"])

    links = {link.text: link["href"] for link in analyst.page(f"{INSIGHTS}questions/").select(".standings th a")}
    for question in sessions[0]["questions"]:
        id, page = question["id"], analyst.page(links[question["question"]])
        for tile, name in zip(page.select(".tile"), ("asked", "badly", "answered", "skipped"), strict=True):
            counted, asked = counts[id, name], len(counts[id, "asked"])
            assert (f"Asked {asked} time" if name == "asked" else f" {len(counted)} of {asked}") in words(tile), id
            opens(analyst, tile, counted)
        if counts[id, "badly"]:
            check_bars(analyst, page, "Why it went badly", {reason: counts[id, reason] for reason in REASONS})
        if labels := [each["label"] for each in question["choices"]]:
            assert len(panel(page, "Choices").select("tbody tr")) == len(labels)
            check_bars(analyst, page, "Choices", {label: counts[id, label] for label in labels})


def reasons(analyst):
    rows = analyst.page(f"{INSIGHTS}questions/").select(".standings tbody tr")
    return {row.a.text: why for row in rows if (why := words(row.select_one(".reasons")))}


@pytest.mark.parametrize(
    "replies",
    [
        ["go back", "SQLite"],
        ["I want to change the engine", "SQLite"],
        ["actually, SQLite"],
        ["actually, Oracle", "19c"],
        ["go back"],
    ],
)
def test_an_answer_that_was_changed_went_badly(api, analyst, replies):
    engine = choice("engine", "Postgres", "SQLite", {"id": "oracle", "label": "Oracle", "requires_details": True})
    say(api, api.create(engine, multi("tools", "Git", "Make")), "Postgres", *replies)
    assert reasons(analyst) == {"Which engine?": "Answer changed 1"}


def test_going_back_to_the_same_answer_changes_nothing(api, analyst):
    say(api, api.create(choice(), multi("tools", "Git", "Make")), "Postgres", "go back", "Postgres")
    assert reasons(analyst) == {}


def test_a_question_is_not_blamed_for_its_parents_change(api, analyst):
    size = choice("size", "Small", "Large", depends_on={"question_id": "engine", "choice_ids": ["postgres", "sqlite"]})
    say(api, api.create(choice(), size, text()), "Postgres", "Large", "I want to change the engine", "SQLite", "Small")
    assert reasons(analyst) == {"Which engine?": "Answer changed 1"}


def test_an_answer_needs_details_once_however_many_of_its_choices_do(api, analyst):
    session = api.create(multi("tools", {"id": "own", "label": "Ours", "requires_details": True}, OTHER))
    api.answer(session, ticked("tools", "own", "other", own="In bin", other="Just"))
    assert tiles(analyst.page(INSIGHTS))["Needed details"] == "100%"


def test_a_choice_is_one_bar_wherever_it_stood(api, analyst):
    for labels, position in [("ABC", 1), ("BAC", 2), ("BCA", 3), ("BAC", 1), ("BCA", 1)]:
        session = api.create(choice("plan", *({"label": label} for label in labels)))
        api.answer(session, picked("plan", f"c{position}"))
    page = analyst.page(INSIGHTS)
    assert [words(row) for row in panel(page, "Which plan?").select("tbody tr")] == ["A 3 60%", "B 2 40%", "C 0 0%"]


def test_a_typed_text_is_shown_in_its_commonest_spelling(api, analyst):
    for spelling in ("redis", "Redis", "Redis", "REDIS."):
        api.answer(api.create(choice("store", "A", OTHER)), picked("store", "other", spelling))
    assert panel(analyst.page(INSIGHTS), "Commonest Other texts").select_one(".row-title").text == "Redis"


def test_an_upgrade_counts_stored_sessions_again(api, analyst):
    say(api, api.create(choice(), text()), "Postgres", "go back", "SQLite")
    catch_up()
    for model in (Contribution, Total, Cohort):
        model.objects.all().delete()
    assert reasons(analyst) == {}

    with connection.cursor() as cursor:
        for operation in import_module("reviews.migrations.0006_fill_totals_and_search_index").Migration.operations:
            cursor.execute(operation.sql)
    assert reasons(analyst) == {"Which engine?": "Answer changed 1"}
    assert bars(analyst.page(INSIGHTS), "Which engine?") == {"SQLite": 1, "Postgres": 0}
