"""Which callers have been here lately, in memory that the processes of one data folder share.

They share the cores and SQLite's write lock too, so a flood in one process must give way to a caller in another.
"""

import mmap
import os
from contextlib import suppress
from pathlib import Path

SLOTS = 32
_BYTES = 4 * SLOTS * 8


class Presence:
    """It takes no lock. An entry that is torn or overwritten misjudges one turn, and the next request mends it."""

    def __init__(self, path: Path) -> None:
        numbers = memoryview(_shared_memory(path)).cast("d")
        self._callers, self._demands, self._seen_at, self._rested_at = (numbers[column::4] for column in range(4))

    def note(self, caller: int, *, demand: float, rested_at: float, seen_at: float) -> None:
        """A newcomer takes the place of whoever has been away longest."""
        callers = self._callers.tolist()
        slot = callers.index(caller) if caller in callers else min(range(SLOTS), key=self._seen_at.__getitem__)
        self._callers[slot], self._demands[slot] = caller, demand
        self._seen_at[slot], self._rested_at[slot] = seen_at, rested_at

    def rested_at(self, caller: int) -> float:
        callers = self._callers.tolist()
        return self._rested_at[callers.index(caller)] if caller in callers else 0

    def last_seen(self, *, other_than: int, demand_at_most: float, before: float) -> float:
        """When such a caller was last here, or 0. `before` leaves out what was noted by a clock since set back."""
        entries = zip(self._callers, self._demands, self._seen_at, strict=True)
        return max(
            (
                at
                for caller, demand, at in entries
                if 0 < at < before and caller != other_than and demand <= demand_at_most
            ),
            default=0,
        )


def _shared_memory(path: Path) -> mmap.mmap:
    with suppress(OSError, ValueError), os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+b", 0) as file:
        file.write(bytes(_BYTES))  # Written out, since a hole in the file would crash a process once the disk is full.
        return mmap.mmap(file.fileno(), _BYTES)
    return mmap.mmap(-1, _BYTES)  # With a full or read-only folder, each process knows only its own callers.
