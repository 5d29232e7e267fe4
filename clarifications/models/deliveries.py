"""Where webhooks and notifications go, and what was sent there."""

import uuid
from datetime import timedelta

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from .agents import Agent
from .encryption import EncryptedTextField, Unreadable
from .sessions import Session

STUCK_AFTER = timedelta(minutes=2)


class Destination(models.Model):
    """One table for all kinds, so that a change to a session costs one query when none is set up."""

    WEBHOOK, EMAIL = "webhook", "email"

    agent = models.ForeignKey(Agent, models.CASCADE, null=True, blank=True, related_name="destinations")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="destinations"
    )
    kind = models.CharField(max_length=16, help_text="Its key in the registry of channels.")
    address = EncryptedTextField()
    label = EncryptedTextField(help_text="The address without its credentials.")
    secret = EncryptedTextField(blank=True, help_text="Signs a webhook.")
    from_account = models.BooleanField(db_default=False, default=False, help_text="Follows its user's email address.")
    event_types = models.JSONField(default=list, blank=True, help_text="What a webhook subscribes to.")
    paused_reason = models.TextField(blank=True, help_text="Blank while it is in use.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.CheckConstraint(
                condition=Q(agent__isnull=False, user=None) | Q(agent=None, user__isnull=False) & ~Q(kind="webhook"),
                name="destination_has_one_owner",
            ),
            models.UniqueConstraint(fields=["user"], condition=Q(from_account=True), name="one_account_address"),
        ]

    def __str__(self) -> str:
        return self.label if self.is_readable else "An address that cannot be decrypted"

    @property
    def is_readable(self) -> bool:
        return not isinstance(self.address, Unreadable)

    @property
    def is_webhook(self) -> bool:
        return self.kind == self.WEBHOOK


class Disclosure(models.Model):
    """An admin's leave to show an agent's questions in email and Slack. Without one, those carry only the link."""

    agent = models.OneToOneField(Agent, models.CASCADE, primary_key=True, related_name="disclosure")

    def __str__(self) -> str:
        return f"{self.agent} shows its questions"


def shows_questions(agent_id: int) -> bool:
    return Disclosure.objects.filter(agent=agent_id).exists()


class Delivery(models.Model):
    """One message to one destination, with its attempts. It holds session content, so it goes with its session."""

    class State(models.TextChoices):
        PENDING = "pending"
        DELIVERED = "delivered"
        FAILED = "failed"
        SKIPPED = "skipped", "Not sent"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # With a constraint, removing a destination could roll back an answer that is being saved at that moment.
    destination = models.ForeignKey(Destination, models.CASCADE, related_name="deliveries", db_constraint=False)
    session = models.ForeignKey(Session, models.CASCADE, null=True, blank=True, related_name="deliveries")
    event_type = models.CharField(max_length=40)
    payload = models.TextField()
    state = models.CharField(max_length=16, choices=State, default=State.PENDING)
    turn = models.PositiveIntegerField(default=0, help_text="Only the job that carries this number may send.")
    failures = models.PositiveSmallIntegerField(default=0, help_text="Since it was queued or last redelivered.")
    attempts = models.JSONField(default=list, blank=True)
    due_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "deliveries"
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.message_id

    @property
    def message_id(self) -> str:
        return f"msg_{self.id.hex}"

    @property
    def is_sending(self) -> bool:
        return self.due_at is not None and timedelta(0) <= timezone.now() - self.due_at < STUCK_AFTER


class SlackPost(models.Model):
    """A message in Slack that stands for a session, and is kept up to date."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="slack_posts")
    destination = models.ForeignKey(Destination, models.CASCADE, related_name="slack_posts")
    channel = models.CharField(max_length=32)
    ts = models.CharField(max_length=32, help_text="Slack's name for the message within its channel.")
    why = models.TextField(blank=True, help_text="Of a reminder, a hand-over or an escalation.")
    round = models.PositiveSmallIntegerField(default=0, help_text="Whose questions it shows whole, or 0.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["channel", "ts"], name="one_post_per_message")]

    def __str__(self) -> str:
        return f"{self.channel}/{self.ts}"


class SlackInput(models.Model):
    """A tap, a form or a reply, stored before Slack is told that it arrived."""

    key = models.CharField(primary_key=True, max_length=100, help_text="The same when Slack sends it again.")
    post = models.ForeignKey(SlackPost, models.CASCADE, related_name="inputs")
    member = models.CharField(max_length=32, help_text="The Slack user's ID.")
    round = models.PositiveSmallIntegerField(help_text="Whose questions they were shown.")
    is_reply = models.BooleanField(default=False)
    content = models.TextField(help_text="A reply, or a submission as JSON. Erased when it is taken up.")
    is_done = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.key
