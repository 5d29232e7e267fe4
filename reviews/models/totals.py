"""The sums that the insights read, so that their time depends on the days and questions and not on the sessions."""

from django.db import models
from django.db.models import Q

from .facts import Counted, SessionFacts


class Measure(models.TextChoices):
    """What a total counts. So does each `Sign`, by its marks' topic and key."""

    TREND = "trend", "A figure of whole sessions that is drawn over time, by its name"
    FIGURE = "figure", "Any other figure of whole sessions, by its name"
    ASKED = "asked", "Askings, by topic and type"
    ANSWERED = "answered", "Those that were answered"
    TROUBLED = "troubled", "Those that went badly"
    REASON = "reason", "Sessions in which a question went badly, by topic and sign"


class Span(models.IntegerChoices):
    DAY = 0
    MONTH = 1, "The month that starts on the day"
    EVER = 2, "All days and all cohorts, both given as 0"


class Total(Counted):
    """The sum of all contributions. A total that falls to 0 is deleted."""

    pk = models.CompositePrimaryKey("measure", "span", "day", "cohort", "topic", "key")
    measure = models.CharField(max_length=12)
    span = models.PositiveSmallIntegerField(choices=Span)
    topic = models.BigIntegerField()
    key = models.BigIntegerField()
    count = models.IntegerField()

    class Meta:
        indexes = [
            models.Index(fields=["measure", "topic", "span", "day", "key", "cohort", "count"], name="totals_by_topic"),
            models.Index(
                fields=["measure", "span", "day", "cohort", "topic", "key", "count"],
                condition=Q(measure__in=["asked", "troubled", "other", "asked_back"]),
                name="totals_to_rank",
            ),
            models.Index(fields=["measure", "count", "topic", "key"], condition=Q(span=2), name="totals_by_size"),
            models.Index(fields=["count"], condition=Q(count=0), name="totals_at_zero"),
        ]

    def __str__(self) -> str:
        return f"{self.measure}: {self.count}"


class Contribution(Counted):
    """What one session has added to the totals. It holds no text, and outlives its session until it is subtracted."""

    facts = models.OneToOneField(SessionFacts, models.SET_NULL, null=True, related_name="+")
    counts = models.TextField(help_text="As JSON, a list of measure, topic, key and count.")

    def __str__(self) -> str:
        return str(self.facts_id)
