"""Run by `manage.py shell` on PostgreSQL: lets people and workers race, and prints what became of each session."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Barrier

from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from clarifications.documents.builders import for_agent
from clarifications.models import Agent, Session
from clarifications.services.assignees import Forbidden
from clarifications.services.changes import NotOpen
from clarifications.services.creation import open_session
from clarifications.services.session_filters import with_metadata
from clarifications.services.snapshots import snapshot_of
from clarifications.services.timers import fire_due_timers
from tests.teams.support import APPROVAL, APPROVE, REJECT, answer, pass_on

call_command("migrate", verbosity=0, skip_checks=True)
NAMES = [User.objects.create_user(f"dba{number}").username for number in range(6)]
call_command("create_team", "dba", *NAMES)
crowd = User.objects.bulk_create(User(username=f"one-of-many-{number}") for number in range(1000))
call_command("create_team", "crowd", *(each.username for each in crowd))
agent = Agent.objects.create(name="Racer")


def opened(**fields):
    body = {"request": "Go", "questions": [APPROVAL], "assignees": ["team:dba"], **fields}
    return {"id": open_session(agent=agent, body=body).session.pk}


def race(session, moves):
    start = Barrier(len(moves))

    def play(move):
        start.wait()
        with suppress(NotOpen, Forbidden):
            move()
        connection.close()

    with ThreadPoolExecutor(len(moves)) as threads:
        list(threads.map(play, moves))
    row = Session.objects.get(pk=session["id"])
    return for_agent(snapshot_of(row)) | {"events": [event.kind for event in row.events.all()]}


def voting(quorum, *votes):
    session = opened(quorum=quorum)
    return race(session, [partial(answer, name, session, decision) for name, decision in votes])


def handing_over():
    session = opened(assignees=NAMES[:1])
    return race(session, [partial(answer, NAMES[0], session, APPROVE), partial(pass_on, NAMES[0], session, NAMES[1])])


def timing():
    session = opened(remind_after=60, escalate={"after": 60, "to": ["team:crowd"]}, metadata={"7": 1})
    Session.objects.filter(pk=session["id"]).update(remind_at=timezone.now(), escalate_at=timezone.now())
    return race(session, [fire_due_timers] * 4)


RACES = {
    "first wins": lambda: voting(1, *zip(NAMES, [APPROVE, REJECT] * 3, strict=True)),
    "all approve": lambda: voting(2, *((name, APPROVE) for name in NAMES)),
    "one person": lambda: voting(2, *[(NAMES[0], APPROVE)] * 6),
    "one rejects": lambda: voting(2, (NAMES[0], APPROVE), (NAMES[1], REJECT), (NAMES[2], APPROVE)),
    "hand-over": handing_over,
}
outcomes = {name: [run() for _ in range(8)] for name, run in RACES.items()} | {"timers": [timing()]}
outcomes["filtered"] = [each.metadata for each in with_metadata(Session.objects.all(), "7", "1")]
print(json.dumps(outcomes, default=str))
