"""What analysts and admins record, and the facts that are derived from sessions."""

from . import releases, replays, trials
from .facts import SUMMED, Backlog, Involvement, Mark, QuestionFacts, SearchText, SessionFacts, Sign
from .judgements import Correction, Note, Verdict
from .releases import Release
from .replays import Replay, ReplayedSession
from .trials import Trial

__all__ = [
    "SUMMED",
    "Backlog",
    "Correction",
    "Involvement",
    "Mark",
    "Note",
    "QuestionFacts",
    "Release",
    "Replay",
    "ReplayedSession",
    "SearchText",
    "SessionFacts",
    "Sign",
    "Trial",
    "Verdict",
    "releases",
    "replays",
    "trials",
]
