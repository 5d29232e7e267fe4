"""A session as one reader may see it. The fields in `shapes` take their values from here."""

from collections.abc import Mapping
from typing import Any

from ..core.answers import Answer
from ..core.dialogue import visible_stack
from ..core.questions import Question
from ..core.validation import is_asked
from ..models import Response, Session, Status, download_url
from ..services import Snapshot, answers_in, dialogue_of, in_clear

JSON = dict[str, Any]


class Subject:
    def __init__(self, snapshot: Snapshot, *, with_secrets: bool = False) -> None:
        self.snapshot, self.session = snapshot, snapshot.session
        self.dialogue = dialogue_of(self.session)
        self._answers = in_clear(snapshot) if with_secrets else snapshot.answers

    def questions(self) -> list[JSON]:
        return [self._question(question) for question in self.snapshot.asked]

    def current_question_ids(self) -> list[str]:
        settled = self.snapshot.settled
        return [question.id for question in self.snapshot.asked if question.id not in settled]

    def answers(self) -> list[JSON]:
        return self.delivered(self._answers)

    def delivered(self, answers: Mapping[str, Answer]) -> list[JSON]:
        return [answer_json(each, answers[each.id], self.session) for each in self.snapshot.asked if each.id in answers]

    def secrets_withheld(self) -> bool:
        masked = self.snapshot.answers
        return any(self._answers[question_id] == masked[question_id] for question_id in self.snapshot.with_secrets)

    def detected(self) -> list[JSON]:
        return [
            {"question": each.model_dump(), "answer": answer_json(each, self.snapshot.answers[each.id], self.session)}
            for each in self.snapshot.questions
            if each.id in self.snapshot.detected
        ]

    def stack(self) -> object:
        if self.session.is_final:
            return []
        return visible_stack(self.dialogue.frames, self.snapshot.questions, self.snapshot.answers)

    def counter_questions(self) -> list[JSON]:
        ended = {"awaits": None} if self.session.is_final else {}
        return [asked.model_dump() | ended for asked in self.dialogue.counter_questions]

    def outcome(self) -> JSON | None:
        success, note = self.session.outcome_success, self.session.outcome_note
        return None if success is None else {"success": success, "note": note or None}

    def quorum(self) -> int | str:
        return "all" if self.session.quorum == Session.ALL else self.session.quorum

    def responses(self) -> list[JSON]:
        questions = {question.id: question for question in self.snapshot.questions}
        return [
            {
                "respondent": _respondent(response),
                "on_behalf_of": response.on_behalf_of or None,
                "answers": [
                    answer_json(questions[each.question_id], each, self.session) for each in answers_in(response)
                ],
                "declined": response.declined,
                "reason": response.reason or None,
                "channel": response.channel,
                "at": response.created_at,
            }
            for response in self.snapshot.responses
        ]

    def answered_by(self) -> list[JSON]:
        return [_respondent(response) for response in self.snapshot.answered_by]

    def fallback_answers(self) -> list[JSON]:
        return self.delivered(self.snapshot.fallback_answers) if self.session.status == Status.EXPIRED else []

    def _question(self, question: Question) -> JSON:
        snapshot, condition = self.snapshot, question.depends_on
        if condition and condition.question_id in snapshot.detected and is_asked(question, snapshot.answers):
            # A program that reads only `questions` could not see that this condition is already met.
            return question.model_dump() | {"depends_on": None}
        return question.model_dump()


def _respondent(response: Response) -> JSON:
    return {"kind": response.kind, "username": response.username or None, "email": response.email or None}


def answer_json(question: Question, answer: Answer, session: Session) -> JSON:
    delivered = question.kind.delivered(question, answer)
    return (
        delivered | {"files": [file_json(file, session) for file in delivered["files"]]} if answer.files else delivered
    )


def file_json(file: JSON, session: Session) -> JSON:
    return file | {"url": download_url(session.pk, file["id"])}
