"""One statement for each table joins the originals' rows, `t`, to the plan, `p`."""

import json
from collections.abc import Iterable, Sequence
from datetime import date
from math import ceil
from random import Random

from django.contrib.auth.models import User
from django.core.management.color import no_style
from django.db import connection, models, transaction
from django.db.models import F
from django.utils import timezone

from clarifications.models import (
    Agent,
    AnswerRow,
    Assignment,
    ChoiceRow,
    Event,
    ModelCall,
    QuestionRow,
    Response,
    SelectionRow,
    Session,
)
from reviews.facts import catch_up, upkeep
from reviews.models import (
    Cohort,
    Contribution,
    Correction,
    Involvement,
    Mark,
    Note,
    QuestionFacts,
    SearchText,
    SessionFacts,
    Span,
    Total,
    Verdict,
    as_array,
)
from reviews.search_tokens import day_tokens

from .bulk import IS_POSTGRESQL, indexes_last, load, run
from .originals import BLANKS, TYPED, play_originals
from .plan import COLUMNS, SWAPS, Plan, found_organisation

WAY_TO_THE_FACTS: dict[type[models.Model], str] = {
    Session: "facts",
    **dict.fromkeys([Event, QuestionRow, Response, ModelCall, Verdict, Note, Correction], "session__facts"),
    **dict.fromkeys([ChoiceRow, AnswerRow], "question__session__facts"),
    SelectionRow: "answer__question__session__facts",
    SessionFacts: "pk",
    **dict.fromkeys([QuestionFacts, Mark, Involvement, Contribution], "facts"),
}
_COPIED = [model._meta.model_name for model in WAY_TO_THE_FACTS]
FILLED: list[type[models.Model]] = [*WAY_TO_THE_FACTS, SearchText, Assignment, Total]
WITH_BLANKS = {(Session, "request"), (QuestionRow, "question"), (SelectionRow, "details"), (Mark, "value")}
ID_SPAN = 100_000
"""Copy n has its IDs raised by n spans."""
DAYS, LARGEST_BLOCK = 365, 100_000


def seed(sessions: int) -> None:
    """Up to one block, the facts, totals and search index come out as `rebuild_insights` would leave them.

    Beyond it the texts repeat, but one-off questions and answers get new keys, so that the totals grow as real ones do.
    """
    if Session.objects.exists():
        raise SystemExit("This database holds sessions. Give an empty one.")
    with transaction.atomic():
        chance, organisation = Random(17), found_organisation()
        play_originals(Agent.objects.create(name="Research assistant"), User.objects.create_superuser("chief"), chance)
        plan = Plan(organisation, chance)
        _set_originals_aside()
        with indexes_last([model._meta.db_table for model in FILLED]):
            _load_plan(plan, sessions)
            for model in WAY_TO_THE_FACTS:
                _copy(model)
            _index_texts()
            _assign()
            _add_up()
        for statement in connection.ops.sequence_reset_sql(no_style(), FILLED):
            run(statement)
        for name in ("plan", "counts", "block", "repeats", "days", *_COPIED):
            run(f"DROP TABLE seed_{name}")
    if IS_POSTGRESQL and not connection.in_atomic_block:
        run("VACUUM ANALYZE")  # As autovacuum would have by now.


def _set_originals_aside() -> None:
    for model, way in WAY_TO_THE_FACTS.items():
        columns = [field.attname for field in model._meta.concrete_fields]
        sql, parameters = model._default_manager.values(*columns, original=F(way)).query.sql_with_params()
        run(f"CREATE TEMP TABLE seed_{model._meta.model_name} AS {sql}", parameters)
    counts = [(each.facts_id, *count) for each in Contribution.objects.all() for count in json.loads(each.counts)]
    kinds = {"original": "bigint", "measure": "text", "topic": "bigint", "key": "bigint", "count": "integer"}
    _temporary("seed_counts", kinds, counts)
    for name in ("counts", *_COPIED):
        run(f"CREATE INDEX seed_{name}_by_original ON seed_{name} (original)")
        run(f"ANALYZE seed_{name}")
    Session.objects.all().delete()
    catch_up()
    Cohort.objects.all().delete()


def _load_plan(plan: Plan, sessions: int) -> None:
    """Python writes one block of days, and the database repeats it back through the year."""
    repeats = ceil(sessions / LARGEST_BLOCK)
    # Only the newest block keeps its open sessions, so a longer one makes up for those.
    size, span = ceil(sessions / repeats * (1.01 if repeats > 1 else 1)), DAYS // repeats
    array = "integer[]" if IS_POSTGRESQL else "text"
    _temporary("seed_block", COLUMNS | {"tokens": array}, plan.rows(size, span))
    _temporary("seed_repeats", {"r": "integer", "hex": "text"}, [(r, f"{r:02x}") for r in reversed(range(repeats))])
    today = timezone.localdate().toordinal()
    days = [(day, _month_of(day), as_array(day_tokens(day))) for day in range(today - DAYS - 3, today + 1)]
    _temporary("seed_days", {"day": "integer PRIMARY KEY", "month": "integer", "tokens": array}, days)
    repeated = {
        **{name: name for name in COLUMNS if name != "text"},
        **{f"new{swap}": f"new{swap} + r * is_one_off{swap}" for swap in range(SWAPS)},
        "n": f"n + ({repeats - 1} - r) * {size}",
        "in_block": "n",
        "shift": f"shift - r * {span * 86400}",
        "day": f"day - r * {span}",
        "session": f"CAST(session || hex AS {'uuid' if IS_POSTGRESQL else 'text'})",
    }
    run(
        f"""CREATE TEMP TABLE seed_plan AS SELECT {", ".join(f"{sql} AS {name}" for name, sql in repeated.items())}
            FROM seed_repeats CROSS JOIN seed_block WHERE r = 0 OR is_open = 0 ORDER BY 1"""
    )
    run("CREATE UNIQUE INDEX seed_block_by_n ON seed_block (n)")
    upkeep.store_cohorts(plan.cohorts.values())
    if IS_POSTGRESQL:
        run("ANALYZE seed_plan, seed_days")
        # Only a nested loop keeps the plan's order, so that rows lie on the disk in order of time.
        run("SET LOCAL enable_hashjoin = off; SET LOCAL enable_mergejoin = off; SET LOCAL jit = off")


def _index_texts() -> None:
    """After the facts: while any row lacks its parent, SQLite searches every child table for each new row."""
    run(
        f"""INSERT INTO reviews_searchtext (facts_id, text, tokens)
            SELECT p.original + p.n * {ID_SPAN}, b.text, b.tokens || d.tokens
            FROM seed_plan p CROSS JOIN seed_block b CROSS JOIN seed_days d WHERE b.n = p.in_block AND d.day = p.day"""
    )


def _temporary(table: str, columns: dict[str, str], rows: Iterable[Sequence[object]]) -> None:
    run(f"CREATE TEMP TABLE {table} ({', '.join(f'{name} {kind}' for name, kind in columns.items())})")
    load(table, list(columns), rows)


def _month_of(day: int) -> int:
    return date.fromordinal(day).replace(day=1).toordinal()


def _copy(model: type[models.Model]) -> None:
    fields = model._meta.concrete_fields
    run(
        f"""INSERT INTO {model._meta.db_table} ({", ".join(f'"{field.column}"' for field in fields)})
            SELECT {", ".join(map(_copied, fields))}
            FROM seed_plan p CROSS JOIN seed_{model._meta.model_name} t WHERE t.original = p.original"""
    )


def _copied(field: models.Field) -> str:
    column = f't."{field.attname}"'
    points_at = field.model if field.primary_key and not field.is_relation else field.related_model
    if field.name in {"agent", "day", "cohort"}:
        return f"p.{field.name}"
    if field.name in {"topic", "key"} and isinstance(field, models.BigIntegerField):
        return _swapped(column)
    if points_at is Session:
        return "NULL" if field.null else "p.session"
    if points_at in WAY_TO_THE_FACTS:
        return f"{column} + p.n * {ID_SPAN}"
    if isinstance(field, models.DateTimeField):
        return _shifted(column)
    return _filled(column, (field.model, field.name))


def _filled(column: str, place: tuple[type[models.Model], str]) -> str:
    if place in WITH_BLANKS:
        for number, blank in enumerate(BLANKS):
            column = f"replace({column}, '{blank}', p.blank{number})"
    elif place == (Contribution, "counts"):
        for swap in range(SWAPS):
            column = f"replace({column}, CAST(p.old{swap} AS text), CAST(p.new{swap} AS text))"
    elif place == (Event, "data"):
        typed = json.dumps(TYPED, ensure_ascii=not IS_POSTGRESQL).strip('"')
        filled = _as_json(f"replace(CAST({column} AS text), '{typed}', p.blank{BLANKS.index(TYPED)})")
        return f"CASE WHEN t.kind = 'counter_question' THEN {filled} ELSE {column} END"
    elif place == (Session, "assignees"):
        return _as_json("p.assignees")
    return "md5(CAST(p.session AS text))" if place == (Session, "token") else column


def _swapped(column: str) -> str:
    return f"CASE {column} {' '.join(f'WHEN p.old{n} THEN p.new{n}' for n in range(SWAPS))} ELSE {column} END"


def _shifted(column: str) -> str:
    if IS_POSTGRESQL:
        return f"{column} + p.shift * interval '1 second'"
    return f"datetime(substr({column}, 1, 19), p.shift || ' seconds') || substr({column}, 20)"


def _as_json(text: str) -> str:
    return f"CAST({text} AS jsonb)" if IS_POSTGRESQL else text


def _assign() -> None:
    run(
        """INSERT INTO clarifications_assignment (id, session_id, user_id, team_id, is_current)
           SELECT n, session, holder, team, true FROM seed_plan WHERE assignees <> '[]'"""
    )
    run(
        f"""INSERT INTO reviews_involvement (id, facts_id, user_id, created_at)
            SELECT p.n * {ID_SPAN}, t.id + p.n * {ID_SPAN}, p.holder, {_shifted("t.created_at")}
            FROM seed_plan p CROSS JOIN seed_sessionfacts t WHERE t.original = p.original AND p.holder IS NOT NULL"""
    )


def _add_up() -> None:
    insert = "INSERT INTO reviews_total (span, measure, day, cohort, topic, key, count)"
    run(
        f"""{insert} SELECT {Span.DAY.value}, t.measure, p.day, p.cohort, {_swapped("t.topic")}, {_swapped("t.key")},
            SUM(t.count) FROM seed_plan p CROSS JOIN seed_counts t WHERE t.original = p.original
            GROUP BY 2, 3, 4, 5, 6"""
    )
    run(
        f"""{insert} SELECT {Span.MONTH.value}, measure, month, cohort, topic, key, SUM(count)
            FROM reviews_total t CROSS JOIN seed_days m WHERE m.day = t.day GROUP BY 2, 3, 4, 5, 6"""
    )
    run(
        f"""{insert} SELECT {Span.EVER.value}, measure, 0, 0, topic, key, SUM(count)
            FROM reviews_total WHERE span = {Span.MONTH.value} GROUP BY 2, 5, 6"""
    )
