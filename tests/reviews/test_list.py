from datetime import UTC, datetime

import pytest
from django.utils import timezone

from clarifications.models import Agent, PromptVersion, Session
from clarifications.services.api_keys import issue_key
from reviews import cursors
from reviews.facts import rebuild
from tests.reviews.support import nda, path_of, say, words
from tests.support.api import Api
from tests.support.questions import OTHER, choice, picked


def test_queues(api, analyst, admin):
    good, bad, stuck, _ = (api.create(request=name) for name in ("good", "bad", "stuck", "new"))
    api.create(request="assigned", assignee="analyst")
    analyst.judge(good, verdict="good")
    admin.judge(bad, verdict="missed_question")
    say(api, stuck, "purple", "orange", "green")

    assert analyst.listed(queue="unreviewed") == ["assigned", "new", "stuck"]
    assert analyst.listed(queue="flagged") == ["bad"]
    assert analyst.listed(queue="unresolved") == ["stuck"]
    assert analyst.listed(queue="mine") == ["assigned", "good"]
    assert admin.listed(queue="mine") == ["bad"]
    assert words(analyst.page("/reviews/").select_one(".queues")) == "All Unreviewed 3 Flagged 1 Unresolved 1 Mine 2"


def test_filters(api, analyst):
    other = Agent.objects.create(name="Other")
    Api(issue_key(other)).create(request="theirs")
    api.post(f"/sessions/{api.create(request='dropped')['id']}/cancel")
    request = nda(api)["request"]
    Session.objects.filter(request="dropped").update(prompt_version=(prompt := PromptVersion.objects.first()))

    assert analyst.listed(agent=other.pk) == ["theirs"]
    assert analyst.listed(status="cancelled") == analyst.listed(prompt_version=prompt.pk) == ["dropped"]
    assert analyst.listed(playbook="nda") == analyst.listed(ambiguity="missing_context") == [request]
    assert analyst.listed(playbook="nda", status="cancelled") == []


def test_dates_are_whole_local_days(api, analyst, settings):
    settings.TIME_ZONE = "Asia/Tokyo"
    for name, hour in (("late on the 1st", 14), ("early on the 2nd", 15)):
        Session.objects.filter(pk=api.create(request=name)["id"]).update(
            created_at=datetime(2026, 3, 1, hour, 30, tzinfo=UTC)
        )
    assert analyst.listed(until="2026-03-01") == ["late on the 1st"]
    assert analyst.listed(since="2026-03-02", until="2026-03-02") == ["early on the 2nd"]

    moment = "2026-03-01T15:30:00+00:00"
    assert analyst.listed(started_from=moment) == ["early on the 2nd"]
    assert analyst.listed(started_before=moment) == ["late on the 1st"]
    assert "Started from 2 Mar 2026, 00:30" in analyst.page("/reviews/", started_from=moment).text
    analyst.page("/reviews/", started_from="9999-12-31T23:59:59-12:00", expect=400)


def test_search_reads_what_was_said_in_any_case_and_script(api, analyst):
    answered = api.create(choice("store", "Postgres", OTHER), request="Größe 100% 型号04A")
    api.answer(answered, picked("store", "other", "Redis Cluster"))
    say(api, talked := api.create(request="talked"), "What is a write-ahead log?")
    analyst.judge(talked, note="Jargon again")

    for query in ("GRÖSSE", "型号", "100%", "cluster redis", '"redis cluster"', "which store", answered["id"]):
        assert analyst.listed(q=query) == [answered["request"]], query
    assert analyst.listed(q="write-ahead") == analyst.listed(q="jargon") == ["talked"]
    for query in ('"cluster redis"', "r_dis", "re%is", "redis jargon"):
        assert analyst.listed(q=query) == [], query


@pytest.mark.parametrize("query", ["q=wanted", "queue=mine"])
def test_pages_lose_and_repeat_nothing_among_equal_times(api, analyst, admin, monkeypatch, query):
    monkeypatch.setattr(cursors, "PAGE_SIZE", 2)
    for number in range(5):
        admin.judge(api.create(request=f"wanted {number}", assignee="analyst"), verdict="good")
    api.create(request="not this")
    Session.objects.update(created_at=timezone.now())
    rebuild()

    addresses = [f"/reviews/?{query}"]
    while older := analyst.page(addresses[-1]).select_one("[rel=next]"):
        addresses.append(older["href"])
    pages = [analyst.listed(address) for address in addresses]
    assert sorted(title for page in pages for title in page) == [f"wanted {number}" for number in range(5)]
    for number in (1, 2):
        assert analyst.listed(analyst.page(addresses[number]).select_one("[rel=prev]")["href"]) == pages[number - 1]


@pytest.mark.parametrize(
    "query", ["status=nope", "since=soon", "until=9999-12-31", "agent=x", f"playbook_version={9**30}"]
)
def test_a_faulty_filter_is_named_and_matches_nothing(api, analyst, query):
    api.create()
    for path in ("/reviews/", "/reviews/insights/", "/reviews/insights/questions/", "/reviews/export.csv"):
        page = analyst.page(f"{path}?{query}", expect=400)
        assert "This filter is not valid" in page.text
        assert not page.select(".session-row, .tile")


def test_other_faulty_addresses_are_refused(api, analyst):
    session = path_of(api.create())
    for address in ("?before=x", f"?after={9**30}-1", f"?question={9**30}", "?seconds=7", "insights/questions/?page=0"):
        analyst.page(f"/reviews/{address}", expect=400)
    for address in (f"{session}correct/9/", f"{session}correct/0/reply/1/", f"/reviews/insights/questions/{9**30}/"):
        analyst.page(address, expect=404)
