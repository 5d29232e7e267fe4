"""The validator's faults in a respondent's words, each tied to the field that mends it."""

from collections.abc import Iterator

from ...core import limits
from ...core.faults import Fault
from ...core.formats import FORMATS
from .entries import Entry, Error, Option


def errors_for(entry: Entry, faults: list[Fault], *, has_proposal: bool) -> list[Error]:
    if has_proposal and any(fault.code == "answer_required" for fault in faults):
        return [Error(entry.first_field_id, "Accept the suggestion, or give another answer")]
    return list(dict.fromkeys(error for fault in faults for error in _explain(entry, fault.code)))


def doubtful(entry: Entry) -> Error:
    return Error(
        entry.first_field_id, f"That could mean {' or '.join(entry.doubts)}. Confirm it, or enter what you mean"
    )


def stray_details(entry: Entry) -> Iterator[Error]:
    """Text under an option that is not selected would not be sent, and the person must know that."""
    for option in entry.options:
        if option.details and not option.picked:
            message = f"You wrote something under {_named(option)}, but it is not selected. Select it or clear the text"
            yield Error(option.details_name, message)


def unasked(entry: Entry) -> Error:
    return Error(entry.ask_name, "You typed a question but have not asked it. Press Ask, or clear the text")


def _explain(entry: Entry, code: str) -> Iterator[Error]:
    if code == "details_required":
        for option in entry.options:
            if option.picked and option.choice.needs_details and not option.details:
                yield Error(option.details_name, f"Add details for {_named(option)}")
    else:
        yield Error(entry.first_field_id, _message(entry, code))


def _message(entry: Entry, code: str) -> str:
    question = entry.question
    if code == "invalid_format" and question.format:
        return f"Enter {FORMATS[question.format].description}"
    alone = next((option for option in entry.options if option.picked and option.choice.exclusive), None)
    return {
        "answer_required": "Select an answer" if question.choices else "Enter an answer",
        "exclusive_choice": f"{_named(alone) if alone else ''} cannot be selected with other options",
        "too_few_selections": f"Select at least {question.min_selections} options",
        "too_many_selections": f"Select no more than {question.max_selections}",
        "too_long": f"Use no more than {limits.TEXT_CHARACTERS:,} characters",
        "invalid_character": "The text holds an invisible NUL character, which cannot be stored. Retype that part",
    }.get(code, "That is not among the options on offer. Select again")


def _named(option: Option) -> str:
    return f"“{option.choice.label}”"
