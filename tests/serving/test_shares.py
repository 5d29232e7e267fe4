"""Who gives way to whom, on a simulated clock."""

import math

import pytest

from clarifications.waiting.presence import SLOTS, Presence
from clarifications.waiting.shares import LONGEST_REST_SECONDS, RECENT_SECONDS, STRANGERS, Share

START = 1_000_000
HEAVY, LIGHT = 1, 2
LONG, SHORT = 0.3, 0.003


@pytest.fixture
def share(tmp_path):
    """Each is as if in a process of its own."""
    return lambda caller: Share(caller, Presence(tmp_path / "callers.map"))


def run(heavy, view, *, beside=None, requests=1, seconds=50):
    """Run views back to back, where allowed. Gives the part of the time that they took, and the time at the end."""
    now, used = START, 0
    while now < START + seconds:
        if beside:
            beside.show(1, now)
        if delay := heavy.delay(requests, 0, now):
            now += delay + 1e-6
        else:
            now, used = now + view, used + view
            heavy.charge(requests, seconds=view, processor_seconds=view, now=now)
    return used / (now - START), now


@pytest.mark.parametrize("view", [LONG, SHORT])
def test_a_caller_alone_has_all_of_the_time_and_the_threads(share, view):
    heavy = share(HEAVY)
    part, now = run(heavy, view, requests=64, seconds=5)
    assert part == pytest.approx(1)
    assert heavy.delay(64, 4, now) == 0


@pytest.mark.parametrize("view", [LONG, SHORT])
def test_beside_a_light_caller_it_has_a_third_of_the_time_and_one_thread(share, view):
    heavy, light = share(HEAVY), share(LIGHT)
    heavy_run = run(heavy, view, beside=light)
    assert heavy_run[0] == pytest.approx(1 / 3, abs=0.04)
    assert heavy.delay(1, 1, heavy_run[1]) == math.inf
    assert light.delay(1, 1, heavy_run[1]) == 0


@pytest.mark.parametrize(("view", "part"), [(LONG, 1 / 3), (SHORT, 1)])
def test_only_long_views_rest_for_a_caller_who_has_left(share, view, part):
    heavy, light = share(HEAVY), share(LIGHT)
    light.show(1, START)
    assert run(heavy, view)[0] == pytest.approx(part, abs=0.04)


@pytest.mark.parametrize(
    ("caller", "seen"), [(LIGHT, START - RECENT_SECONDS - 1), (LIGHT, START * 2), (STRANGERS, START)]
)
def test_nobody_gives_way_to_the_long_gone_to_a_clock_set_back_or_to_strangers(share, caller, seen):
    heavy, other = share(HEAVY), share(caller)
    other.show(1, seen)
    assert run(heavy, LONG)[0] == pytest.approx(1)


def test_a_burst_is_not_held_up(share):
    heavy, light = share(HEAVY), share(LIGHT)
    assert run(heavy, LONG, beside=light, seconds=0.8)[0] == pytest.approx(1)


def test_of_two_busy_callers_only_one_who_asks_for_twice_as_much_gives_way(share):
    one, other = share(HEAVY), share(LIGHT)
    run(other, SHORT, requests=8, seconds=5)
    _, now = run(one, SHORT, requests=8, seconds=5)
    assert [one.delay(requests, 1, now) for requests in (8, 20)] == [0, math.inf]


def test_a_rest_is_for_every_process_and_has_an_end(share):
    here, there, light = share(HEAVY), share(HEAVY), share(LIGHT)
    light.show(1, START)
    there.size = LONG
    here.charge(1, seconds=100, processor_seconds=100, now=START)
    assert there.delay(1, 0, START) == LONGEST_REST_SECONDS


def test_waiting_for_another_service_is_not_held_against_a_caller(share):
    waited, light = share(HEAVY), share(LIGHT)
    light.show(1, START)
    waited.charge(1, seconds=10, processor_seconds=SHORT, now=START)
    assert waited.delay(1, 1, START) == 0


def test_a_flood_is_busy_even_where_each_commit_is_slow(share):
    heavy, light = share(HEAVY), share(LIGHT)
    light.show(1, START)
    for number in range(30):
        heavy.charge(64, seconds=0.1, processor_seconds=SHORT, now=START + number / 10)
    assert heavy.delay(64, 1, START + 3) == math.inf


def test_the_latest_of_many_callers_are_known_even_without_a_file(tmp_path):
    presence = Presence(tmp_path / "missing" / "callers.map")
    for caller in range(1, 3 * SLOTS):
        presence.note(caller, demand=0, rested_at=caller, seen_at=START + caller)
    assert [caller for caller in range(1, 3 * SLOTS) if presence.rested_at(caller)] == [*range(2 * SLOTS, 3 * SLOTS)]
