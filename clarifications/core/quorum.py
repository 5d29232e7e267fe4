"""When several people's responses settle a session."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

from .answers import Answer, skip
from .kinds import EDIT, REJECT
from .questions import Question
from .validation import is_asked

Ballot = Mapping[str, Answer]
"""One person's valid answers. It is empty if they declined."""


@dataclass(frozen=True)
class QuorumResult:
    answers: dict[str, Answer]
    ballots: list[int]
    """The positions of those that made it."""


def can_be_voted_on(question: Question) -> bool:
    return "selection" in question.kind.answer_fields


def without_editing(question: Question) -> Question:
    """Two people cannot be taken to agree on arguments that only one of them saw."""
    if question.action is None:
        return question
    return question.changed(choices=[choice for choice in question.choices if choice.id != EDIT])


def rejects(question: Question, answer: Answer) -> bool:
    return question.action is not None and any(pick.id == REJECT for pick in answer.picks)


def decide(questions: Sequence[Question], ballots: Sequence[Ballot], needed: int) -> QuorumResult | None:
    if any(_rejecters(question, ballots) for question in questions):
        return _vetoed(questions, ballots, needed)
    agreeing = _largest_camp(questions, ballots)
    return QuorumResult(dict(ballots[agreeing[0]]), agreeing) if len(agreeing) >= needed else None


def is_possible(questions: Sequence[Question], ballots: Sequence[Ballot], needed: int, *, to_come: int) -> bool:
    return len(_largest_camp(questions, ballots)) + to_come >= needed


def _vetoed(questions: Sequence[Question], ballots: Sequence[Ballot], needed: int) -> QuorumResult:
    """The result after a rejection. One reject is enough; every other answer needs its quorum, or is skipped."""
    answers: dict[str, Answer] = {}
    decisive: set[int] = set()
    for question in questions:
        agreeing = _largest_camp([question], ballots)
        is_agreed = len(agreeing) >= needed and is_asked(question, answers)
        backers = _rejecters(question, ballots) or (agreeing if is_agreed else [])
        answers[question.id] = ballots[backers[0]][question.id] if backers else skip(question.id)
        if not answers[question.id].skipped:
            decisive.update(backers)
    return QuorumResult(answers, sorted(decisive))


def _rejecters(question: Question, ballots: Sequence[Ballot]) -> list[int]:
    return [position for position, ballot in enumerate(ballots) if ballot and rejects(question, ballot[question.id])]


def _largest_camp(questions: Sequence[Question], ballots: Sequence[Ballot]) -> list[int]:
    camps = defaultdict(list)
    for position, ballot in enumerate(ballots):
        if ballot:
            camps[tuple(_stance(question, ballot[question.id]) for question in questions)].append(position)
    return max(camps.values(), key=len, default=[])


def _stance(question: Question, answer: Answer) -> Hashable:
    """Details that a choice requires are part of it: two people who say Other have not yet agreed."""
    return tuple(
        (pick.id, (pick.details or "").strip() if question.choices_by_id[pick.id].needs_details else "")
        for pick in answer.picks
    )
