"""The one thread in each process that hears of changes made by other processes."""

import logging
import threading
import time
from contextlib import suppress
from datetime import timedelta

import psycopg
from django import db
from django.conf import settings
from django.db import connection
from django.db.models import Max
from django.utils import timezone

from ..models import Event, Session, plain_sql
from ..waiting import hub
from .announcements import CHANNEL, topics

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.02
IDLE_SECONDS = 5
RETRY_SECONDS = 0.5
# Covers transactions that began before the connection broke, and clocks that differ between machines.
CATCH_UP_MARGIN = timedelta(minutes=1)

_EVENTS_SINCE = """
    SELECT event.id AS event_id, session.id, session.follows_id, session.assignees
    FROM clarifications_event event JOIN clarifications_session session ON session.id = event.session_id
    WHERE event.id > %s ORDER BY event.id
"""


class Watcher(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="watcher", daemon=True)
        self._heard_at = timezone.now()

    def run(self) -> None:
        watch = self._listen if connection.vendor == "postgresql" else self._poll
        while not hub.closing:
            try:
                watch()
            except (db.Error, psycopg.Error) as error:
                logger.warning("Lost the database while watching for changes: %s", type(error).__name__)
            except Exception:
                logger.exception("Failed while watching for changes")
            with suppress(db.Error):
                connection.close()
            time.sleep(RETRY_SECONDS)

    def _listen(self) -> None:
        parameters = settings.LISTEN_CONNECTION or connection.get_connection_params()
        with psycopg.connect(**parameters, autocommit=True) as listener:
            listener.execute(f"LISTEN {CHANNEL}")
            if pool := getattr(connection, "pool", None):
                pool.check()  # After a restart, a request would pause for each dead connection that it was given.
            self._catch_up()
            connection.close()
            while not hub.closing:
                # The query shows up a connection that died without a word.
                listener.execute("SELECT 1")
                self._heard_at = timezone.now()
                for notification in listener.notifies(timeout=IDLE_SECONDS):
                    hub.publish(notification.payload.split())

    def _poll(self) -> None:
        """SQLite has one writer, so its event IDs are in commit order."""
        seen = Event.objects.aggregate(last=Max("id", default=0))["last"]
        self._catch_up()
        while not hub.closing:
            hub.in_use.wait(IDLE_SECONDS)
            self._heard_at = timezone.now()
            for row in plain_sql.select(Session, _EVENTS_SINCE, [seen]):
                hub.publish(topics(row["id"], row["follows_id"], row["assignees"]))
                seen = row["event_id"]
            time.sleep(POLL_SECONDS)

    def _catch_up(self) -> None:
        changed = Session.objects.filter(updated_at__gte=self._heard_at - CATCH_UP_MARGIN)
        for concerned in changed.values_list("id", "follows", "assignees"):
            hub.publish(topics(*concerned))
