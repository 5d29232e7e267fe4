from . import releases, replays, trials
from .facts import Backlog, Mark, QuestionFacts, SearchText, SessionFacts, Sign
from .judgements import Correction, Note, Verdict

__all__ = [
    "Backlog",
    "Correction",
    "Mark",
    "Note",
    "QuestionFacts",
    "SearchText",
    "SessionFacts",
    "Sign",
    "Verdict",
    "releases",
    "replays",
    "trials",
]
