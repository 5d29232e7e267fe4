"""The one validator that every channel shares. It judges answers by ID and flags alone."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import Field

from . import limits
from .answers import ANSWER_FIELDS, Answer, Selection, skip
from .faults import Fault, Invalid, pointer, quoted
from .formats import FORMATS
from .questions import Choice, Question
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
            faults.append(Fault("duplicate", f"{at}/question_id", f"{_named(question)} is answered more than once."))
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
    field = ANSWER_FIELDS[question.question_type]
    if misplaced := [name for name in ANSWER_FIELDS.values() if name != field and getattr(answer, name) is not None]:
        return [Fault("wrong_answer_type", f"{at}/{name}", _use_field(question, name)) for name in misplaced]
    if answer.is_empty:
        return [Fault("answer_required", at, f"{_named(question)} needs an answer.")] if question.required else []
    if answer.skipped:
        return [Fault("skipped_with_answer", f"{at}/skipped", f"{_named(question)} is both answered and skipped.")]
    if question.format and not FORMATS[question.format].accepts(answer.text or ""):
        detail = f"{_named(question)} needs {FORMATS[question.format].description}."
        return [Fault("invalid_format", f"{at}/text", detail)]
    return [*_pick_faults(question, answer, f"{at}/{field}"), *_count_faults(question, answer, f"{at}/{field}")]


def tidy(question: Question, answer: Answer) -> Answer:
    """A valid answer in its one stored form: empty is skipped, blank details are null, picks are in choice order."""
    if answer.is_empty:
        return skip(question.id)
    if question.question_type == "text":
        return answer
    details = {pick.id: pick.details if (pick.details or "").strip() else None for pick in answer.picks}
    picks = [Selection(id=choice.id, details=details[choice.id]) for choice in question.choices if choice.id in details]
    return choose(question, picks)


def choose(question: Question, picks: Sequence[Selection]) -> Answer:
    """These picks as an answer, in the field that suits the question. A single choice takes exactly one."""
    if question.question_type == "choice":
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
    return Fault(fault.code, fault.pointer, f"{_named(question)}: {fault.detail}")


def _use_field(question: Question, wrong: str) -> str:
    right = ANSWER_FIELDS[question.question_type]
    example = {"text": '"..."', "selection": '{"id": "..."}', "selections": '[{"id": "..."}]'}[right]
    return f'{_named(question)} is a {question.question_type} question: send "{right}": {example}, not "{wrong}".'


def _pick_faults(question: Question, answer: Answer, at: str) -> Iterator[Fault]:
    seen: set[str] = set()
    for index, pick in enumerate(answer.picks):
        here = at if answer.selection else f"{at}/{index}"
        choice = question.choices_by_id.get(pick.id)
        if choice is None:
            offered = ", ".join(_named(choice) for choice in question.choices[:10])
            more = ", and more" if len(question.choices) > 10 else ""
            detail = f"{_named(question)} has no choice with the ID {quoted(pick.id)}. It offers {offered}{more}."
            yield Fault("unknown_choice", f"{here}/id", detail)
        elif pick.id in seen:
            yield Fault("duplicate", f"{here}/id", f"{_named(choice)} is selected more than once.")
        elif choice.needs_details and not (pick.details or "").strip():
            detail = f"{_named(choice)} in {_named(question)} needs details: {choice.details_question}"
            yield Fault("details_required", f"{here}/details", detail)
        seen.add(pick.id)


def _count_faults(question: Question, answer: Answer, at: str) -> Iterator[Fault]:
    picked = {pick.id for pick in answer.picks}
    exclusive = next((choice for choice in question.choices if choice.exclusive and choice.id in picked), None)
    if exclusive:
        # "None of these" is a whole answer, whatever the minimum.
        if len(picked) > 1:
            yield Fault("exclusive_choice", at, f"{_named(exclusive)} cannot be combined with another choice.")
    elif len(picked) < (question.min_selections or 0):
        yield Fault("too_few_selections", at, f"{_named(question)} needs at least {question.min_selections} choices.")
    elif len(picked) > (question.max_selections or limits.CHOICES):
        yield Fault("too_many_selections", at, f"{_named(question)} allows at most {question.max_selections}.")


def _named(item: Question | Choice) -> str:
    return f"{quoted(item.question if isinstance(item, Question) else item.label)} ({item.id})"
