"""Who else a session is with, what they have said, and what will happen if nobody answers."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.contrib.auth.models import User
from django.http import HttpRequest

from ...core.answers import Answer
from ...core.locales import _
from ...core.questions import Question
from ...core.validation import is_asked
from ...models import Event, Response, Session, Status
from ...services import QuorumStanding, Snapshot, answers_in, may_hand_over, response_of, seats_of, standing_of

Answered = list[tuple[Question, Answer]]


@dataclass(frozen=True)
class Said:
    response: Response
    answered: Answered
    is_counted: bool


class Company:
    def __init__(self, request: HttpRequest, snapshot: Snapshot) -> None:
        self.snapshot, self.session = snapshot, snapshot.session
        self.user = request.user if isinstance(request.user, User) else None

    @cached_property
    def is_assignee(self) -> bool:
        """Only assignees are shown other people's names. Someone who merely holds the link is not."""
        return self.user is not None and self.session.is_assigned_to(self.user)

    @cached_property
    def standing(self) -> QuorumStanding:
        return standing_of(self.snapshot)

    @cached_property
    def seats(self) -> list[User]:
        return seats_of(self.session, self.user) if self.user and self.is_assignee else []

    @property
    def stands_in_for(self) -> list[User]:
        return [each for each in self.seats if each != self.user]

    @cached_property
    def own_response(self) -> Response | None:
        return response_of(self.snapshot, self.user) if self.session.has_quorum else None

    @property
    def has_had_say(self) -> bool:
        """Whether this person, or their stand-in, has responded to a quorum that is still open to others."""
        if not self.session.has_quorum or self.session.status != Status.OPEN:
            return False
        return bool(self.own_response) or not any(each in self.standing.awaited for each in self.seats)

    @property
    def was_settled_by_others(self) -> bool:
        deciders = {each.user_id for each in self.snapshot.answered_by} if self.is_assignee else set()
        return bool(deciders and self.user and self.user.pk not in deciders)

    @cached_property
    def said(self) -> list[Said]:
        """Each response to a quorum."""
        responses = self.snapshot.responses if self.session.has_quorum else []
        return [
            Said(
                each,
                answered(self.snapshot, {answer.question_id: answer for answer in answers_in(each)}),
                is_counted=self.session.is_final or each in self.standing.counted,
            )
            for each in responses
        ]

    @property
    def responded(self) -> int:
        return len(self.standing.counted)

    @property
    def rule(self) -> str:
        """The quorum in words."""
        people = self.responded + len(self.standing.awaited)
        who = (
            _("All {people}", people=people)
            if self.session.quorum == Session.ALL
            else _("{needed} of {people}", needed=self.standing.needed, people=people)
        )
        has_approval = any(question.action for question in self.snapshot.questions)
        return _("{who} must give the same answer.", who=who) + f" {_('One reject settles it.')}" * has_approval

    @cached_property
    def hand_over(self) -> Event | None:
        """The latest hand-over, for an assignee."""
        return self.session.events.filter(kind="assigned").last() if self.is_assignee else None

    @property
    def may_hand_over(self) -> bool:
        return bool(self.user and self.session.assignees and may_hand_over(self.snapshot, self.user))

    @property
    def timers(self) -> list[tuple[Any, str]]:
        """What is still to happen, soonest first, up to the expiry."""
        session = self.session
        due = [(session.remind_at, "remind"), (session.escalate_at, "escalate")]
        return [
            *sorted(each for each in due if each[0] and each[0] < session.expires_at),
            (session.expires_at, "expire"),
        ]

    @property
    def fallback(self) -> Answered:
        return [pair for pair in answered(self.snapshot, self.snapshot.fallback_answers) if not pair[1].skipped]


def answered(snapshot: Snapshot, answers: dict[str, Answer]) -> Answered:
    return [(each, answers[each.id]) for each in snapshot.questions if each.id in answers and is_asked(each, answers)]
