import secrets
import uuid

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from .agents import Agent
from .versions import PlaybookVersion, PromptVersion


class Status(models.TextChoices):
    ANALYSING = "analysing"
    OPEN = "open"
    COMPLETED = "completed"
    DECLINED = "declined"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    UNRESOLVED = "unresolved"


UNFINISHED = [Status.ANALYSING, Status.OPEN]


def new_token() -> str:
    return secrets.token_urlsafe(24)


class SessionQuerySet(models.QuerySet["Session"]):
    def unfinished(self) -> "SessionQuerySet":
        return self.filter(closed_at=None)

    def overdue(self) -> "SessionQuerySet":
        return self.unfinished().filter(expires_at__lte=timezone.now())


class Session(models.Model):
    """One request, its questions and all that was said about them. Only the services change it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    agent = models.ForeignKey(Agent, models.PROTECT, related_name="sessions", db_index=False)
    token = models.CharField(max_length=64, unique=True, default=new_token, editable=False)
    idempotency_key = models.CharField(max_length=255, blank=True)
    fingerprint = models.CharField(max_length=64, blank=True)
    is_sample = models.BooleanField(default=False)

    request = models.TextField()
    context = models.TextField(blank=True)
    glossary = models.JSONField(default=dict, blank=True)
    domain = models.TextField(blank=True)
    known = models.JSONField(default=dict, blank=True)
    ask_back = models.BooleanField(default=False)
    confirm = models.BooleanField(default=False)
    # Protected, since clearing it would open the link to anyone.
    assignee = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="assigned_sessions"
    )
    follows = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="follow_ups")
    metadata = models.JSONField(default=dict, blank=True)

    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN)
    reason = models.TextField(blank=True)
    revision = models.PositiveIntegerField(default=0)
    round = models.PositiveSmallIntegerField(default=0)
    dialogue = models.JSONField(default=dict, blank=True)

    analysis = models.JSONField(null=True, blank=True)
    playbook_version = models.ForeignKey(
        PlaybookVersion, models.PROTECT, null=True, blank=True, related_name="sessions"
    )
    prompt_version = models.ForeignKey(PromptVersion, models.PROTECT, null=True, blank=True, related_name="sessions")
    enhanced_request = models.TextField(blank=True)
    result = models.JSONField(null=True, blank=True)
    outcome_success = models.BooleanField(null=True, blank=True)
    outcome_note = models.TextField(blank=True)

    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(auto_now=True)
    expires_at = models.DateTimeField()
    closed_at = models.DateTimeField(null=True, blank=True)

    objects = SessionQuerySet.as_manager()

    class Meta:
        permissions = [
            ("review_sessions", "Can read, judge and export sessions"),
            ("configure_askback", "Can edit and publish prompts and playbooks, and manage agents"),
        ]
        indexes = [
            models.Index(fields=["agent", "-created_at"], name="session_by_agent"),
            models.Index(fields=["-created_at"], name="session_by_age"),
            models.Index(fields=["expires_at"], condition=Q(closed_at=None), name="session_by_expiry"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["agent", "idempotency_key"], condition=~Q(idempotency_key=""), name="one_session_per_key"
            ),
            models.CheckConstraint(condition=Q(status__in=Status.values), name="session_status_is_known"),
            models.CheckConstraint(
                condition=Q(status__in=UNFINISHED, closed_at=None)
                | ~Q(status__in=UNFINISHED) & Q(closed_at__isnull=False),
                name="session_is_closed_when_final",
            ),
        ]

    def __str__(self) -> str:
        return self.request[:80]

    @property
    def is_final(self) -> bool:
        return self.closed_at is not None

    @property
    def is_overdue(self) -> bool:
        return not self.is_final and self.expires_at <= timezone.now()

    @property
    def answer_path(self) -> str:
        return f"/a/{self.token}"  # Fixed for good, since links are out in the world.

    @property
    def answer_url(self) -> str:
        return settings.BASE_URL + self.answer_path


class Draft(models.Model):
    """What is typed in one part of the form. One row a part, so that two devices do not overwrite each other."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="drafts", db_index=False)
    part = models.CharField(max_length=16)
    fields = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["session", "part"], name="one_draft_per_part")]

    def __str__(self) -> str:
        return self.part
