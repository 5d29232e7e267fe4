"""The one validator that every channel shares. It judges answers by ID and flags alone."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field

from . import limits
from .answers import CONTENT_FIELDS, Answer, Selection, skip
from .faults import Fault, Invalid, pointer, quoted
from .kinds import named
from .questions import Question
from .strict import StrictModel


class _Envelope(StrictModel):
    """A submission whose answers are read one by one, so that a malformed one hides no other fault."""

    answers: list[Any] = Field(max_length=limits.ANSWERS)


def validate_submission(
    questions: Sequence[Question], body: object, committed: Mapping[str, Answer] | None = None
) -> dict[str, Answer]:
    """One tidy answer for each question, in order, or `Invalid`. `committed` stands in for omitted answers."""
    by_id = {question.id: question for question in questions}
    faults: list[Fault] = []
    given: dict[str, tuple[str, Answer | None]] = {}
    for index, item in enumerate(_Envelope.parse(body).answers):
        at = pointer("answers", index)
        question_id = item.get("question_id") if isinstance(item, dict) else None
        question = by_id.get(question_id) if isinstance(question_id, str) else None
        answer, unreadable = _read(item, index, question)
        faults += unreadable
        if question and question.id in given:
            faults.append(Fault("duplicate", f"{at}/question_id", f"{named(question)} is answered more than once."))
        elif question:
            given[question.id] = at, answer
        elif answer:
            detail = f"There is no question with the ID {quoted(answer.question_id)}."
            faults.append(Fault("unknown_question", f"{at}/question_id", detail))

    accepted: dict[str, Answer] = {}
    for question in questions:
        at, answer = given.get(question.id, ("/answers", (committed or {}).get(question.id, skip(question.id))))
        if not is_asked(question, accepted):
            accepted[question.id] = skip(question.id)
        elif answer and answer == (committed or {}).get(question.id) and question.kind.has_secret(question):
            accepted[question.id] = answer  # It was valid before its secrets were masked.
        elif answer:
            found = check_answer(question, answer, at)
            faults += found
            accepted[question.id] = answer if found else tidy(question, answer)
    if faults:
        raise Invalid(faults)
    return accepted


def is_asked(question: Question, answers: Mapping[str, Answer]) -> bool:
    """Whether the question's `depends_on`, if it has one, is met by these answers."""
    if (condition := question.depends_on) is None:
        return True
    parent = answers.get(condition.question_id)
    return parent is not None and any(pick.id in condition.choice_ids for pick in parent.picks)


def check_answer(question: Question, answer: Answer, at: str = "") -> list[Fault]:
    """Every fault in one answer, with pointers that start from `at`."""
    wanted = question.kind.answer_fields
    if misplaced := [name for name in CONTENT_FIELDS if name not in wanted and getattr(answer, name) is not None]:
        return [Fault("wrong_answer_type", f"{at}/{name}", _use_field(question, name)) for name in misplaced]
    if answer.is_empty:
        return [Fault("answer_required", at, f"{named(question)} needs an answer.")] if question.required else []
    if answer.skipped:
        return [Fault("skipped_with_answer", f"{at}/skipped", f"{named(question)} is both answered and skipped.")]
    return list(question.kind.faults(question, answer, at))


def tidy(question: Question, answer: Answer) -> Answer:
    """A valid answer in its one stored form: empty is skipped, blank details are null, picks are in their order."""
    return skip(question.id) if answer.is_empty else question.kind.tidy(question, answer)


def choose(question: Question, picks: Sequence[Selection]) -> Answer:
    """These picks as an answer, in the field that suits the question. A single choice takes exactly one."""
    if "selection" in question.kind.answer_fields:
        [pick] = picks
        return Answer(question_id=question.id, selection=pick)
    return Answer(question_id=question.id, selections=list(picks))


def _read(item: object, index: int, question: Question | None) -> tuple[Answer | None, list[Fault]]:
    try:
        return Answer.parse(item, "answers", index), []
    except Invalid as invalid:
        return None, [_in_context(fault, index, question) for fault in invalid.faults]


def _in_context(fault: Fault, index: int, question: Question | None) -> Fault:
    if question is None:
        return fault
    if fault.pointer == pointer("answers", index, "answer"):
        return Fault(fault.code, fault.pointer, _use_field(question, "answer"))
    return Fault(fault.code, fault.pointer, f"{named(question)}: {fault.detail}")


def _use_field(question: Question, wrong: str) -> str:
    kind = question.kind
    right = f'"{kind.answer_fields[0]}": {kind.example}'
    return f'{named(question)} is a {kind.name} question: send {right}, not "{wrong}".'
