"""The insights add up days and months, and skip what cannot lead a ranking. Neither may change a figure."""

from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from clarifications.models import Session
from reviews.facts import catch_up
from reviews.insights import leaders
from reviews.models import SessionFacts, Total
from tests.reviews.support import bars, panel, path_of, words
from tests.support.questions import OTHER, choice, picked

INSIGHTS = "/reviews/insights/"


def begun(session, day):
    start = datetime(day.year, day.month, day.day, 12, tzinfo=UTC)
    Session.objects.filter(pk=session["id"]).update(created_at=start)


def test_any_range_of_dates_counts_each_session_once(api, analyst):
    days = [date(2025, month, 1) + timedelta(days=shift) for month in (1, 2, 3, 9) for shift in (-1, 0, 14)]
    for day in days:
        api.answer(session := api.create(choice("store", "A", "B")), picked("store", "a"))
        begun(session, day)
    ranges = [(days[a], days[b]) for a, b in [(0, 11), (1, 3), (1, 6), (2, 5), (2, 2), (3, 4), (4, 10), (2, 9)]]
    for since, until in [*ranges, (days[2], ""), (days[4], ""), ("", days[6]), ("", days[7])]:
        page = analyst.page(INSIGHTS, since=since, until=until)
        count = sum((since or day) <= day <= (until or day) for day in days)
        assert bars(page, "Status") == {"Completed": count}, (since, until)
        assert bars(page, "Which store?") == {"A": count, "B": 0}, (since, until)
    assert not analyst.page(INSIGHTS, since=days[9], until=days[1]).select(".tile")


def test_rankings_are_those_of_adding_up_everything(api, analyst, monkeypatch):
    chance = Random(5)
    for _ in range(60):
        name, text = (int(14 ** chance.random()) for _ in range(2))
        session = api.create(choice(f"q{name}", "A", OTHER))
        api.answer(session, chance.choice([picked(f"q{name}", "a"), picked(f"q{name}", "other", f"Text {text}")]))
        begun(session, date(2025, chance.randint(1, 3), 10))

    def pages():
        dates = [{}, {"since": "2025-02-05"}, {"until": "2025-01-20"}]
        return [words(analyst.page(INSIGHTS, **each).main) for each in dates]

    in_full = pages()
    for first, most in [(-2, 2000), (-2, 11)]:
        monkeypatch.setattr(leaders, "FIRST_TRIED", first)
        monkeypatch.setattr(leaders, "MOST_TRIED", most)
        assert pages() == in_full


def test_totals_that_were_kept_up_equal_those_of_a_fresh_count(api, analyst):
    session = api.create(choice("store", "A", OTHER))
    changes = [
        lambda: api.answer(session, picked("store", "other", "Redis")),
        lambda: analyst.judge(session, verdict="needless_question", question=0),
        lambda: analyst.client.post(f"{path_of(session)}correct/0/", {"picks": 0}),
        lambda: analyst.judge(session, verdict="good"),
    ]
    seen = []
    for change in changes:
        catch_up()
        change()
        catch_up()
        seen.append(frozenset(Total.objects.values_list()))
    assert len(set(seen)) == len(changes)

    SessionFacts.objects.all().delete()
    catch_up()
    assert not Total.objects.exists()
    analyst.judge(session, verdict="good")
    catch_up()
    assert set(Total.objects.values_list()) == seen[-1]


@pytest.mark.parametrize(
    ("times", "median"), [([5, 50, 70], "50 s"), ([10, 40, 80, 9000], "1 min"), ([400], "6.7 min")]
)
def test_the_median_is_found_across_the_bands(api, analyst, times, median):
    for seconds in times:
        api.answer(session := api.create(), picked("engine", "sqlite"))
        opened = Session.objects.get(pk=session["id"]).events.get(kind="opened").created_at
        Session.objects.filter(pk=session["id"]).update(closed_at=opened + timedelta(seconds=seconds))
    assert f"The median is {median}." in words(panel(analyst.page(INSIGHTS), "Time to answer"))
