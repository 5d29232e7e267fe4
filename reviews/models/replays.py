"""A draft run over reviewed sessions, to see what publishing it would change."""

from django.db import models

from clarifications.models import Session

from .releases import AboutAVersion


class Replay(AboutAVersion):
    baseline = models.PositiveIntegerField(null=True, blank=True, help_text="The number of the published version.")

    def __str__(self) -> str:
        return f"Replay of version {self.version.number}"


class ReplayedSession(models.Model):
    class Comparison(models.TextChoices):
        PENDING = "pending"
        SAME = "same"
        CHANGED = "changed"
        FAILED = "failed"

    replay = models.ForeignKey(Replay, models.CASCADE, related_name="items")
    session = models.ForeignKey(Session, models.CASCADE, related_name="+")
    outcome = models.CharField(max_length=8, choices=Comparison, default=Comparison.PENDING)
    before = models.TextField(blank=True)
    after = models.TextField(blank=True, help_text="How it goes under the draft, or else why that is unknown.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.get_outcome_display()
