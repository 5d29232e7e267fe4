"""Races on PostgreSQL, where transactions really do overlap."""

import json

import pytest

from tests.support.postgres import own_cluster
from tests.support.server import Server


@pytest.fixture(scope="module")
def raced(tmp_path_factory):
    with own_cluster() as cluster:
        server = Server(tmp_path_factory.mktemp("races"), DATABASE_URL=cluster.url(), ASKBACK_THREADS="8")
        return json.loads(server.python("import tests.teams.racers").splitlines()[-1])


def decision(holder):
    return holder["answers"][0]["selection"]["id"]


def test_without_a_quorum_the_first_response_is_the_only_one(raced):
    for session in raced["first wins"]:
        [response] = session["responses"]
        assert (session["answered_by"], decision(session)) == ([response["respondent"]], decision(response))


def test_exactly_a_quorum_settles_it(raced):
    for session in raced["all approve"]:
        assert session["events"][2:] == ["responded", "responded", "answered", "completed"]
        assert len(session["answered_by"]) == len(session["responses"]) == 2


def test_one_person_in_six_windows_counts_once(raced):
    assert {(session["status"], len(session["responses"])) for session in raced["one person"]} == {("open", 1)}


def test_a_reject_that_was_taken_always_stands(raced):
    for session in raced["one rejects"]:
        decisions = [decision(each) for each in session["responses"]]
        assert decisions in (["reject"], ["approve", "reject"], ["approve", "approve"])
        assert (decision(session), session["events"].count("completed")) == (decisions[-1], 1)


def test_nobody_answers_what_they_have_handed_over(raced):
    assert all(session["events"][2:] in (["assigned"], ["answered", "completed"]) for session in raced["hand-over"])


def test_four_workers_fire_each_timer_once_even_for_a_thousand_inboxes(raced):
    assert raced["timers"][0]["events"][2:] == ["reminded", "escalated"]


def test_a_metadata_key_of_digits_is_a_key(raced):
    assert raced["filtered"] == [{"7": 1}]
