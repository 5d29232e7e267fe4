"""All that is on record about sessions, read in the same few queries however many there are."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from uuid import UUID

from django.db.models import QuerySet

from clarifications.core.questions import Question
from clarifications.models import Assignment, Event, ModelCall, Session
from clarifications.services import Snapshot, load_responses, snapshots_of

from .models import Correction, Note, Verdict

SAID = ("reply", "counter_question")
"""The events that hold a respondent's own words."""


@dataclass
class History:
    snapshot: Snapshot
    events: list[Event] = field(default_factory=list)
    named_assignees: list[int] = field(default_factory=list)
    model_calls: list[ModelCall] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    corrections: list[Correction] = field(default_factory=list)

    @property
    def session(self) -> Session:
        return self.snapshot.session

    @cached_property
    def questions(self) -> dict[str, Question]:
        return {question.id: question for question in self.snapshot.questions}

    @property
    def playbook(self) -> str:
        version = self.session.playbook_version
        return version.owner.slug if version else ""

    @property
    def ambiguity(self) -> str:
        """What was first unclear. The session holds only the last analysis, by which nothing may be."""
        first = next(self.events_of("analysed"), None)
        return first.data["analysis"]["reasoning"]["ambiguity_type"] if first else ""

    @cached_property
    def standing_corrections(self) -> dict[str, Correction]:
        return {correction.question_id: correction for correction in self.corrections}

    def events_of(self, *kinds: str) -> Iterator[Event]:
        return (event for event in self.events if event.kind in kinds)


def histories_of(wanted: QuerySet[Session]) -> list[History]:
    """In no particular order."""
    sessions = list(
        wanted.select_related("agent", "playbook_version__owner", "prompt_version__owner").defer(
            "playbook_version__content", "prompt_version__content"
        )
    )
    histories = _with_what_was_said(sessions, Event.objects.all())
    load_responses([history.snapshot for history in histories.values()])
    assigned = [session.pk for session in sessions if session.assignees]
    for session_id, user_id in Assignment.objects.filter(session__in=assigned, is_current=True, team=None).values_list(
        "session", "user"
    ):
        histories[session_id].named_assignees.append(user_id)
    for call in ModelCall.objects.filter(session__in=histories).defer("output"):
        histories[call.session_id].model_calls.append(call)
    for verdict in Verdict.objects.filter(session__in=histories).select_related("author"):
        histories[verdict.session_id].verdicts.append(verdict)
    return list(histories.values())


def searched_histories_of(wanted: QuerySet[Session]) -> list[History]:
    """With only what a search reads."""
    return list(_with_what_was_said(list(wanted), Event.objects.filter(kind__in=SAID)).values())


def _with_what_was_said(sessions: list[Session], events: QuerySet[Event]) -> dict[UUID, History]:
    histories = {snapshot.session.pk: History(snapshot) for snapshot in snapshots_of(sessions)}
    for event in events.filter(session__in=histories):
        histories[event.session_id].events.append(event)
    for note in Note.objects.filter(session__in=histories).select_related("author"):
        histories[note.session_id].notes.append(note)
    for correction in Correction.objects.filter(session__in=histories).select_related("author", "reply"):
        histories[correction.session_id].corrections.append(correction)
    return histories
