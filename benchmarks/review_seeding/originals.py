"""The sessions that are copied. They hold blanks, which each copy fills with words of its own."""

from contextlib import suppress
from datetime import timedelta
from random import Random

from django.contrib.auth.models import User
from django.db.models import F, Value
from django.db.models.functions import Concat
from django.utils import timezone

from clarifications.core import limits
from clarifications.core.faults import Invalid
from clarifications.core.questions import Question
from clarifications.core.validation import is_asked
from clarifications.models import Agent, Event, Playbook, QuestionRow, SelectionRow, Session
from clarifications.services import NotOpen, snapshot_of
from reviews.facts import rebuild
from reviews.samples import add_reviewed_history, backdate
from reviews.samples.stories import MIGRATIONS, WORKLOAD, Cast, expire_if_open, picked

SUBJECT, TYPED = "⟦subject⟧", "⟦typed⟧"
WORDINGS = ("⟦first⟧", "⟦second⟧")
BLANKS = (SUBJECT, TYPED, *WORDINGS)
PLAYBOOKS = 16
TURNS = (0, 1, 2, 3, 5, 11)
"""The last two expire and decline."""


def play_originals(agent: Agent, analyst: User, chance: Random) -> None:
    add_reviewed_history(agent, analyst)
    for slug in Playbook.objects.order_by("slug").values_list("slug", flat=True)[:PLAYBOOKS]:
        for turn in TURNS:
            cast = Cast(agent, analyst, chance, turn)
            session = cast.open(request="Please see to", playbook=slug)
            with suppress(Invalid, NotOpen):  # A made-up text may not fit its question.
                if not cast.walks_away(session):
                    _answer(cast, session)
            expire_if_open(session)
            pause = timedelta(seconds=chance.lognormvariate(4, 1.7) + 4)
            backdate(session, timezone.now() - timedelta(days=3), pause=pause)
    Cast(agent, analyst, chance, 0).open(
        request="Decide about", questions=[WORKLOAD, MIGRATIONS], expires_in=limits.LIFETIME_SECONDS
    )
    _leave_blanks()
    rebuild()


def _answer(cast: Cast, session: Session) -> None:
    snapshot = snapshot_of(session)
    asked = [each for each in snapshot.questions if each.id not in snapshot.answers and is_asked(each, {})]
    cast.submit(session, *(_answer_to(question, cast.chance) for question in asked))
    cast.wrap_up(session)


def _answer_to(question: Question, chance: Random) -> dict[str, object]:
    if not question.choices:
        return {"question_id": question.id, "text": "Whatever the team used last time"}
    choice = chance.choice(question.choices)
    answer = picked(question.id, choice.id, "Something" if choice.needs_details else None)
    is_multiple = question.question_type == "multi_choice"
    return {"question_id": question.id, "selections": [answer["selection"]]} if is_multiple else answer


def _leave_blanks() -> None:
    Session.objects.update(request=Concat(F("request"), Value(f" {SUBJECT}"), output_field=Session.request.field))
    SelectionRow.objects.filter(choice__is_other=True).update(details=TYPED)
    for position, blank in enumerate(WORDINGS):
        QuestionRow.objects.filter(session__playbook_version=None, position=position).update(question=blank)
    # Events refuse updates, so these are replaced.
    asked_back = list(events := Event.objects.filter(kind="counter_question"))
    events.delete()
    for event in asked_back:
        event.data["text"] = TYPED
    Event.objects.bulk_create(asked_back)
