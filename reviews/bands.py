"""The ranges that a histogram draws and that its links filter by."""

from dataclasses import dataclass

from django.db.models import Q

MINUTE, HOUR, DAY = 60, 3600, 86400


@dataclass(frozen=True)
class Band:
    label: str
    start: int
    stop: int | None = None

    def of(self, field: str) -> Q:
        return Q(**{f"{field}__gte": self.start}) & (Q(**{f"{field}__lt": self.stop}) if self.stop else Q())

    def holds(self, value: int | None) -> bool:
        return value is not None and self.start <= value and (self.stop is None or value < self.stop)


QUICK = Band("Done in 5 minutes", 0, 5 * MINUTE)

BANDS = {
    "seconds": [
        Band("Under a minute", 0, MINUTE),
        Band("1 to 5 minutes", MINUTE, 5 * MINUTE),
        Band("5 to 60 minutes", 5 * MINUTE, HOUR),
        Band("1 to 24 hours", HOUR, DAY),
        Band("A day or more", DAY),
    ],
    "rounds": [
        Band("No questions needed", 0, 1),
        Band("1 round", 1, 2),
        Band("2 rounds", 2, 3),
        Band("3 or more rounds", 3),
    ],
    "interactions": [
        Band("No interaction", 0, 1),
        Band("1 interaction", 1, 2),
        Band("2 or 3 interactions", 2, 4),
        Band("4 to 6 interactions", 4, 7),
        Band("7 or more interactions", 7),
    ],
}
