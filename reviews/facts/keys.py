"""When two questions, or two things said about one, count as the same."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from django.utils import timezone

from clarifications.core.analysis import first_id
from clarifications.core.questions import Choice, Question

from ..display import fold
from ..history import History
from ..models import SessionFacts

NO_TOPIC = 0
LARGEST_KEY = 2**63 - 1


def key_of(*parts: object) -> int:
    """63 bits: short enough to index, and no table of texts to tidy when a session is deleted."""
    return int.from_bytes(hashlib.blake2b(json.dumps(parts).encode(), digest_size=8).digest()) >> 1


def cohort_of(facts: SessionFacts) -> int:
    """The playbook goes with its version."""
    return key_of(facts.agent_id, facts.status, facts.playbook_version_id, facts.prompt_version_id, facts.ambiguity)


def day_of(moment: datetime) -> int:
    return moment.astimezone(timezone.get_default_timezone()).toordinal()


def midnight(day: int) -> datetime:
    """The one that begins the day."""
    return datetime.fromordinal(day).replace(tzinfo=timezone.get_default_timezone())


def topic_of(history: History, question: Question) -> int:
    """A playbook's question stays itself when reworded. An agent's IDs, often q1 and q2, say nothing of the kind."""
    if history.playbook:
        return key_of(history.playbook, first_id(question.id), question.question_type)
    return key_of(history.session.agent_id, gist(question.question), question.question_type)


def choice_keys(choices: Sequence[Choice], *, from_playbook: bool) -> dict[str, int]:
    """By ID. A playbook keeps an ID when the label changes; any other choice is known by its label."""
    labels = Counter(gist(choice.label) for choice in choices)
    wordings = Counter((choice.label, choice.description) for choice in choices)

    def key(choice: Choice) -> int:
        if from_playbook and not is_positional(choice.id):
            return key_of(choice.id)
        if labels[label := gist(choice.label)] == 1:
            return key_of("label", label)
        wording = choice.label, choice.description
        return key_of(*wording, wordings[wording] > 1 and choice.id)

    return {choice.id: key(choice) for choice in choices}


def is_positional(choice_id: str) -> bool:
    """As generated IDs are: c1 is whatever came first."""
    return bool(re.fullmatch(r"c\d+", choice_id))


def gist(text: str) -> str:
    """ "Redis", "redis " and "Redis." are one text. "C", "C#" and "C++" are three."""
    return fold(text).rstrip(".,;?!。 ")
