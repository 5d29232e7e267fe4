"""What analysts say about a session. It is kept beside the session and changes nothing in it."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from clarifications.core import limits
from clarifications.models import Event, Session


class Judgement(models.Model):
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        ordering = ["created_at", "id"]

    @property
    def author_name(self) -> str:
        return self.author.get_username() if self.author else "A deleted user"


class Verdict(Judgement):
    """One for each analyst and session. Judging again replaces it."""

    class Kind(models.TextChoices):
        GOOD = "good"
        NEEDLESS_QUESTION = "needless_question", "Needless question"
        MISSED_QUESTION = "missed_question", "Missed question"
        WRONGLY_RESOLVED = "wrongly_resolved", "Wrongly resolved"

    session = models.ForeignKey(Session, models.CASCADE, related_name="verdicts", db_index=False)
    kind = models.CharField(max_length=24, choices=Kind)
    question_id = models.CharField(max_length=limits.ID_CHARACTERS, blank=True, help_text="The question at fault.")

    class Meta(Judgement.Meta):
        constraints = [models.UniqueConstraint(fields=["session", "author"], name="one_verdict_per_analyst")]

    def __str__(self) -> str:
        return self.get_kind_display()


class Note(Judgement):
    session = models.ForeignKey(Session, models.CASCADE, related_name="notes")
    text = models.TextField()

    def __str__(self) -> str:
        return self.text[:80]


class Correction(Judgement):
    """What a question's answer should have been. The latest for a question stands."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="corrections")
    question_id = models.CharField(max_length=limits.ID_CHARACTERS)
    answer = models.JSONField()
    reply = models.ForeignKey(
        Event, models.CASCADE, null=True, blank=True, related_name="+", help_text="The reply that was misread."
    )

    def __str__(self) -> str:
        return f"Correction of {self.question_id}"
