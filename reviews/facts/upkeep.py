from collections.abc import Iterable, Sequence
from typing import Any

from django.db import transaction
from django_tasks import TaskResultStatus, task
from django_tasks_db.models import DBTaskResult

from clarifications.models import Session, plain_sql
from clarifications.services import expire_overdue

from ..history import histories_of
from ..models import Backlog, Cohort, Contribution, Involvement, Mark, QuestionFacts, SearchText, SessionFacts
from ..sight import Sight
from . import ledger
from .derivation import Derived, derive

# Small, since on SQLite agents wait while a batch is written.
BATCH = 100
BATCHES_FOR_A_PAGE = 10
EXPIRIES_FOR_A_PAGE = 50

_FACT_COLUMNS = [field.name for field in SessionFacts._meta.fields if field.name not in {"id", "session"}]
_COHORT_COLUMNS = [field.attname for field in Cohort._meta.fields if not field.primary_key]


def mark_changed(session: Session) -> None:
    plain_sql.insert_rows(Backlog, [{"session_id": session.pk}])


def catch_up() -> None:
    while _clear_batch() + ledger.subtract_erased(BATCH):
        pass


def catch_up_for_page(sight: Sight) -> int:
    """Bring the facts up to date, newest first. Gives the number of sessions that a page should not wait for."""
    expire_overdue(Session.objects.all(), at_most=EXPIRIES_FOR_A_PAGE)
    for _ in range(BATCHES_FOR_A_PAGE):
        if _clear_batch() < BATCH:
            return 0
    return sight.of(Backlog).values("session").distinct().count()


def catch_up_for_totals(sight: Sight) -> int:
    """The same, with erased sessions taken out of the totals too."""
    behind = catch_up_for_page(sight)
    for _ in range(BATCHES_FOR_A_PAGE):
        if ledger.subtract_erased(BATCH) < BATCH:
            return behind
    return behind + sight.of(Contribution).filter(facts=None).count()


@task()
def clear_backlog() -> None:
    """It stops at the first short batch. Chasing each new change would take far more from the agents."""
    while max(_clear_batch(), ledger.subtract_erased(BATCH)) >= BATCH:
        pass


def clear_backlog_if_due() -> None:
    """This leaves a page little to catch up on: the changes of the last second or two."""
    if not (Backlog.objects.exists() or ledger.of_erased_sessions().exists()):
        return
    jobs = DBTaskResult.objects.filter(task_path=clear_backlog.module_path)
    if not jobs.filter(status__in=[TaskResultStatus.READY, TaskResultStatus.RUNNING]).exists():
        clear_backlog.enqueue()


def rebuild() -> None:
    sessions = Session.objects.order_by("pk").values_list("pk", flat=True)
    batch = list(sessions[:BATCH])
    while batch:
        Backlog.objects.bulk_create(Backlog(session_id=session_id) for session_id in batch)
        catch_up()
        batch = list(sessions.filter(pk__gt=batch[-1])[:BATCH])


def _clear_batch() -> int:
    """Gives the number of entries that it took up."""
    newest = list(Backlog.objects.order_by("-id").values_list("session", flat=True)[:BATCH])
    if not (session_ids := set(newest)):
        return 0
    # Noted before the histories are read: a change from here on leaves an entry that this batch does not clear.
    entries = list(Backlog.objects.filter(session__in=session_ids).values_list("id", flat=True))
    derived = [derive(history) for history in histories_of(Session.objects.filter(pk__in=session_ids))]
    with transaction.atomic():
        claimed = Backlog.objects.filter(id__in=entries)
        # An entry that is gone was cleared by someone else, whose facts are at least as new as these.
        still_due = set(claimed.select_for_update().order_by("id").values_list("session", flat=True))
        store([each for each in derived if each.facts.session_id in still_due])
        claimed.delete()
    return len(newest)


def store(derived: Sequence[Derived]) -> None:
    facts = SessionFacts.objects.bulk_create(
        [each.facts for each in derived], update_conflicts=True, unique_fields=["session"], update_fields=_FACT_COLUMNS
    )
    for model in (SearchText, QuestionFacts, Mark, Involvement):
        model.objects.filter(facts__in=facts).delete()
    for each in derived:
        rows: list[Any] = [each.search, *each.askings, *each.marks, *each.involvements]
        for row in rows:
            row.facts_id = each.facts.pk  # It had none when these were made.
    # Agents wait for SQLite's write lock meanwhile, so these are kept quick.
    plain_sql.insert(each.search for each in derived)
    plain_sql.insert(asking for each in derived for asking in each.askings)
    plain_sql.insert(mark for each in derived for mark in each.marks)
    plain_sql.insert(involvement for each in derived for involvement in each.involvements)
    store_cohorts(facts)
    ledger.contribute([(each.facts, each.counts) for each in derived])


def store_cohorts(facts: Iterable[SessionFacts]) -> None:
    examples = sorted({each.cohort: each for each in facts}.items())
    Cohort.objects.bulk_create(
        [Cohort(id=number, **{name: getattr(each, name) for name in _COHORT_COLUMNS}) for number, each in examples],
        ignore_conflicts=True,
    )
