"""One caller's requests, in line for the view threads."""

import asyncio
import math
import time
from collections import OrderedDict, deque
from dataclasses import dataclass
from typing import Any

from .shares import Share
from .threads import Scope

_SCOPE_KEY = "askback.ticket"
BYTES_A_SECOND = 200e6
"""About what the event loop moves. That is the caller's work too, though no view does it."""


@dataclass(slots=True, eq=False)
class Ticket:
    """One run of a view."""

    scope: Scope
    admitted: asyncio.Future[None]
    seconds: float = 0
    processor_seconds: float = 0


def metered(wsgi_application: Any, environ: dict[str, Any], start_response: Any) -> Any:
    """Run a view, and write what it cost on its ticket."""
    ticket: Ticket = environ["asgi.scope"][_SCOPE_KEY]
    began, processor_began = time.monotonic(), time.thread_time()
    response = wsgi_application(environ, start_response)
    moved = int(environ.get("CONTENT_LENGTH") or 0) + int(response.get("Content-Length", 0))
    moving = min(moved / BYTES_A_SECOND, 0.25)  # A refused body may claim any length.
    ticket.seconds = time.monotonic() - began + moving
    ticket.processor_seconds = time.thread_time() - processor_began + moving
    return response


class Lane:
    """Its sources (keys, links or addresses) take turns, so that an agent's flood does not bury its own respondents."""

    def __init__(self, share: Share, width: int) -> None:
        self._share = share
        self._width = width
        self._queues: OrderedDict[int, deque[Ticket]] = OrderedDict()
        self._requests = 0
        self._running = 0
        self._alarm: asyncio.TimerHandle | None = None

    def enter(self, source: int, scope: Scope) -> Ticket:
        """Pass the ticket to `leave`, whatever happens."""
        ticket = scope[_SCOPE_KEY] = Ticket(scope, asyncio.get_running_loop().create_future())
        self._requests += 1
        self._share.show(self._requests, time.time())
        self._queues.setdefault(source, deque()).append(ticket)
        self._admit()
        return ticket

    def leave(self, ticket: Ticket) -> None:
        """Only the first call counts."""
        if not ticket.scope.pop(_SCOPE_KEY, None):
            return
        ticket.admitted.cancel()
        if not ticket.admitted.cancelled():
            self._running -= 1
            self._share.charge(
                self._requests, seconds=ticket.seconds, processor_seconds=ticket.processor_seconds, now=time.time()
            )
        self._requests -= 1
        self._admit()

    def _admit(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        while self._queues and self._running < self._width:
            if delay := self._share.delay(self._requests, self._running, time.time()):
                if delay < math.inf:
                    self._alarm = asyncio.get_running_loop().call_later(delay, self._admit)
                return
            source, queue = self._queues.popitem(last=False)
            if not (ticket := queue.popleft()).admitted.done():
                ticket.admitted.set_result(None)
                self._running += 1
            if queue:
                self._queues[source] = queue
