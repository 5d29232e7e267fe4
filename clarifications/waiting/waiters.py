"""Who in this process waits for what. Views call it from their threads; the gateway from the event loop."""

import asyncio
import threading
import time
from collections.abc import Iterable
from datetime import datetime

from django.http import HttpRequest
from django.utils import timezone

SCOPE_KEY = "askback.waiter"


class Hub:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiters: dict[str, set[Waiter]] = {}
        self.in_use = threading.Event()
        self.closing = False

    def __len__(self) -> int:
        with self._lock:
            return sum(map(len, self._waiters.values()))

    def subscribe(self, topic: str, waiter: "Waiter") -> None:
        with self._lock:
            self._waiters.setdefault(topic, set()).add(waiter)
            self.in_use.set()

    def unsubscribe(self, topic: str, waiter: "Waiter") -> None:
        with self._lock:
            self._waiters[topic].discard(waiter)
            if not self._waiters[topic]:
                del self._waiters[topic]
            if not self._waiters:
                self.in_use.clear()

    def publish(self, topics: Iterable[str]) -> None:
        with self._lock:
            waiters = [waiter for topic in topics for waiter in self._waiters.get(topic, ())]
        for waiter in waiters:
            waiter.wake()

    def close(self) -> None:
        """Release everyone, so that the server can stop."""
        self.closing = True
        self.publish(list(self._waiters))


hub = Hub()


class Waiter:
    """One request's wait. Its view calls `watch`, then reads, then calls `park` if there is nothing new."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._arrived = time.monotonic()
        self._rung: asyncio.Future[None] = self._loop.create_future()  # Much smaller than an Event.
        self.topic: str | None = None
        self.parked_for: float | None = None
        self.resumed = False

    def watch(self, topic: str) -> None:
        self.topic = topic
        hub.subscribe(topic, self)

    def park(self, seconds: float, *, until: datetime | None = None) -> bool:
        """Have this response dropped and the view run again later. False once the request has waited `seconds`."""
        remaining = self._arrived + seconds - time.monotonic()
        if remaining <= 0 or hub.closing:
            return False
        self.parked_for = min(remaining, (until - timezone.now()).total_seconds()) if until else remaining
        return True

    async def sleep(self) -> None:
        alarm = self._loop.call_later(self.parked_for or 0, self.ring)
        await self._rung
        alarm.cancel()
        # Renewed before the view reads again, so that a change during that read is not missed.
        self._rung = self._loop.create_future()
        self.parked_for, self.resumed = None, True

    def wake(self) -> None:
        """From any thread."""
        self._loop.call_soon_threadsafe(self.ring)

    def ring(self, _cause: object = None) -> None:
        if not self._rung.done():
            self._rung.set_result(None)

    def leave(self) -> None:
        if self.topic:
            hub.unsubscribe(self.topic, self)


def waiter_of(request: HttpRequest) -> Waiter | None:
    """None when the request did not come through the gateway. It is then answered at once."""
    waiter: Waiter | None = request.META.get("asgi.scope", {}).get(SCOPE_KEY)
    return waiter
