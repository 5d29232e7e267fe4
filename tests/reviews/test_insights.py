"""The expected numbers are counted from the table below, not by the code under test."""

from datetime import timedelta

import pytest
from django.utils import timezone

from clarifications.models import PromptVersion, Session
from reviews.insights.charts import Bar, ColumnChart
from reviews.samples.backdates import backdate
from tests.reviews.support import bars, panel, say, tiles, words
from tests.support.questions import OTHER, choice, multi, picked, text, ticked, typed

QUESTIONS = [choice("engine", "Postgres", "SQLite", OTHER), multi("tools", "Git", "Make"), text(required=False)]


@pytest.fixture
def week(api, analyst):
    """
    #  days ago  engine                            tools      name     status      took    outcome  verdict
    1  6         Postgres                          Git, Make  Ada      completed   30 s    worked   good
    2  6         Other: Redis                      Git        skipped  completed   2 min   failed   needless: tools
    3  2         Other: redis.                     Git        skipped  completed   2 h     worked
    4  2         asks back, a miss, then SQLite    Make       Bo       completed   5 x 2 min
    5  2         Other, with no details                                declined
    6  2         three misses                                          unresolved
    7  2                                                               expired
    8  0                                                               open
    """
    made = {number: api.create(*QUESTIONS, request=f"Session {number}") for number in range(1, 9)}
    api.answer(made[1], picked("engine", "postgres"), ticked("tools", "git", "make"), typed("name", "Ada"))
    api.answer(made[2], picked("engine", "other", "Redis"), ticked("tools", "git"))
    api.answer(made[3], picked("engine", "other", "redis."), ticked("tools", "git"))
    say(api, made[4], "What is an engine?", "Postgres or SQLite", "SQLite", "Make", "Bo")
    say(api, made[5], "Something else")
    api.post(f"/sessions/{made[5]['id']}/decline")
    say(api, made[6], *["Postgres or SQLite"] * 3)
    Session.objects.filter(pk=made[7]["id"]).update(expires_at=timezone.now())
    api.read(made[7])
    for number, success in ((1, True), (2, False), (3, True)):
        api.post(f"/sessions/{made[number]['id']}/outcome", {"success": success})
    analyst.judge(made[1], verdict="good")
    analyst.judge(made[2], verdict="needless_question", question=1)
    for number, days, pause in [(1, 6, 30), (2, 6, 120), (3, 2, 7200), *((n, 2, 120) for n in (4, 5, 6, 7))]:
        session = Session.objects.get(pk=made[number]["id"])
        backdate(session, timezone.now() - timedelta(days=days), pause=timedelta(seconds=pause))
    return analyst.page("/reviews/insights/")


def test_rates_and_charts(week):
    assert tiles(week) == {
        "Completed": "57%",  # 4 of 7 closed
        "Declined": "14%",
        "Expired": "14%",
        "Skipped": "17%",  # 2 of 12
        "Task worked": "67%",
        "Needed details": "20%",  # 2 of 10 answers given
        "Details given": "67%",
        "Done in 5 minutes": "50%",
        "Interactions": "2.0",  # (1 + 1 + 1 + 5) / 4
        "Retries": "0.5",  # 4 in 8
    }
    counted = {
        "Status": {"Completed": 4, "Declined": 1, "Expired": 1, "Unresolved": 1, "Open": 1},
        "Outcomes": {"Task worked": 2, "Task failed": 1},
        "Verdicts": {"Good": 1, "Needless question": 1},
        "Time to answer": {"Under a minute": 1, "1 to 5 minutes": 1, "5 to 60 minutes": 1, "1 to 24 hours": 1},
        "Rounds to success": {"1 round": 4},
        "Interactions to success": {"1 interaction": 3, "4 to 6 interactions": 1},
        "Which engine?": {"Something else": 2, "Postgres": 1, "SQLite": 1},
        "Which tools?": {"Git": 3, "Make": 2},
        "Answers by question type": {"Single choice": 4, "Multiple choice": 4, "Text": 2},
        "Required details": {"Given": 2, "Never given": 1},
        "Retries by reason": {"Ambiguous": 4},
    }
    assert {title: {label: n for label, n in bars(week, title).items() if n} for title in counted} == counted
    assert sum(bars(week, "Recovery by method").values()) == 3
    assert "The median is 6 min." in words(panel(week, "Time to answer"))
    assert "Multiple choice 5 selected" in words(panel(week, "Answers by question type"))
    days = [[int(cell.text) for cell in row.select("td")] for row in panel(week, "Sessions over time, by day")("tr")]
    assert [sum(day) for day in days[1:]] == [2, 0, 0, 0, 5, 0, 1]


def test_the_worst_question_comes_first_with_its_reasons(week, analyst):
    assert [words(row) for row in week.select(".standings tbody tr")] == [
        "Which engine? Report writer 62% 5 of 8 Answered with Other 2 Reply not understood 2 Asked back 1 Declined 1",
        "Which tools? Report writer 25% 2 of 8 Declined 1 Flagged in review 1",
        "What name? Report writer 12% 1 of 8 Declined 1",
    ]
    [other] = panel(week, "Commonest Other texts").select("li")
    assert words(other).lower().startswith("2 × times: redis")
    assert "What is an engine?" in words(panel(week, "Commonest counter-questions"))
    page = analyst.page(week.select_one(".standings th a")["href"])
    assert tiles(page) == {"Asked": "8", "Went badly": "62%", "Answered": "50%", "Skipped": "0%"}
    assert bars(page, "Choices") == {"Something else": 2, "Postgres": 1, "SQLite": 1}


def test_each_bar_leads_to_its_sessions_and_filters_narrow_everything(week, analyst):
    for title in ("Status", "Outcomes", "Verdicts", "Time to answer", "Which engine?", "Required details"):
        for row in panel(week, title).select("tbody tr"):
            assert len(analyst.listed(row.a["href"])) == int(row.td.text), (title, words(row))
    for link in panel(week, "Sessions over time, by day").select("td a"):
        assert len(analyst.listed(link["href"])) == int(link.text)
    assert analyst.listed(panel(week, "Commonest Other texts").a["href"]) == ["Session 3", "Session 2"]

    lately = analyst.page("/reviews/insights/", since=timezone.localdate() - timedelta(days=3))
    assert bars(lately, "Which engine?") == {"Something else": 1, "SQLite": 1, "Postgres": 0}
    assert analyst.listed(panel(lately, "Commonest Other texts").a["href"]) == ["Session 3"]
    declined = analyst.page("/reviews/insights/", status="declined")
    assert (bars(declined, "Status"), bars(declined, "Required details")) == ({"Declined": 1}, {"Never given": 1})
    assert {words(each) for each in declined.select(".standings .bar")} == {"100% 1 of 1"}
    assert "No sessions match" in analyst.page("/reviews/insights/", status="cancelled").text


def test_one_bad_asking_does_not_outrank_a_steady_problem(api, analyst):
    api.answer(api.create(choice("rare", "A", OTHER)), picked("rare", "other", "B"))
    for pick in [("other", "B")] * 3 + [("a",)] * 3:
        api.answer(api.create(choice("common", "A", OTHER)), picked("common", *pick))
    ranked = analyst.page("/reviews/insights/questions/").select(".standings th a")
    assert [link.text for link in ranked] == ["Which common?", "Which rare?"]


def test_a_question_that_was_ruled_out_counts_as_neither_asked_nor_skipped(api, analyst):
    follow_up = text("host", depends_on={"question_id": "engine", "choice_ids": ["postgres"]})
    api.answer(api.create(choice(), follow_up), picked("engine", "sqlite"))
    assert tiles(analyst.page("/reviews/insights/"))["Skipped"] == "0%"
    assert "What host?" not in analyst.page("/reviews/insights/questions/").text


def test_model_repairs_and_fallbacks(api, analyst):
    api.create()
    calls, prompt = Session.objects.get().model_calls, PromptVersion.objects.first()
    for fields in ({}, {}, {"repairs": 2}, {"retries": 1}, {"failure": "timeout"}):
        calls.create(prompt_version=prompt, **({} if "failure" in fields else {"output": {}}), **fields)
    page = analyst.page("/reviews/insights/")
    counts = {"Valid at once": 2, "Repaired": 1, "Valid after a retry": 1, "Failed, so a fallback was used": 1}
    assert bars(page, "Model repairs and fallbacks") == counts
    assert bars(page, "Model failures") == {"Timeout": 1}


def test_no_sessions(analyst):
    assert "Nothing to count yet" in analyst.page("/reviews/insights/").text
    assert "No sessions yet" in analyst.page("/reviews/").text


def test_columns_stay_inside_an_axis_whose_labels_are_exact():
    for tallest in [*range(130), 999, 1000, 1001, 123_456]:
        chart = ColumnChart("", "Day", [("", [Bar("", tallest, "")])])
        assert tallest <= chart.top == 2 * chart.ticks[1][1] <= max(2, 2 * tallest)
