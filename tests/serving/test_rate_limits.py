"""One limit for all processes, kept in the database."""

import time
from collections import Counter

import httpx
import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from clarifications.database import unsynced
from clarifications.models import RequestCount
from clarifications.services import rate_limits
from clarifications.services.rate_limits import RateLimiter


def test_two_servers_share_one_limit(start_server):
    first = start_server("--no-jobs", ASKBACK_RATE_LIMIT="9")
    pair = [first, start_server("--no-jobs", beside=first, ASKBACK_RATE_LIMIT="9")]
    with httpx.Client(headers={"Authorization": f"Bearer {first.key}"}, timeout=30) as http:
        responses = [http.get(f"{server.url}/api/v1/sessions") for server in pair * 7]
    assert [response.status_code for response in responses] == [200] * 9 + [429] * 5
    assert 0 < int(responses[-1].headers["Retry-After"]) <= 60


@pytest.mark.django_db
@pytest.mark.parametrize("processes", [1, 4])
def test_a_high_limit_holds_within_a_hundredth_for_each_process(settings, processes):
    settings.RATE_LIMIT = 1000
    limiters = [RateLimiter() for _ in range(processes)]
    waits = Counter(bool(limiter.count("key")) for _ in range(1100) for limiter in limiters)
    assert 1000 <= waits[False] <= 1000 + 10 * (processes - 1)
    assert limiters[0].count("another key") == 0


@pytest.mark.django_db
def test_few_requests_cost_a_statement_and_no_refused_one_does(settings, django_assert_num_queries):
    settings.RATE_LIMIT, limiter = 6000, RateLimiter()
    with CaptureQueriesContext(connection) as statements:
        assert not any(limiter.count("key") for _ in range(600))
    assert sum(each["sql"].startswith("UPDATE") for each in statements) == 10
    settings.RATE_LIMIT = 600
    with django_assert_num_queries(0):
        assert limiter.count("key")


@pytest.mark.django_db
def test_the_count_starts_again_after_a_minute_and_old_counts_go(settings, monkeypatch):
    settings.RATE_LIMIT, here, there = 1, RateLimiter(), RateLimiter()
    began = time.time()

    def after(seconds, limiter, caller="key"):
        monkeypatch.setattr(time, "time", lambda: began + seconds)
        return limiter.count(caller)

    assert [after(0, here), after(0, here, "link"), after(45.5, there), after(61, there)] == [0, 0, 15, 0]
    assert after(62.5, here) == 59
    assert list(RequestCount.objects.values_list("caller", flat=True)) == ["key"]


def test_a_process_counts_alone_while_the_database_takes_no_writes(settings, monkeypatch):
    def refuse():
        raise OperationalError

    monkeypatch.setattr(rate_limits, "unsynced", refuse)
    settings.RATE_LIMIT, limiter = 2, RateLimiter()
    assert [bool(limiter.count("key")) for _ in range(3)] == [False, False, True]


def test_a_configured_cache_counts_in_place_of_the_database(settings):
    settings.RATE_LIMIT, settings.HAS_CACHE = 2, True
    assert [bool(RateLimiter().count("cached")) for _ in range(3)] == [False, False, True]


@pytest.mark.django_db(transaction=True)
def test_only_the_counts_own_commit_skips_the_disk():
    def is_synced():
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA synchronous" if connection.vendor == "sqlite" else "SHOW synchronous_commit")
            return cursor.fetchone()[0] in {2, "on"}

    with pytest.raises(ZeroDivisionError), unsynced():
        1 / is_synced()
    assert is_synced()
