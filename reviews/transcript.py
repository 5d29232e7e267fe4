"""A session's events, arranged as a conversation. Wording comes from the session's own rows, so no edit changes it."""

import json
from dataclasses import dataclass, field
from typing import get_args

from clarifications.core.answers import Answer
from clarifications.core.dialogue import EventKind
from clarifications.core.questions import Choice, Question
from clarifications.core.validation import is_asked
from clarifications.models import Event, Status

from .facts import topic_of
from .history import History
from .models import Correction

DIALOGUE_EVENTS = get_args(EventKind)
ASSIGNMENT_EVENTS = ("assigned", "reminded", "escalated")
_EFFECTS_OF_A_REPLY = set(DIALOGUE_EVENTS) - {"reply"}
_TEMPLATES = {
    **{kind: kind for kind in ("created", "analysing", "analysed", "opened", "reply", "edited", "outcome")},
    **{kind: kind for kind in ("responded", *ASSIGNMENT_EVENTS)},
    **dict.fromkeys(("detected", "answered"), "answered"),
    **dict.fromkeys(_EFFECTS_OF_A_REPLY, "aside"),
    **dict.fromkeys(Status.values[2:], "closed"),
}


@dataclass(frozen=True)
class Settled:
    """A question with its answer, if it has one, and what an analyst says that should have been."""

    history: History
    question: Question
    answer: Answer | None
    among: dict[str, Answer] | None = None
    """The answers that decide whether it was asked, if they are not the session's."""

    @property
    def position(self) -> int:
        return list(self.history.questions).index(self.question.id)

    @property
    def topic(self) -> int | None:
        """The key under which the insights count this question. None if it was not asked."""
        was_asked = not self.is_detected and is_asked(self.question, self.history.snapshot.answers)
        return topic_of(self.history, self.question) if was_asked else None

    @property
    def is_detected(self) -> bool:
        return self.question.id in self.history.snapshot.detected

    @property
    def is_ruled_out(self) -> bool:
        return self.answer is not None and not is_asked(self.question, self.among or self.history.snapshot.answers)

    @property
    def planned_fallback(self) -> Answer | None:
        answer = self.history.snapshot.fallback_answers.get(self.question.id)
        return None if answer is None or answer.skipped else answer

    @property
    def fallback(self) -> Answer | None:
        """What the agent was given in place of an answer, once the session had expired."""
        return self.planned_fallback if self.history.session.status == Status.EXPIRED else None

    @property
    def correction(self) -> Correction | None:
        return self.history.standing_corrections.get(self.question.id)

    @property
    def corrected_answer(self) -> Answer | None:
        return Answer.model_validate(self.correction.answer) if self.correction else None

    @property
    def alias_for(self) -> Choice | None:
        """The choice that the misread reply could be taught as another word for."""
        answer = self.corrected_answer
        if self.correction and self.correction.reply and answer and len(answer.picks) == 1:
            choice = self.question.choices_by_id[answer.picks[0].id]
            return None if choice.is_other or self.question.action else choice  # An approval's choices take no alias.
        return None


@dataclass
class TranscriptItem:
    history: History
    event: Event
    effects: list["TranscriptItem"] = field(default_factory=list)

    @property
    def template(self) -> str:
        return f"reviews/events/{_TEMPLATES.get(self.event.kind, 'unknown')}.html"

    @property
    def question(self) -> Question | None:
        return self.history.questions.get(self.event.data.get("question_id"))

    @property
    def answer(self) -> Answer:
        return Answer.model_validate(self.event.data["answer"])

    @property
    def previous(self) -> Answer:
        return Answer.model_validate(self.event.data["previous"])

    @property
    def asked(self) -> list[Question]:
        return [self.history.questions[question_id] for question_id in self.event.data["question_ids"]]

    @property
    def answers(self) -> list[Settled]:
        given = {each.question_id: each for each in map(Answer.model_validate, self.event.data["answers"])}
        # One response to a quorum is read by itself: the session may have other answers, or none yet.
        own = given if self.event.kind == "responded" else None
        return [Settled(self.history, self.history.questions[key], answer, own) for key, answer in given.items()]

    @property
    def candidates(self) -> list[str]:
        """Labels of choices, or the readings of a date or number as they are."""
        choices = self.question.choices_by_id if self.question else {}
        return [choices[each].label if each in choices else each for each in self.event.data.get("candidates") or []]

    @property
    def stack(self) -> list[tuple[str, Question | None]]:
        frames = self.event.data.get("stack") or []
        return [(frame["kind"], self.history.questions.get(frame["question_id"])) for frame in frames]

    @property
    def correctable(self) -> Settled | None:
        """The question that a reply was taken to be about."""
        question = next((effect.question for effect in self.effects if effect.question), self.question)
        return Settled(self.history, question, None) if question else None

    @property
    def plain_data(self) -> str:
        """Whoever holds a session's token can answer it, so an event of an unknown kind must not show one."""
        text = json.dumps(self.event.data, indent=2, ensure_ascii=False) if self.event.data else ""
        return text.replace(self.history.session.token, "(hidden)")


def transcript_of(history: History) -> list[TranscriptItem]:
    entries: list[TranscriptItem] = []
    reply: TranscriptItem | None = None
    for event in history.events:
        entry = TranscriptItem(history, event)
        if reply and reply.event.revision == event.revision:
            if event.kind in _EFFECTS_OF_A_REPLY:
                reply.effects.append(entry)
                continue
            if event.kind == "answered":
                continue  # The entries for the reply already show these answers.
        if event.kind == "reply":
            reply = entry
        entries.append(entry)
    return entries


def answers_of(history: History) -> list[Settled]:
    answers = history.snapshot.answers
    return [Settled(history, question, answers.get(question.id)) for question in history.snapshot.questions]
