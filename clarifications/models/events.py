from django.db import models
from django.utils import timezone

from .sessions import Session


class Event(models.Model):
    """One entry in a session's history. A database trigger refuses to update it."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="events")
    revision = models.PositiveIntegerField()
    kind = models.CharField(max_length=32)
    actor = models.CharField(max_length=16)
    actor_name = models.CharField(max_length=150, blank=True)
    channel = models.CharField(max_length=16)
    data = models.JSONField(default=dict, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.kind
