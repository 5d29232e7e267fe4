"""From one session's history to its fact rows. Nothing here touches the database."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from clarifications.core.questions import Question
from clarifications.core.validation import is_asked
from clarifications.models import Status

from ..history import History
from ..models import Involvement, Mark, QuestionFacts, SearchText, SessionFacts, Sign, Verdict, as_array
from ..search import searched_text
from ..search_tokens import tokens_of
from .counts import Counts, counts_of
from .keys import NO_TOPIC, cohort_of, day_of, topic_of
from .sightings import DETAILS_COMPLETED, TROUBLE, Sighting, sightings_in


@dataclass(frozen=True)
class Derived:
    facts: SessionFacts
    askings: list[QuestionFacts]
    marks: list[Mark]
    involvements: list[Involvement]
    search: SearchText
    counts: Counts


def derive(history: History) -> Derived:
    seen = list(sightings_in(history))
    topics: dict[str | None, int] = {each.id: topic_of(history, each) for each in history.snapshot.questions}
    facts = _session_facts(history, seen)
    facts.cohort = cohort_of(facts)
    troubled = {each.question_id for each in seen if each.sign in TROUBLE}
    askings = [
        _asking(history, question, facts, topic=topics[question.id], troubled=question.id in troubled)
        for question in _put_to_the_respondent(history, seen)
    ]
    facts.answered = sum(asking.answered for asking in askings)
    marks = [
        Mark(
            facts=facts,
            day=facts.day,
            cohort=facts.cohort,
            sign=each.sign,
            topic=topics.get(each.question_id, NO_TOPIC),
            key=each.key,
            value=each.value,
            label=each.label,
        )
        for each in seen
    ]
    involvements = [Involvement(facts=facts, user_id=user, created_at=facts.created_at) for user in _involved(history)]
    text = searched_text(history)
    search = SearchText(facts=facts, text=text, tokens=as_array(tokens_of(facts, text)))
    return Derived(facts, askings, marks, involvements, search, counts_of(facts, askings, marks))


def _session_facts(history: History, seen: Sequence[Sighting]) -> SessionFacts:
    session = history.session
    signs = Counter(each.sign for each in seen)
    return SessionFacts(
        session_id=session.pk,
        created_at=session.created_at,
        day=day_of(session.created_at),
        agent_id=session.agent_id,
        status=session.status,
        playbook=history.playbook,
        playbook_version_id=session.playbook_version_id,
        prompt_version_id=session.prompt_version_id,
        ambiguity=history.ambiguity,
        review=_review(history),
        outcome=session.outcome_success,
        seconds=seconds_to_answer(history),
        rounds=len(list(history.events_of("opened"))),
        # A reply that gives answers is one interaction, and its events share a revision.
        interactions=len({event.revision for event in history.events_of("reply", "responded", "answered")}),
        retries=signs[Sign.RETRY],
        counter_questions=signs[Sign.ASKED_BACK],
        skipped=signs[Sign.SKIPPED],
        detailed=signs[Sign.DETAILED],
        details_required=signs[Sign.DETAILS],
        details_completed=sum(each.sign == Sign.DETAILS and each.value == DETAILS_COMPLETED for each in seen),
    )


def _involved(history: History) -> set[int]:
    authors = [each.author_id for each in (*history.verdicts, *history.notes, *history.corrections)]
    respondents = [each.user_id for each in history.snapshot.responses if history.session.assignees]
    return {user_id for user_id in (*authors, *respondents, *history.named_assignees) if user_id}


def _review(history: History) -> str:
    if not history.verdicts:
        return SessionFacts.Review.UNREVIEWED
    all_good = all(verdict.kind == Verdict.Kind.GOOD for verdict in history.verdicts)
    return SessionFacts.Review.GOOD if all_good else SessionFacts.Review.FLAGGED


def seconds_to_answer(history: History) -> int | None:
    session, opened = history.session, next(history.events_of("opened"), None)
    if session.status != Status.COMPLETED or not session.closed_at or not opened:
        return None
    return max(0, round((session.closed_at - opened.created_at).total_seconds()))


def _put_to_the_respondent(history: History, seen: Sequence[Sighting]) -> Iterator[Question]:
    """Not those that the request answered or another answer ruled out, unless they came up all the same."""
    snapshot = history.snapshot
    came_up = {each.question_id for each in seen}
    for question in snapshot.questions:
        if question.id in came_up or (question.id not in snapshot.detected and is_asked(question, snapshot.answers)):
            yield question


def _asking(history: History, question: Question, facts: SessionFacts, *, topic: int, troubled: bool) -> QuestionFacts:
    snapshot = history.snapshot
    answer = None if question.id in snapshot.detected else snapshot.answers.get(question.id)
    return QuestionFacts(
        facts=facts,
        day=facts.day,
        cohort=facts.cohort,
        row_id=snapshot.question_rows[question.id],
        topic=topic,
        question_type=question.question_type,
        answered=int(answer is not None and not answer.skipped),
        troubled=int(troubled),
        selections=len(answer.picks) if answer else 0,
    )
