"""Many sessions, quickly: the demo's samples are played once, and the database copies their rows."""

from django.contrib.auth.models import User
from django.db import connection, models, transaction
from django.db.models import Max

from clarifications.models import Agent, AnswerRow, ChoiceRow, Event, QuestionRow, SelectionRow, Session
from clarifications.models.model_calls import ModelCall
from reviews.models import Correction, Involvement, Mark, Note, QuestionFacts, SearchText, SessionFacts, Sign, Verdict
from reviews.samples import add_reviewed_history

COPIED: list[type[models.Model]] = [
    *(Session, Event, QuestionRow, ChoiceRow, AnswerRow, SelectionRow, ModelCall),
    *(Verdict, Note, Correction, SessionFacts, SearchText, QuestionFacts, Mark, Involvement),
]
ID_SPAN = 10_000
DAYS = 300


class Seeder:
    """Copy n has its IDs raised by n spans and its dates moved back by up to DAYS.

    Real data is more varied than copies, and that is what makes grouping slow. So in each copy the questions that
    no playbook wrote count as new ones, and in every second copy so does each typed text.
    """

    def __init__(self, analyst: User) -> None:
        add_reviewed_history(Agent.objects.create(name="Research assistant"), analyst)
        assert Mark.objects.aggregate(last=Max("id"))["last"] < ID_SPAN
        self.originals, self.copies = Session.objects.count(), 0

    def grow_to(self, sessions: int) -> None:
        first, self.copies = self.copies + 1, -(-sessions // self.originals) - 1
        numbers = (
            f"WITH RECURSIVE copies(n) AS (SELECT {first} UNION ALL SELECT n + 1 FROM copies WHERE n < {self.copies})"
        )
        with transaction.atomic(), connection.cursor() as cursor:
            for model in COPIED:
                fields, table = model._meta.concrete_fields, model._meta.db_table
                cursor.execute(
                    f"INSERT INTO {table} ({', '.join(connection.ops.quote_name(str(f.column)) for f in fields)}) "
                    f"{numbers} SELECT {', '.join(map(_copied, fields))} "
                    f"FROM copies CROSS JOIN (SELECT * FROM {table} WHERE {_originals(model)} LIMIT {ID_SPAN}) AS t"
                )
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("VACUUM ANALYZE")  # As autovacuum would have by now.


def _originals(model: type[models.Model]) -> str:
    if model is Session:
        return f"id IN (SELECT session_id FROM reviews_sessionfacts WHERE id < {ID_SPAN})"
    return f"{model._meta.pk.column} < {ID_SPAN}"


def _copied(field: models.Field) -> str:
    column, is_sqlite = f't."{field.column}"', connection.vendor == "sqlite"
    points_at = field.model if field.primary_key and not field.is_relation else field.related_model
    if points_at is Session or field.name == "token":
        digest = f"md5(CAST({column} AS text) || n)"
        return digest if is_sqlite or field.name == "token" else f"CAST({digest} AS uuid)"
    if points_at in COPIED:
        return f"{column} + n * {ID_SPAN}"
    if isinstance(field, models.DateTimeField):
        days = f"(n % {DAYS})"
        return f"datetime({column}, -{days} || ' days')" if is_sqlite else f"{column} - {days} * interval '1 day'"
    if field.name == "day":
        return f"{column} - n % {DAYS}"
    if field.name == "topic":
        no_playbook = f"SELECT id FROM reviews_sessionfacts WHERE id < {ID_SPAN} AND playbook = ''"
        return f"{column} + CASE WHEN {column} > 0 AND t.facts_id IN ({no_playbook}) THEN n ELSE 0 END"
    if field.model is Mark and field.name == "key":
        return f"{column} + CASE WHEN t.sign IN ('{Sign.OTHER}', '{Sign.ASKED_BACK}') THEN n * (n % 2) ELSE 0 END"
    return column
