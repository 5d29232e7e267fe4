"""Counting a caller's requests over all processes, for a minute from its first.

Each process counts by itself, and adds to the total in the database after every hundredth part of the limit. So an
ordinary request costs no statement, and a caller can pass the limit by at most that part for each process.
"""

import math
import threading
import time
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass

from django import db
from django.conf import settings
from django.core.cache import cache

from ..database import unsynced
from ..models import RequestCount

WINDOW_SECONDS = 60
REPORTS = 100


@dataclass(slots=True)
class _Window:
    ends_at: float
    requests: int = 0
    """All that this process knows of, reported or not."""
    unreported: int = 0


class RateLimiter:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._windows: OrderedDict[str, _Window] = OrderedDict()

    def count(self, caller: str) -> int:
        """Count one request. Gives 0 if it is within the limit, and else the seconds until one will be."""
        now, limit = time.time(), settings.RATE_LIMIT
        requests, ends_at = _in_cache(caller, now) if settings.HAS_CACHE else self._in_database(caller, now, limit)
        return max(1, math.ceil(ends_at - now)) if requests > limit else 0

    def _in_database(self, caller: str, now: float, limit: int) -> tuple[int, float]:
        with self._lock:
            window = self._window(caller, now)
            window.requests = requests = window.requests + 1
            if requests > limit:
                return requests, window.ends_at
            window.unreported += 1
            if window.unreported < min(limit // REPORTS, (limit - requests) // 10):  # More often near the limit.
                return requests, window.ends_at
            batch, window.unreported = window.unreported, 0
        with suppress(db.Error):  # A database that takes no writes may still be read, within this process's count.
            requests, window.ends_at = _report(caller, batch, now, window.ends_at)
            with self._lock:
                window.requests = max(window.requests, requests + window.unreported)
        return requests, window.ends_at

    def _window(self, caller: str, now: float) -> _Window:
        while self._windows and next(iter(self._windows.values())).ends_at <= now:
            self._windows.popitem(last=False)
        if caller not in self._windows or self._windows[caller].ends_at <= now:
            self._windows[caller] = _Window(now + WINDOW_SECONDS)
            self._windows.move_to_end(caller)
        return self._windows[caller]


def _report(caller: str, requests: int, now: float, ends_at: float) -> tuple[int, float]:
    with unsynced():
        RequestCount.objects.filter(ends_at__lte=now).delete()
        total, _ = RequestCount.objects.select_for_update().get_or_create(caller=caller, defaults={"ends_at": ends_at})
        total.requests += requests
        total.save(update_fields=["requests"])
    return total.requests, total.ends_at


def _in_cache(caller: str, now: float) -> tuple[int, float]:
    began = cache.get_or_set(f"rate:{caller}", now, WINDOW_SECONDS) or now
    cache.add(counter := f"rate:{caller}:{began}", 0, 2 * WINDOW_SECONDS)
    return cache.incr(counter), began + WINDOW_SECONDS


rate_limiter = RateLimiter()
