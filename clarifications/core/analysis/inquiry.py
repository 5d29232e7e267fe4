"""What goes into an analysis, and what comes out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Literal

from ..answers import Answer
from ..findings import Analysis, Result
from ..questions import DependsOn, Question

MAX_ROUNDS = 2

_REPEAT = re.compile(r"__\d+$")
_SHRUG = re.compile(
    r"(?i)\W*(?:(?:i(?: am|['’]m)? )?(?:really |still )?(?:do(?:n['’]?t| not) know|not sure|unsure|dunno)(?: yet)?"
    r"|(?:i have )?no (?:idea|clue)|idk|whatever)?[\s?.!]*"
)


@dataclass(frozen=True)
class Inquiry:
    """A request, and all that has been asked and answered about it. `round` counts the rounds already answered."""

    request: str
    domain: str | None = None
    known: Mapping[str, str] = field(default_factory=dict)
    playbook: str | None = None
    questions: Sequence[Question] = ()
    answers: Mapping[str, Answer] = field(default_factory=dict)
    round: int = 0
    threshold: float = 0.7

    def latest(self, question_id: str) -> Answer | None:
        """The answer to this question when it was last asked."""
        repeats = [question.id for question in self.questions if first_id(question.id) == question_id]
        return self.answers.get(repeats[-1]) if repeats else None

    def with_new_ids(self, questions: Sequence[Question]) -> list[Question]:
        """Rename questions that the session has asked already: a second `where` becomes `where__2`."""
        taken = {question.id for question in self.questions}
        current = {first_id(question.id): question.id for question in self.questions}
        renamed = []
        for question in questions:
            repeats = (f"{question.id[:190]}__{number}" for number in count(2))
            new_id = next(name for name in repeats if name not in taken) if question.id in taken else question.id
            condition = question.depends_on
            if condition:
                parent = current.get(condition.question_id)
                condition = DependsOn(question_id=parent, choice_ids=condition.choice_ids) if parent else None
            is_same = new_id == question.id and condition == question.depends_on
            renamed.append(question if is_same else question.changed(id=new_id, depends_on=condition))
            taken.add(new_id)
            current[question.id] = new_id
        return renamed


@dataclass(frozen=True)
class Assessment:
    """`questions` are new to the session. Those in `detected` are already answered, and are only shown."""

    next: Literal["ask", "complete", "unresolved", "declined"]
    analysis: Analysis
    playbook: str | None = None
    questions: list[Question] = field(default_factory=list)
    detected: dict[str, Answer] = field(default_factory=dict)
    glossary: dict[str, str] = field(default_factory=dict)
    result: Result | None = None
    reason: str | None = None
    model_may_help: bool = False

    @property
    def to_ask(self) -> list[Question]:
        return [question for question in self.questions if question.id not in self.detected]


def first_id(question_id: str) -> str:
    return _REPEAT.sub("", question_id)


def own_words(answer: Answer | None) -> str:
    """What the respondent typed, if anything."""
    return (answer.text or " ".join(pick.details or "" for pick in answer.picks)).strip() if answer else ""


def is_shrug(text: str) -> bool:
    """Whether typed words only say "I don't know"."""
    return len(text) < 60 and any(map(str.isalpha, text.replace("?", "a"))) and bool(_SHRUG.fullmatch(text))
