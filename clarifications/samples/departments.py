"""Two departments, each with an agent of its own, and an approval that needs two people."""

from typing import Any

from django.contrib.auth.models import User

from accounts.models import Team

from ..models import Agent, Session
from ..services import Actor, hand_over, submit_answers
from .demo_sessions import open_sample
from .nda import NDA

DROP_COLUMN: dict[str, Any] = {
    "request": "Remove the unused fax column from customers",
    "context": "Nothing has read this column for 90 days. Last night's backup holds its 212 values.",
    "assignees": ["team:dba"],
    "quorum": 2,
    "remind_after": 3600,
    "on_expiry": {"answers": [{"question_id": "migrate", "selection": {"id": "reject"}}]},
    "questions": [
        {
            "id": "migrate",
            "question": "Run this migration?",
            "question_type": "approval",
            "action": {
                "name": "run_sql",
                "arguments": {"database": "production", "sql": "ALTER TABLE customers DROP COLUMN fax"},
            },
        }
    ],
}
APPROVED = {"answers": [{"question_id": "migrate", "selection": {"id": "approve"}}]}


def open_two_person_approval(user: User) -> Session:
    """A colleague has approved already, so the user's decision settles it."""
    colleague = _colleague("sample-dba")
    session = open_sample(_agent("Migration assistant", "dba", "Database admins", user, colleague), DROP_COLUMN)
    submit_answers(session=session, body=APPROVED, actor=_signed_in(colleague))
    return session


def add_team_history(user: User) -> None:
    submit_answers(session=open_two_person_approval(user), body=APPROVED, actor=_signed_in(user))
    counsel = _colleague("sample-counsel")
    agent = _agent("Contract assistant", "legal", "Legal", user, counsel)
    session = open_sample(agent, NDA | {"assignees": [counsel.username]})
    body = {"assignees": ["team:legal"], "note": "I am in court this week. Can one of you take it?"}
    hand_over(session=session, body=body, actor=_signed_in(counsel))


def _colleague(username: str) -> User:
    return User.objects.filter(username=username).first() or User.objects.create_user(username)


def _agent(name: str, slug: str, team_name: str, *members: User) -> Agent:
    team, _ = Team.objects.get_or_create(slug=slug, defaults={"name": team_name})
    team.members.add(*members)
    return Agent.objects.get_or_create(name=name, defaults={"team": team, "requires_sign_in": True})[0]


def _signed_in(user: User) -> Actor:
    return Actor("respondent", "web", user.username, user)
