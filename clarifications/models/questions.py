"""Questions as they were asked, and their answers. The suffix tells these from the core's classes."""

from django.db import models
from django.db.models import Q
from django.db.models.functions import Length
from django.db.models.lookups import GreaterThan

from ..core import limits
from .encryption import EncryptedTextField
from .sessions import Session


class QuestionRow(models.Model):
    session = models.ForeignKey(Session, models.CASCADE, related_name="questions", db_index=False)
    key = models.CharField("ID", max_length=limits.ID_CHARACTERS)
    position = models.PositiveSmallIntegerField()
    round = models.PositiveSmallIntegerField()
    question = models.TextField()
    question_type = models.CharField(max_length=16)
    required = models.BooleanField(default=True)
    header = models.TextField(blank=True)
    reason = models.TextField(blank=True)
    min_selections = models.PositiveSmallIntegerField(null=True, blank=True)
    max_selections = models.PositiveSmallIntegerField(null=True, blank=True)
    format = models.CharField(max_length=16, blank=True)
    depends_on = models.JSONField(null=True, blank=True)
    high_stakes = models.BooleanField(default=False)
    # Text, because PostgreSQL's JSON would reorder a schema's fields and an action's arguments.
    extras = models.TextField(blank=True, help_text="As JSON, the fields that have no column.")

    class Meta:
        verbose_name = "question"
        db_table = "clarifications_question"
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["session", "key"], name="question_id_is_unique"),
            models.UniqueConstraint(fields=["session", "position"], name="question_position_is_unique"),
        ]

    def __str__(self) -> str:
        return self.question


class ChoiceRow(models.Model):
    question = models.ForeignKey(QuestionRow, models.CASCADE, related_name="choices", db_index=False)
    key = models.CharField("ID", max_length=limits.ID_CHARACTERS)
    position = models.PositiveSmallIntegerField()
    label = models.TextField()
    description = models.TextField(blank=True)
    requires_details = models.BooleanField(default=False)
    details_prompt = models.TextField(blank=True)
    is_other = models.BooleanField(default=False)
    recommended = models.BooleanField(default=False)
    exclusive = models.BooleanField(default=False)
    aliases = models.JSONField(default=list, blank=True)
    value = models.JSONField(null=True, blank=True)
    preview = models.TextField(blank=True)

    class Meta:
        verbose_name = "choice"
        db_table = "clarifications_choice"
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["question", "key"], name="choice_id_is_unique")]

    def __str__(self) -> str:
        return self.label


class AnswerRow(models.Model):
    question = models.OneToOneField(QuestionRow, models.CASCADE, primary_key=True, related_name="answer")
    text = models.TextField(blank=True)
    extras = models.TextField(
        blank=True, help_text="As JSON, the whole answer, if its text and selections are not all of it."
    )
    secret = EncryptedTextField(blank=True, help_text="As JSON, the whole answer, if the other columns mask a secret.")
    skipped = models.BooleanField(default=False)
    detected = models.BooleanField(default=False, help_text="Found in the request, not given by the respondent.")

    class Meta:
        verbose_name = "answer"
        db_table = "clarifications_answer"
        constraints = [models.CheckConstraint(condition=Q(skipped=False) | Q(text=""), name="skipped_answer_is_empty")]
        indexes = [
            models.Index(fields=["question"], condition=Q(GreaterThan(Length("secret"), 0)), name="answer_with_secret")
        ]

    def __str__(self) -> str:
        return f"Answer to question {self.question_id}"


class SelectionRow(models.Model):
    answer = models.ForeignKey(AnswerRow, models.CASCADE, related_name="selections")
    choice = models.OneToOneField(ChoiceRow, models.RESTRICT, primary_key=True, related_name="selection")
    details = models.TextField(blank=True)

    class Meta:
        verbose_name = "selection"
        db_table = "clarifications_selection"

    def __str__(self) -> str:
        return f"Selection of choice {self.choice_id}"
