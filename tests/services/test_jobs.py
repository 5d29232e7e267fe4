"""What becomes of a job that has ended."""

from datetime import timedelta

import pytest
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from clarifications import worker

pytestmark = pytest.mark.django_db


def job(status, *, ended, starts=1, error=""):
    return DBTaskResult.objects.create(
        status=status,
        finished_at=timezone.now() - ended,
        run_after=timezone.now(),
        args_kwargs={},
        worker_ids=["a worker"] * starts,
        exception_class_path=error,
    )


def test_the_worker_erases_finished_jobs_and_keeps_failures_for_a_week():
    job("SUCCESSFUL", ended=timedelta(minutes=2))
    job("FAILED", ended=timedelta(days=8))
    kept = {
        job("SUCCESSFUL", ended=timedelta(0)),
        job("FAILED", ended=timedelta(days=6)),
        job("READY", ended=timedelta(days=8)),
    }
    worker.Worker()._do_chores()
    assert set(DBTaskResult.objects.all()) == kept


@pytest.mark.parametrize(("starts", "status"), [(1, "READY"), (worker.MOST_STARTS, "FAILED")])
def test_a_job_that_lost_the_database_starts_again_however_long_that_took(starts, status):
    job("FAILED", ended=timedelta(hours=1), starts=starts, error="django.db.utils.OperationalError")
    worker.requeue_interrupted()
    assert DBTaskResult.objects.get().status == status
