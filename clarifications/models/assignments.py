"""Whom a session is for, and what each of them said."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Team

from .sessions import Session


class Assignment(models.Model):
    """A person or a team. Who is in the team is looked up at each use, never copied."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="assignments")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="assignments"
    )
    team = models.ForeignKey(Team, models.CASCADE, null=True, blank=True, related_name="assignments")
    is_current = models.BooleanField(default=True, help_text="False once the session has been handed to others.")

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(user=None, team__isnull=False) | Q(team=None, user__isnull=False),
                name="assignment_has_one_holder",
            )
        ]

    def __str__(self) -> str:
        return str(self.user or self.team)


class Response(models.Model):
    """One respondent's submission or refusal. Their name is copied, so that it outlasts the account."""

    class Kind(models.TextChoices):
        USER = "user"
        LINK = "link"
        AGENT = "agent"

    session = models.ForeignKey(Session, models.CASCADE, related_name="responses", db_index=False)
    round = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=8, choices=Kind)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="responses")
    username = models.CharField(max_length=150, blank=True)
    email = models.CharField(max_length=254, blank=True)
    seat = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The assignee whom it counts for: the user, or whoever they stood in for.",
    )
    on_behalf_of = models.CharField(max_length=150, blank=True, help_text="The seat's username, if it is another's.")
    channel = models.CharField(max_length=16)
    answers = models.TextField(default="[]", help_text="As JSON, with secrets masked.")
    declined = models.BooleanField(default=False)
    reason = models.TextField(blank=True)
    decisive = models.BooleanField(default=False, help_text="It is one of those that settled its round.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        constraints = [
            # Someone may decline while their answers are being analysed.
            models.UniqueConstraint(fields=["session", "round", "user", "declined"], name="one_response_per_person")
        ]

    def __str__(self) -> str:
        return self.username or self.kind
