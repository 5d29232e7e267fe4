"""The countable things in one session's history."""

from collections.abc import Iterator
from dataclasses import dataclass

from clarifications.core.answers import Answer
from clarifications.core.questions import Question
from clarifications.core.validation import is_asked
from clarifications.models import Event, Status

from ..history import History
from ..models import Sign, Verdict
from .changed_answers import changed_questions
from .keys import choice_keys, gist, key_of

TROUBLE = [
    Sign.OTHER,
    Sign.ASKED_BACK,
    Sign.RETRY,
    Sign.UNSURE,
    Sign.CHANGED,
    Sign.DECLINED,
    Sign.FLAGGED,
    Sign.CORRECTED,
]
DETAILS_COMPLETED, DETAILS_MISSING = "completed", "missing"


@dataclass(frozen=True)
class Sighting:
    sign: Sign
    question_id: str | None
    key: int
    value: str
    label: str = ""


def sightings_in(history: History) -> Iterator[Sighting]:
    for question in history.snapshot.asked:
        yield from _in_answer(history, question)
    for event in history.events:
        yield from _in_event(event)
    yield from (_code(Sign.CHANGED, question_id) for question_id in sorted(changed_questions(history)))
    yield from _details(history)
    yield from _in_judgements(history)
    yield from _in_model_calls(history)
    if analysis := history.session.analysis:
        yield _code(Sign.SOURCE, None, analysis["source"])


def _code(sign: Sign, question_id: str | None, code: str = "") -> Sighting:
    return Sighting(sign, question_id, key_of(code), code)


def _typed(sign: Sign, question_id: str | None, text: str) -> Sighting:
    return Sighting(sign, question_id, key_of(gist(text)), text.strip())


def _in_answer(history: History, question: Question) -> Iterator[Sighting]:
    answers = history.snapshot.answers
    answer = answers.get(question.id)
    if not is_asked(question, answers):
        return
    if answer is None:
        if history.session.status == Status.DECLINED:
            yield _code(Sign.DECLINED, question.id)
        return
    if answer.skipped:
        yield _code(Sign.SKIPPED, question.id)
    if any(question.choices_by_id[pick.id].needs_details for pick in answer.picks):
        yield _code(Sign.DETAILED, question.id)
    keys = choice_keys(question.choices, from_playbook=bool(history.playbook))
    for choice_id in question.kind.tallied(question, answer):
        yield Sighting(Sign.PICKED, question.id, keys[choice_id], choice_id, question.choices_by_id[choice_id].label)
    for pick in answer.picks:
        if question.choices_by_id[pick.id].is_other:
            yield _typed(Sign.OTHER, question.id, pick.details or "")


def _in_event(event: Event) -> Iterator[Sighting]:
    data = event.data
    match event.kind:
        case "understood" | "corrected" if data["method"] != "form":
            yield _code(Sign.RECOVERED, data["question_id"], data["method"] or "")
        case "reask":
            yield _code(Sign.RETRY, data["question_id"], data["reason"] or "")
        case "dont_know":
            yield _code(Sign.UNSURE, data["question_id"])
        case "counter_question":
            yield _typed(Sign.ASKED_BACK, data["question_id"], data["text"])


def _details(history: History) -> Iterator[Sighting]:
    """One for each choice that was picked and needs details, however often it came up."""
    completed: dict[tuple[str, str], bool] = {}
    spoken = [
        Answer.model_validate(event.data["answer"])
        for event in history.events_of("held", "understood", "corrected")
        # What is held for a yes has not been picked.
        if event.kind != "held" or event.data["reason"] == "details_required"
    ]
    snapshot = history.snapshot
    submitted = [answer for question_id, answer in snapshot.answers.items() if question_id not in snapshot.detected]
    for answer in [*spoken, *submitted]:
        question = history.questions.get(answer.question_id)
        for pick in answer.picks:
            if question and question.choices_by_id[pick.id].needs_details:
                completed[question.id, pick.id] = completed.get((question.id, pick.id)) or bool(pick.details)
    for (question_id, _), given in completed.items():
        yield _code(Sign.DETAILS, question_id, DETAILS_COMPLETED if given else DETAILS_MISSING)


def _in_model_calls(history: History) -> Iterator[Sighting]:
    for call in history.model_calls:
        if call.failure:
            yield _code(Sign.MODEL, None, "fell_back")
            yield _code(Sign.MODEL_FAILURE, None, call.failure)
        else:
            yield _code(Sign.MODEL, None, "repaired" if call.repairs else "retried" if call.retries else "valid")


def _in_judgements(history: History) -> Iterator[Sighting]:
    for verdict in history.verdicts:
        yield _code(Sign.VERDICT, None, verdict.kind)
        if verdict.question_id and verdict.kind != Verdict.Kind.GOOD:
            yield _code(Sign.FLAGGED, verdict.question_id, verdict.kind)
    for question_id in history.standing_corrections:
        yield _code(Sign.CORRECTED, question_id)
