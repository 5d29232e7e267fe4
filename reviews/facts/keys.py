"""When two questions, or two things said about one, count as the same."""

import hashlib
import json
import unicodedata

from clarifications.core.analysis.inquiry import first_id
from clarifications.core.questions import Question

from ..history import History

NO_TOPIC = 0
LARGEST_KEY = 2**63 - 1


def key_of(*parts: object) -> int:
    """63 bits: short enough to index, and no table of texts to tidy when a session is deleted."""
    return int.from_bytes(hashlib.blake2b(json.dumps(parts).encode(), digest_size=8).digest()) >> 1


def topic_of(history: History, question: Question) -> int:
    """A playbook's question stays itself when reworded. An agent's IDs, often q1 and q2, say nothing of the kind."""
    if history.playbook:
        return key_of(history.playbook, first_id(question.id), question.question_type)
    return key_of(history.session.agent_id, gist(question.question), question.question_type)


def fold(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def gist(text: str) -> str:
    """ "Redis", "redis " and "Redis." are one text. "C", "C#" and "C++" are three."""
    return fold(text).rstrip(".,;?!。 ")
