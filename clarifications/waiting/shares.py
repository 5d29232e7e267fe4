"""When a caller that asks for much must give way to one that asks for little.

Views in one process take turns at the interpreter, and on SQLite all take turns at writing. So a free thread is not
enough for the light caller: the heavy one must stand still for most of the time that the light one is about.
"""

import math
from dataclasses import dataclass

from .presence import Presence

STRANGERS = 0
"""The one caller that all without a valid key, link or sign-in count as. Nobody gives way to it."""

SHARE = 1 / 3
"""A caller whose views run for more of the time than this is busy."""
ALLOWANCE_SECONDS = 2
"""How far a caller may run ahead of its share before it is busy, so that a burst is not held up."""
LONGEST_REST_SECONDS = 20
LONGEST_STALL_SECONDS = 0.02
"""For each request in line. Any longer wait, as for a lock or another service, is not the caller's doing."""
SHORT_VIEW_SECONDS = 0.01
"""A view that takes less processor time than this ends soon enough for whoever arrives meanwhile."""
STAY_SECONDS = 0.5
"""A caller counts as here for this long after it sends a request, or until that ends."""
PRESENT_SECONDS = 0.02
"""Covers the gap between one request and the next."""
RECENT_SECONDS = 60


@dataclass
class Share:
    """What one caller has used lately, and so when its next view may start."""

    caller: int
    presence: Presence
    size: float = 0.002
    """The processor time of its typical request."""

    def show(self, requests: int, now: float) -> None:
        self._note(requests, self._rested_at(now), now, stays=True)

    def charge(self, requests: int, *, seconds: float, processor_seconds: float, now: float) -> None:
        # A geometric mean by time: neither one slow import nor many trivial requests among large ones move it far.
        self.size *= (processor_seconds / self.size) ** (processor_seconds / (processor_seconds + 1))
        used = min(seconds, 3 * processor_seconds + requests * LONGEST_STALL_SECONDS)
        before = self._rested_at(now)
        due = max(before, now - used - 2 * ALLOWANCE_SECONDS) + used / SHARE
        # What it used while nobody else wanted the server is not held against it for long.
        self._note(requests, min(due, max(before, now + 2 * used / SHARE)), now, stays=requests > 1)

    def delay(self, requests: int, running: int, now: float) -> float:
        """Seconds until another view may start. Infinite if one must end first."""
        if not _is_busy(rested_at := self._rested_at(now), now):
            return 0
        seen = self.presence.last_seen(other_than=self.caller, demand_at_most=requests * self.size / 2, before=now + 1)
        if seen < now - RECENT_SECONDS:
            return 0
        if running:
            return math.inf
        # A long view cannot be interrupted, so its caller rests in case the lighter one comes back.
        expected_until = seen + (PRESENT_SECONDS if self.size < SHORT_VIEW_SECONDS else RECENT_SECONDS)
        return max(0, min(rested_at, expected_until) - now)

    def _rested_at(self, now: float) -> float:
        """When it will have made up for the time that it has used."""
        return min(self.presence.rested_at(self.caller), now + LONGEST_REST_SECONDS)

    def _note(self, requests: int, rested_at: float, now: float, *, stays: bool) -> None:
        demand = requests * self.size if _is_busy(rested_at, now) else 0
        self.presence.note(
            self.caller,
            demand=math.inf if self.caller == STRANGERS else demand,
            rested_at=min(rested_at, now + LONGEST_REST_SECONDS),
            seen_at=now + STAY_SECONDS if stays else now,
        )


def _is_busy(rested_at: float, now: float) -> bool:
    return rested_at > now - ALLOWANCE_SECONDS
