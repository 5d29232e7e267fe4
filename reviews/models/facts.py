"""Narrow, indexed rows that the list and the insights read in place of the history. All can be rebuilt from it."""

from django.conf import settings
from django.db import models

from clarifications.models import Agent, PlaybookVersion, PromptVersion, QuestionRow, Session, Status

from .search_index import TokensField

COHORT_FIELDS = ("agent", "status", "playbook", "playbook_version", "prompt_version", "ambiguity")


class Backlog(models.Model):
    """A session changed, so its facts are due to be worked out again."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return str(self.session_id)


class Cohort(models.Model):
    """Sessions that no filter but the date tells apart. Its ID is worked out from its fields."""

    id = models.BigIntegerField(primary_key=True)
    agent = models.ForeignKey(Agent, models.CASCADE, related_name="+")
    status = models.CharField(max_length=16, choices=Status)
    playbook = models.CharField(max_length=200, blank=True)
    playbook_version = models.ForeignKey(PlaybookVersion, models.CASCADE, null=True, related_name="+")
    prompt_version = models.ForeignKey(PromptVersion, models.CASCADE, null=True, related_name="+")
    ambiguity = models.CharField(max_length=24, blank=True)

    def __str__(self) -> str:
        return str(self.pk)


class Counted(models.Model):
    """Every counted row carries these, and its indexes too, so that the insights filter it without a join."""

    day = models.PositiveIntegerField(help_text="The ordinal of the local date on which the session began.")
    cohort = models.BigIntegerField(help_text="Shared by sessions that no filter but the date tells apart.")

    class Meta:
        abstract = True


class SessionFacts(Counted):
    class Review(models.TextChoices):
        UNREVIEWED = "unreviewed"
        GOOD = "good"
        FLAGGED = "flagged"

    session = models.OneToOneField(Session, models.CASCADE, related_name="facts")
    created_at = models.DateTimeField()
    agent = models.ForeignKey(Agent, models.CASCADE, related_name="+", db_index=False)
    status = models.CharField(max_length=16, choices=Status)
    playbook = models.CharField(max_length=200, blank=True)
    playbook_version = models.ForeignKey(PlaybookVersion, models.CASCADE, null=True, related_name="+", db_index=False)
    prompt_version = models.ForeignKey(PromptVersion, models.CASCADE, null=True, related_name="+", db_index=False)
    ambiguity = models.CharField(max_length=24, blank=True)
    review = models.CharField(max_length=12, choices=Review)
    outcome = models.BooleanField(null=True)
    seconds = models.PositiveIntegerField(null=True, help_text="From the first question to completion.")
    rounds = models.PositiveSmallIntegerField()
    interactions = models.PositiveIntegerField(help_text="Replies and submitted forms.")
    retries = models.PositiveIntegerField()
    counter_questions = models.PositiveIntegerField()
    answered = models.PositiveIntegerField()
    skipped = models.PositiveIntegerField()
    detailed = models.PositiveIntegerField(db_default=0, help_text="Answers with a choice that needs details.")
    details_required = models.PositiveIntegerField()
    details_completed = models.PositiveIntegerField()

    class Meta:
        verbose_name_plural = "session facts"
        # Each filter reads its newest page straight off an index, however rare its value.
        indexes = [
            models.Index(fields=["created_at", "id", "cohort"], name="facts_by_age"),
            models.Index(fields=["review", "created_at", "id", "cohort"], name="facts_by_review"),
            *(
                models.Index(fields=[name, "created_at", "id"], name=f"facts_by_{name}")
                for name in (*COHORT_FIELDS, "cohort", "outcome")
            ),
            models.Index(fields=["seconds", "day", "cohort"], name="facts_by_seconds"),
            models.Index(fields=["rounds"], name="facts_by_rounds"),
            models.Index(fields=["interactions"], name="facts_by_interactions"),
        ]

    def __str__(self) -> str:
        return str(self.session_id)


class SearchText(models.Model):
    """A session's words, folded. Apart from the other facts, so that counting never reads them."""

    facts = models.OneToOneField(SessionFacts, models.CASCADE, primary_key=True, related_name="search")
    text = models.TextField()
    tokens = TokensField(default="{}")

    def __str__(self) -> str:
        return self.text[:80]


class Involvement(models.Model):
    """A session in a user's own queue. It repeats the session's date, so that the queue pages off one index."""

    facts = models.ForeignKey(SessionFacts, models.CASCADE, related_name="involvements")
    # No constraint: facts are derived outside a transaction, and the user may be deleted meanwhile.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False, db_constraint=False
    )
    created_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "created_at", "facts"], name="involvements_by_age")]

    def __str__(self) -> str:
        return f"{self.user_id} in {self.facts_id}"


class QuestionFacts(Counted):
    """One asking of a question. Askings of the same question, in any session, share a topic."""

    facts = models.ForeignKey(SessionFacts, models.CASCADE, related_name="questions")
    row = models.OneToOneField(QuestionRow, models.CASCADE, primary_key=True, related_name="+")
    topic = models.BigIntegerField()
    question_type = models.CharField(max_length=16)
    # Counts of 0 or 1, since both databases sum those and only one sums booleans.
    answered = models.PositiveSmallIntegerField()
    troubled = models.PositiveSmallIntegerField()
    selections = models.PositiveSmallIntegerField()

    class Meta:
        verbose_name_plural = "question facts"
        indexes = [
            models.Index(
                fields=["topic", "day", "row", "cohort", "answered", "troubled", "facts"], name="askings_by_topic"
            ),
            models.Index(fields=["question_type", "day", "cohort", "answered", "facts"], name="askings_by_type"),
        ]

    def __str__(self) -> str:
        return str(self.row_id)


class Sign(models.TextChoices):
    """What a mark records. Each label completes "Sessions with…"."""

    PICKED = "picked", "the choice"
    OTHER = "other", "an Other text"
    SKIPPED = "skipped", "a skipped question"
    DECLINED = "declined", "a question declined"
    RETRY = "retry", "a retry"
    UNSURE = "unsure", "an “I don’t know”"
    ASKED_BACK = "asked_back", "a counter-question"
    CHANGED = "changed", "a changed answer"
    DETAILS = "details", "details required"
    DETAILED = "detailed", "an answer that needed details"
    RECOVERED = "recovered", "a reply resolved"
    FLAGGED = "flagged", "a question flagged"
    CORRECTED = "corrected", "a correction"
    VERDICT = "verdict", "a verdict"
    MODEL = "model", "a model call"
    MODEL_FAILURE = "failure", "a model failure"
    SOURCE = "source", "an analysis"


class Mark(Counted):
    """Something countable that happened in a session. Marks of one sign that mean the same share a key."""

    facts = models.ForeignKey(SessionFacts, models.CASCADE, related_name="marks")
    sign = models.CharField(max_length=12, choices=Sign)
    topic = models.BigIntegerField(help_text="That of the question concerned, or 0.")
    key = models.BigIntegerField()
    value = models.TextField(blank=True, help_text="A choice ID, a code, or what was typed.")
    label = models.TextField(blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["sign", "topic", "key", "day", "cohort", "facts", "id"], name="marks_by_sign"),
            models.Index(fields=["sign", "key", "day", "cohort", "id"], name="marks_by_key"),
            models.Index(fields=["sign", "day", "topic", "cohort", "facts"], name="marks_by_day"),
        ]

    def __str__(self) -> str:
        return f"{self.sign}: {self.value[:80]}"
