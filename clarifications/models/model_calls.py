"""Calls to the language model."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from .sessions import Session
from .versions import PromptVersion


class Failure(models.TextChoices):
    TIMEOUT = "timeout", "The model took too long"
    RATE_LIMITED = "rate_limited", "The model's provider is limiting requests"
    MALFORMED = "malformed", "The model's output was not valid"
    UNAVAILABLE = "unavailable", "The model could not be reached"
    MISCONFIGURED = "misconfigured", "The model is not set up properly"


class ModelCall(models.Model):
    """What one call cost and gave. The rows are also the cache, so erasing a session erases what it cached."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="model_calls")
    purpose = models.CharField(max_length=16, help_text="The prompt's slug.")
    prompt_version = models.ForeignKey(PromptVersion, models.PROTECT, related_name="calls")
    model = models.TextField()
    cache_key = models.CharField(max_length=64)
    output = models.JSONField(null=True, blank=True)
    failure = models.CharField(max_length=16, choices=Failure, blank=True)
    detail = models.TextField(blank=True)
    cached = models.BooleanField(default=False)
    latency_ms = models.PositiveIntegerField(default=0)
    input_tokens = models.PositiveIntegerField(default=0)
    output_tokens = models.PositiveIntegerField(default=0)
    retries = models.PositiveSmallIntegerField(default=0)
    repairs = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["cache_key"], name="model_call_by_cache_key")]
        constraints = [
            models.CheckConstraint(
                condition=Q(failure="", output__isnull=False) | ~Q(failure="") & Q(output__isnull=True),
                name="model_call_has_output_or_failure",
            )
        ]

    def __str__(self) -> str:
        return f"{self.purpose} with {self.model}"
