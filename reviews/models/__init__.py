from . import releases, replays, trials
from .facts import Backlog, Involvement, Mark, QuestionFacts, SearchText, SessionFacts, Sign
from .judgements import Correction, Note, Verdict

__all__ = [
    "Backlog",
    "Correction",
    "Involvement",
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
