"""What analysts and admins record, and the facts that are derived from sessions."""

from . import id_lists, releases, replays, trials
from .facts import (
    COHORT_FIELDS,
    Backlog,
    Cohort,
    Counted,
    Involvement,
    Mark,
    QuestionFacts,
    SearchText,
    SessionFacts,
    Sign,
)
from .judgements import Correction, Note, Verdict
from .releases import Release
from .replays import Replay, ReplayedSession
from .search_index import as_array
from .totals import Contribution, Measure, Span, Total
from .trials import Trial

__all__ = [
    "COHORT_FIELDS",
    "Backlog",
    "Cohort",
    "Contribution",
    "Correction",
    "Counted",
    "Involvement",
    "Mark",
    "Measure",
    "Note",
    "QuestionFacts",
    "Release",
    "Replay",
    "ReplayedSession",
    "SearchText",
    "SessionFacts",
    "Sign",
    "Span",
    "Total",
    "Trial",
    "Verdict",
    "as_array",
    "id_lists",
    "releases",
    "replays",
    "trials",
]
