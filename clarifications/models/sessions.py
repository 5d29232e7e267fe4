import secrets
import uuid
from datetime import timedelta
from typing import Any

from django.apps import apps
from django.conf import settings
from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils import timezone

from accounts.models import Absence, Membership

from .agents import Agent, Visitor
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
WITH_TIMERS = Q(closed_at=None) & (Q(remind_at__isnull=False) | Q(escalate_at__isnull=False))
WITH_ASSIGNEES = ~Q(assignees=[])
STAND_IN_LOOKS_BACK = timedelta(days=1)
"""A stand-in sees how a session has just ended, and not the whole past of the person who is away."""


def new_token() -> str:
    return secrets.token_urlsafe(24)


class SessionQuerySet(models.QuerySet["Session"]):
    def unfinished(self) -> "SessionQuerySet":
        return self.filter(closed_at=None)

    def overdue(self) -> "SessionQuerySet":
        return self.unfinished().filter(expires_at__lte=timezone.now())

    def visible_to(self, user: Visitor) -> "SessionQuerySet":
        """What an analyst or admin may review. It does not ask for the role."""
        return self.filter(agent__in=Agent.objects.visible_to(user))

    def assigned_to(self, user: Visitor) -> "SessionQuerySet":
        """The user's inbox: what is theirs by name, through a team or as a stand-in, as things are now."""
        if not user.is_active:
            return self.none()
        absent = list(Absence.objects.current().filter(stand_in=user.pk).values_list("user", flat=True))
        held = _held_by([user.pk])
        if absent:
            recent = Q(session__closed_at=None) | Q(session__closed_at__gt=timezone.now() - STAND_IN_LOOKS_BACK)
            held |= _held_by(absent) & recent
        assignments = apps.get_model("clarifications.Assignment").objects
        return self.filter(WITH_ASSIGNEES, pk__in=assignments.filter(held, is_current=True).values("session"))

    def awaiting(self, user: Visitor) -> "SessionQuerySet":
        """Those in the inbox that still need this person."""
        return self.assigned_to(user).unfinished().exclude(has_response_of(user))


def has_response_of(user: Visitor) -> Exists:
    """In the session's current round."""
    responses = apps.get_model("clarifications.Response").objects
    return Exists(responses.filter(Q(user=user.pk) | Q(seat=user.pk), session=OuterRef("pk"), round=OuterRef("round")))


def _held_by(users: list[Any]) -> Q:
    """The teams are read first. Only with their IDs can the database tell a full inbox from an empty one."""
    teams = list(Membership.objects.filter(user__in=users).values_list("team", flat=True))
    return Q(user__in=users) | Q(team__in=teams)


class Session(models.Model):
    """One request, its questions and all that was said about them. Only the services change it."""

    ALL = 0
    """As a quorum."""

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
    assignee = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="assigned_sessions"
    )
    follows = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="follow_ups")
    metadata = models.JSONField(default=dict, blank=True)
    locale = models.CharField(max_length=64, blank=True, help_text="A language tag. Without one, the browser decides.")

    assignees = models.JSONField(default=list, blank=True, help_text="As they were named. Access goes by assignments.")
    needs_sign_in = models.BooleanField(default=False, help_text="The link admits only assignees.")
    signed_in = models.BooleanField(default=False, help_text="Nor can the agent's key respond.")
    quorum = models.PositiveIntegerField(default=1, help_text="0 stands for all.")
    remind_after = models.PositiveIntegerField(null=True, blank=True)
    remind_at = models.DateTimeField(null=True, blank=True, help_text="Cleared once the reminder has gone out.")
    escalate = models.JSONField(null=True, blank=True)
    escalate_at = models.DateTimeField(null=True, blank=True, help_text="Cleared once it has been escalated.")
    on_expiry = models.JSONField(null=True, blank=True)
    fallback = models.TextField(blank=True, help_text="As JSON, the validated answers of on_expiry.")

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
            models.Index(fields=["remind_at", "escalate_at"], condition=WITH_TIMERS, name="session_with_timers"),
            models.Index(
                fields=["closed_at"], condition=Q(closed_at__isnull=False) & WITH_ASSIGNEES, name="session_left_inbox"
            ),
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
    def has_quorum(self) -> bool:
        """Whether responses are counted, rather than the first one winning."""
        return self.quorum != 1

    def is_assigned_to(self, user: Visitor) -> bool:
        return bool(self.assignees) and Session.objects.filter(pk=self.pk).assigned_to(user).exists()

    def admits(self, user: Visitor) -> bool:
        """Whether this visitor may use the link."""
        return not self.needs_sign_in or self.is_assigned_to(user)

    def draft_owner(self, user: Visitor | None) -> str:
        """Each assignee has drafts of their own. Those who hold an unassigned link share theirs."""
        return str(user.pk) if self.assignees and user and user.is_authenticated else ""

    @property
    def answer_path(self) -> str:
        """For a link on the page being drawn. Inside a frame it leads to the framed page."""
        return reverse("answer", args=[self.token])

    @property
    def answer_url(self) -> str:
        return f"{settings.BASE_URL}/a/{self.token}"  # Fixed for good, since links are out in the world.


class Draft(models.Model):
    """What is typed in one part of the form. One row a part, so that two devices do not overwrite each other."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="drafts", db_index=False)
    owner = models.CharField(max_length=20, blank=True, help_text="See `Session.draft_owner`.")
    part = models.CharField(max_length=16)
    fields = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["session", "owner", "part"], name="one_draft_per_part")]

    def __str__(self) -> str:
        return self.part
