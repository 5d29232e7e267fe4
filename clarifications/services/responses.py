"""Keeping what each respondent said, and counting it where a session needs a quorum."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts.models import Membership

from ..core import quorum
from ..core.answers import Answer
from ..core.locales import later
from ..models import Response, Session, Status, plain_sql
from .assignees import assignees_of, seats_of
from .changes import SYSTEM, Change, NotOpen, changing
from .drafts import discard_drafts
from .snapshots import Snapshot

NO_AGREEMENT = later("Too few of the assignees can still agree to reach the quorum.")


class AlreadyResponded(NotOpen):
    def __init__(self, session: Session, why: str) -> None:
        super().__init__(session)
        self.args = (why,)


@dataclass(frozen=True)
class QuorumStanding:
    """How a round stands among its assignees."""

    needed: int
    counted: list[Response]
    """The responses of those who are still assignees."""
    awaited: list[User]


def standing_of(snapshot: Snapshot) -> QuorumStanding:
    session = snapshot.session
    assignees = assignees_of(session)
    current = [each for each in snapshot.responses if each.round == session.round and each.user_id]
    active = set(User.objects.filter(responses__in=current, is_active=True).values_list("pk", flat=True))
    seats = {each.pk for each in assignees}
    counted = [each for each in current if each.seat_id in seats and each.user_id in active]
    heard = {each.seat_id for each in counted} | {each.user_id for each in current}
    needed = max(1, len(assignees)) if session.quorum == Session.ALL else session.quorum
    return QuorumStanding(needed, counted, [each for each in assignees if each.pk not in heard])


def response_of(snapshot: Snapshot, user: User | None) -> Response | None:
    """What this person has said in this round."""
    own = (each for each in snapshot.responses if user and each.user_id == user.pk)
    return next((each for each in own if each.round == snapshot.session.round), None)


def record_answers(change: Change) -> None:
    """Credit the round that is ending to whoever ended it, with any earlier answers that they changed."""
    snapshot = change.snapshot
    given = {
        each["question_id"] for event in change.events if event.kind == "answered" for each in event.data["answers"]
    }
    given.update(question.id for question in snapshot.current)
    answers = [snapshot.answers[question.id] for question in snapshot.questions if question.id in given]
    _store(change, _seat(change), answers=_as_text(answers), decisive=True)


def record_refusal(change: Change, reason: str) -> None:
    _store(change, _seat(change), declined=True, reason=reason, decisive=True)


def vote(change: Change, answers: Iterable[Answer] = (), *, refusal: str = "") -> None:
    """One person's part of a quorum. It is no answer of the session's until enough others agree."""
    session, said = change.session, _as_text(answers)
    if earlier := response_of(change.snapshot, change.actor.user):
        if (earlier.answers, earlier.reason) == (said, refusal):
            return  # A retry after a lost response.
        if not session.is_final:
            raise AlreadyResponded(session, "You have already responded, and that is final.")
    change.require_open()
    awaited = standing_of(change.snapshot).awaited
    seat = next((each for each in _seats(change) if each in awaited), None)
    if seat is None:
        raise AlreadyResponded(session, "An assignee and their stand-in have one response, and it has been given.")
    response = _store(change, seat, answers=said, declined=bool(refusal), reason=refusal)
    change.record("responded", {"answers": json.loads(said), "declined": response.declined, "reason": refusal or None})
    count(change)


def count(change: Change) -> None:
    """End a session with a quorum, if its responses agree or no longer can."""
    session, questions = change.session, change.snapshot.questions
    if not session.has_quorum or session.is_final:
        return
    standing = standing_of(change.snapshot)
    ballots = [{answer.question_id: answer for answer in answers_in(each)} for each in standing.counted]
    if decision := quorum.decide(questions, ballots, standing.needed):
        for position in decision.ballots:
            standing.counted[position].decisive = True
            plain_sql.update(standing.counted[position], ["decisive"])
        change.commit_answers(decision.answers.values(), by_quorum=True)
        discard_drafts(session)
        change.close(Status.COMPLETED)
    elif not quorum.is_possible(questions, ballots, standing.needed, to_come=len(standing.awaited)):
        change.close(Status.UNRESOLVED, NO_AGREEMENT, actor=SYSTEM)


def answers_in(response: Response) -> list[Answer]:
    return [Answer.model_validate(each) for each in json.loads(response.answers)]


@receiver(post_delete, sender=Membership)
@receiver(post_delete, sender=User)
@receiver(post_save, sender=User)
def count_again_when_someone_leaves(signal: object, instance: Any, **kwargs: Any) -> None:
    """Recount open quorums, so that none waits until it expires for a person who can no longer answer."""
    if signal is post_delete or not instance.is_active:
        transaction.on_commit(_count_all, robust=True)


def _count_all() -> None:
    for session in Session.objects.unfinished().exclude(quorum=1).select_related("agent"):
        with changing(session, SYSTEM) as change:
            count(change)


def _seats(change: Change) -> list[User]:
    return seats_of(change.session, change.actor.user) if change.actor.user else []


def _seat(change: Change) -> User | None:
    return next(iter(_seats(change)), None)


def _store(change: Change, seat: User | None, **fields: Any) -> Response:
    actor, user = change.actor, change.actor.user
    response = Response(
        session=change.session,
        round=change.session.round,
        kind=Response.Kind.USER if user else Response.Kind.AGENT if actor.has_key else Response.Kind.LINK,
        user=user,
        username=user.get_username() if user else "",
        email=user.email if user else "",
        seat=seat,
        on_behalf_of=seat.get_username() if seat and seat != user else "",
        channel=actor.channel,
        **fields,
    )
    change.snapshot.responses.append(response)  # First, since the list may be read from the database just now.
    plain_sql.insert([response])
    return response


def _as_text(answers: Iterable[Answer]) -> str:
    return json.dumps([answer.to_json() for answer in answers])
