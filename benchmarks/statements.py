"""What each use of `models.plain_sql` saves: its processor time beside that of the ORM doing the same, on SQLite."""

import os
import statistics
import time
from collections.abc import Callable
from tempfile import TemporaryDirectory

import django

from .servers import answers_body, session_body

REPEATS = 200
Work = Callable[[], object]


def parts() -> dict[str, tuple[int, Work, Work]]:
    """For each: how often a cycle does it, the plain way, and the ORM's quickest way."""
    from clarifications.channels.receivers import destinations_of_agent
    from clarifications.models import Agent, ApiKey, ChoiceRow, Event, QuestionRow, Session, plain_sql
    from clarifications.services import Actor, find_key, find_session, issue_key, open_session, submit_answers
    from clarifications.services.api_keys import _digest
    from clarifications.services.changes import CHANGEABLE_FIELDS
    from clarifications.services.drafts import discard_drafts
    from clarifications.services.snapshots import _CHOICES, _QUESTIONS, _responses_of

    agent = Agent.objects.create(name="Benchmark")
    key, opened = issue_key(agent), open_session(agent=agent, body=session_body())
    session = submit_answers(session=opened.session, body=answers_body(), actor=Actor("respondent", "api")).session
    row = dict(Session.objects.values().get())
    question_columns = [field.attname for field in QuestionRow._meta.fields]
    choice_columns = [field.attname for field in ChoiceRow._meta.fields]
    choices = [
        {"question_id": opened.question_rows["q0"], "key": str(n), "position": n, "aliases": []} for n in range(12)
    ]

    def events() -> list[Event]:
        return [Event(session_id=session.pk, revision=3, kind="measured") for _ in range(2)]

    return {
        "find a key": (
            3,
            lambda: find_key(key),
            lambda: ApiKey.objects.select_related("agent").get(digest=_digest(key), revoked_at=None),
        ),
        "find a session": (3, lambda: find_session(session.pk), lambda: Session.objects.get(pk=session.pk)),
        "  of which, the instance": (
            0,
            lambda: plain_sql.instance(Session, row),
            lambda: Session.from_db("default", list(row), list(row.values())),
        ),
        "read the questions": (
            1,
            lambda: plain_sql.select(QuestionRow, _QUESTIONS.format("%s"), [session.pk.hex]),
            lambda: list(session.questions.values(*question_columns, "answer__text", "answer__extras")),
        ),
        "read the choices": (
            1,
            lambda: plain_sql.select(ChoiceRow, _CHOICES.format("%s"), [session.pk.hex]),
            lambda: list(
                ChoiceRow.objects.filter(question__session=session.pk).values(*choice_columns, "selection__details")
            ),
        ),
        "read the responses": (0, lambda: _responses_of([session]), lambda: list(session.responses.all())),
        "read the destinations": (
            2,
            lambda: destinations_of_agent(agent.pk),
            lambda: list(agent.destinations.filter(paused_reason="")),
        ),
        "insert_rows, 12 choices": (
            1,
            lambda: plain_sql.insert_rows(ChoiceRow, choices),
            lambda: ChoiceRow.objects.bulk_create(ChoiceRow(**each) for each in choices),
        ),
        "insert, 2 events": (2, lambda: plain_sql.insert(events()), lambda: Event.objects.bulk_create(events())),
        "update a session": (
            1,
            lambda: plain_sql.update(session, CHANGEABLE_FIELDS),
            lambda: session.save(update_fields=CHANGEABLE_FIELDS),
        ),
        "discard the drafts": (1, lambda: discard_drafts(session), lambda: session.drafts.all().delete()),
    }


def microseconds(work: Work) -> float:
    from django.db import transaction

    with transaction.atomic():
        began = time.thread_time()
        work()
        elapsed = time.thread_time() - began
        transaction.set_rollback(True)
    return elapsed * 1e6


def main() -> None:
    with TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="config.settings", ASKBACK_DATA_DIR=folder, DATABASE_URL="")
        django.setup()
        from clarifications.database import migrate

        migrate()
        measured = parts()
        # Each in turn, as in a request. One that was repeated alone would be quicker than it ever is in use.
        taken = [
            [(microseconds(plain), microseconds(orm)) for _, plain, orm in measured.values()] for _ in range(REPEATS)
        ]
    print(f"{'':26} {'plain':>8} {'ORM':>8}  ratio  saved in a cycle")
    for (name, (uses, *_)), pairs in zip(measured.items(), zip(*taken, strict=True), strict=True):
        plain, orm = map(statistics.median, zip(*pairs, strict=True))
        saved = f"{uses * (orm - plain):5.0f} µs" if uses else ""
        print(f"{name:26} {plain:5.0f} µs {orm:5.0f} µs  {orm / plain:5.1f}  {saved}")


if __name__ == "__main__":
    main()
