"""Several people must agree."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clarifications.core import quorum
from clarifications.core.answers import Answer
from clarifications.core.dialogue import Message
from clarifications.core.faults import Invalid
from clarifications.core.questions import Question
from clarifications.samples.departments import add_team_history, open_two_person_approval
from clarifications.services.assignees import Forbidden
from clarifications.services.changes import NotOpen
from clarifications.services.dialogue import send_message
from tests.support.manual import examples
from tests.support.questions import OTHER, choice, picked, text
from tests.teams.support import (
    APPROVAL,
    APPROVE,
    POSTGRES,
    REJECT,
    SQLITE,
    answer,
    answered_by,
    as_person,
    awaited,
    away,
    decline,
    leave,
    pass_on,
    refused,
    row,
    user,
)


@pytest.fixture
def two_of(api, people):
    return lambda *questions, **fields: api.create(*questions, **{"assignees": ["team:dba"], "quorum": 2, **fields})


def test_one_person_counts_once_and_the_second_settles_it(api, two_of):
    session = two_of(APPROVAL, assignees=["team:dba", "team:ops", "ann"])
    assert [answer("ann", session, APPROVE) for _ in range(2)] == ["open", "open"]
    with pytest.raises(NotOpen, match="already responded"):
        answer("ann", session, REJECT)
    read = api.read(session)
    assert (read["answers"], read["answered_by"], len(read["responses"])) == ([], [], 1)
    assert awaited(session) == ["bob", "cy", "dee"]
    assert [answer("dee", session, APPROVE) for _ in range(2)] == ["completed"] * 2
    assert answered_by(api, session) == ["ann", "dee"]
    assert api.read(session)["answers"][0]["arguments"] == APPROVAL["action"]["arguments"]
    with pytest.raises(NotOpen):
        answer("bob", session, APPROVE)


def test_one_reject_settles_it_and_approves_nothing_else(api, two_of):
    session = two_of(APPROVAL, APPROVAL | {"id": "second"})
    assert answer("bob", session, REJECT, picked("second", "approve")) == "completed"
    assert [(each["skipped"], each["arguments"]) for each in api.read(session)["answers"]] == [
        (False, None),
        (True, None),
    ]
    assert answered_by(api, session) == ["bob"]


def test_only_those_who_agreed_settled_it(api, two_of):
    session = two_of()
    assert [answer(*each) for each in [("ann", session, SQLITE), ("bob", session, POSTGRES)]] == ["open", "open"]
    answer("cy", session, POSTGRES)
    assert (api.read(session)["answers"], answered_by(api, session)) == ([POSTGRES], ["bob", "cy"])


def test_it_is_unresolved_once_agreement_is_impossible(api, two_of):
    session = two_of(choice("engine", "Postgres", OTHER))
    assert decline("ann", session) == answer("bob", session, picked("engine", "other", "DuckDB")) == "open"
    assert answer("cy", session, picked("engine", "other", "Redis")) == "unresolved"
    assert (api.read(session)["answers"], answered_by(api, session)) == ([], [])
    assert decline("ann", two_of(quorum="all")) == "unresolved"


def test_editing_is_off(two_of):
    session = two_of(APPROVAL)
    assert [each["id"] for each in session["questions"][0]["choices"]] == ["approve", "reject"]
    with pytest.raises(Invalid):
        answer("ann", session, picked("approval", "edit") | {"arguments": {"order": "A", "amount": 1}})


@pytest.mark.parametrize("draft", [False, True])
def test_a_message_is_no_way_round(api, two_of, draft):
    session = two_of()
    with pytest.raises(Forbidden):
        send_message(session=row(session), message=Message(text="Postgres", draft=draft), actor=as_person("ann"))
    assert api.read(session) == session


def test_someone_who_has_left_no_longer_counts_or_is_waited_for(api, two_of, django_capture_on_commit_callbacks):
    two, everyone, three = two_of(), two_of(quorum="all"), two_of(quorum=3)
    answer("ann", two, POSTGRES)
    assert [answer(name, everyone, POSTGRES) for name in ("bob", "cy")] == ["open", "open"]
    with django_capture_on_commit_callbacks(execute=True):
        leave("ann", "dba")
    assert (answer("bob", two, POSTGRES), row(everyone).status, row(three).status) == (
        "open",
        "completed",
        "unresolved",
    )
    with django_capture_on_commit_callbacks(execute=True):
        cy = user("cy")
        cy.is_active = False
        cy.save()
    assert row(two).status == "unresolved"


def test_a_stand_in_adds_no_vote(api, two_of):
    session = two_of()
    away("ann", "zed")
    away("cy", "bob")
    assert answer("zed", session, POSTGRES) == "open"
    with pytest.raises(NotOpen):
        answer("ann", session, POSTGRES)
    assert answer("bob", session, POSTGRES) == "completed"
    assert answered_by(api, session) == ["zed", "bob"]

    session = two_of()
    assert [answer("bob", session, POSTGRES) for _ in range(2)] == ["open", "open"]


def test_a_hand_over_cannot_shrink_the_quorum(api, two_of):
    for session in (two_of(), two_of(quorum="all")):
        with pytest.raises(Invalid):
            pass_on("ann", session, "ann")
        answer("ann", session, POSTGRES)
        with pytest.raises(Forbidden):
            pass_on("ann", session, "ann", "dee", "zed")
        assert awaited(session) == ["bob", "cy"]


def test_what_cannot_have_a_quorum_is_refused(api, people):
    dba = {"assignees": ["team:dba"]}
    for fields in ({"quorum": 2}, dba | {"quorum": 2, "signed_in": False}, dba | {"quorum": 4}):
        assert refused(api, **fields) == ["/quorum"]
    for wrong in (0, "most", 1.5, True):
        assert refused(api, **dba, quorum=wrong) == ["/quorum"]
    assert refused(api, APPROVAL, text(), **dba, quorum=2) == ["/questions/1/question_type"]


@given(st.lists(st.tuples(*[st.sampled_from(["approve", "reject"])] * 2) | st.just(()), max_size=5), st.integers(1, 4))
def test_nothing_is_approved_by_fewer_than_the_quorum(decisions, needed):
    questions = [Question.parse(APPROVAL | {"id": name}) for name in "ab"]
    ballots = [
        {name: Answer.parse(picked(name, each)) for name, each in zip("ab", pair, strict=False)} for pair in decisions
    ]
    decision = quorum.decide(questions, ballots, needed)
    is_settled = any("reject" in pair for pair in decisions) or decisions.count(("approve", "approve")) >= needed
    assert bool(decision) == is_settled
    for index, settled in enumerate(decision.answers.values() if decision else ()):
        if settled.selection and settled.selection.id == "approve":
            assert sum(decisions[each][index] == "approve" for each in decision.ballots) >= needed
            assert all(pair[index] != "reject" for pair in decisions if pair)


def test_the_manuals_example_gives_what_it_shows(api, people):
    body, shown = map(json.loads, examples("teams.md", "json"))
    session = api.post("/sessions", body).json()
    for name in ("ann", "cy"):
        answer(name, session, picked("migrate", "approve"))
    assert shown.items() <= api.read(session).items()


def test_the_demos_approval_awaits_only_the_demo_user(make_user):
    add_team_history(demo := make_user("demo"))
    session = {"id": open_two_person_approval(demo).pk}
    assert (awaited(session), demo.teams.count()) == (["demo"], 2)
    assert answer("demo", session, picked("migrate", "approve")) == "completed"
