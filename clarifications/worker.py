"""Background work: django-tasks' own worker on a few threads, and the chores that no request triggers."""

import logging
import threading
import time
import uuid
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import timedelta

from django import db
from django.conf import settings
from django.db.models import Q
from django.utils import timezone
from django_tasks import TaskResultStatus
from django_tasks_db.management.commands.db_worker import Worker as TaskWorker
from django_tasks_db.models import DBTaskResult

from .database import UNAVAILABLE
from .models import Session
from .services import erase_finished_jobs, erase_secrets_due, expire_overdue, fire_due_timers
from .signals import chores_due

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.1
CHORE_SECONDS = 1
EXPIRIES_AT_ONCE = 200
DATABASE_LOST = [f"{error.__module__}.{error.__name__}" for error in UNAVAILABLE]
MOST_STARTS = 5


class Worker:
    """Each queue has its own threads, so a hanging model delays no webhook. An idle queue holds none."""

    def __init__(self) -> None:
        self.stopping = threading.Event()
        self._threads = ThreadPoolExecutor(sum(settings.JOB_THREADS.values()), thread_name_prefix="job")
        self._busy: dict[str, dict[str, Future[None]]] = {queue: {} for queue in settings.JOB_THREADS}
        self._chores_due = 0.0

    def run(self) -> None:
        while not self.stopping.wait(POLL_SECONDS):
            try:
                self._start_ready_jobs()
                self._do_chores()
            except db.Error as error:
                logger.warning("Lost the database while looking for jobs: %s", type(error).__name__)
                db.connection.close()
                self.stopping.wait(CHORE_SECONDS)
            except Exception:
                logger.exception("Failed while looking for jobs")
                self.stopping.wait(CHORE_SECONDS)
        self._threads.shutdown()

    def _start_ready_jobs(self) -> None:
        for busy in self._busy.values():
            for worker_id in [worker_id for worker_id, future in busy.items() if future.done()]:
                del busy[worker_id]
        for queue in DBTaskResult.objects.ready().order_by().values_list("queue_name", flat=True).distinct():
            if len(self._busy[queue]) < settings.JOB_THREADS[queue]:
                worker_id = uuid.uuid4().hex
                self._busy[queue][worker_id] = self._threads.submit(self._drain, queue, worker_id)

    def _drain(self, queue: str, worker_id: str) -> None:
        try:
            while not self.stopping.is_set() and DBTaskResult.objects.ready().filter(queue_name=queue).exists():
                TaskWorker(
                    queue_names=[queue],
                    excluded_queue_names=[],
                    backend_name="default",
                    worker_id=worker_id,
                    batch=True,
                    max_tasks=1,
                    interval=0,
                    startup_delay=False,
                ).run()
        finally:
            db.connection.close()

    def _do_chores(self) -> None:
        if time.monotonic() >= self._chores_due:
            self._chores_due = time.monotonic() + CHORE_SECONDS
            self._renew_leases()
            requeue_interrupted()
            expire_overdue(Session.objects.all(), at_most=EXPIRIES_AT_ONCE)
            fire_due_timers(at_most=EXPIRIES_AT_ONCE)
            erase_secrets_due()
            erase_finished_jobs()
            chores_due.send(type(self))

    def _renew_leases(self) -> None:
        """`started_at` doubles as a sign of life, which lets a long job have a short lease."""
        mine = {worker_id for busy in self._busy.values() for worker_id in busy}
        ageing = DBTaskResult.objects.running().filter(started_at__lt=timezone.now() - _lease() / 3)
        for job_id, worker_ids in ageing.values_list("id", "worker_ids") if mine else ():
            if worker_ids[-1] in mine:
                ageing.filter(id=job_id).update(started_at=timezone.now())


def requeue_interrupted() -> None:
    """django-tasks leaves a job as it is when its worker dies, or when the database goes away under it."""
    now = timezone.now()
    interrupted = DBTaskResult.objects.filter(
        Q(status=TaskResultStatus.RUNNING, started_at__lt=now - _lease())
        | Q(status=TaskResultStatus.FAILED, exception_class_path__in=DATABASE_LOST)
    )
    for job_id, worker_ids in interrupted.values_list("id", "worker_ids"):
        status = TaskResultStatus.READY if len(worker_ids) < MOST_STARTS else TaskResultStatus.FAILED
        interrupted.filter(id=job_id).update(status=status, exception_class_path="", finished_at=now)


def _lease() -> timedelta:
    return timedelta(seconds=settings.JOB_LEASE_SECONDS)
