"""The clear text of secret answers, which only the agent is given, and only for a day after the session closes."""

import json
from datetime import timedelta

from django.db.models.functions import Length
from django.utils import timezone

from ..core import limits
from ..core.answers import Answer
from ..models import AnswerRow
from .snapshots import Snapshot

KEPT_FOR = timedelta(seconds=limits.SECRET_SECONDS)


def in_clear(snapshot: Snapshot) -> dict[str, Answer]:
    """The answers, with their secrets if those are still kept. Most sessions need no query."""
    closed_at = snapshot.session.closed_at
    rows = [snapshot.question_rows[question_id] for question_id in snapshot.with_secrets]
    if not rows or (closed_at and closed_at + KEPT_FOR <= timezone.now()):
        return snapshot.answers
    stored = AnswerRow.objects.filter(pk__in=rows).values_list("secret", flat=True)
    whole = [Answer.model_validate(json.loads(each)) for each in stored if each]
    return snapshot.answers | {answer.question_id: answer for answer in whole}


def erase_old_secrets() -> int:
    holding = AnswerRow.objects.alias(length=Length("secret")).filter(length__gt=0)
    # Check before updating: on SQLite even an update of no rows takes the write lock.
    due = holding.filter(question__session__closed_at__lte=timezone.now() - KEPT_FOR)
    return due.update(secret="") if due.exists() else 0
