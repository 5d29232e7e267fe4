"""The sentence to say next, when a reply did not resolve."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from ..answers import Answer
from ..describe import describe_answer
from ..faults import Fault, quoted
from ..kinds.base import named
from ..language.text import fold
from ..questions import Choice, Question
from .names import has_numbers

_OPENINGS = {
    "no_match": "I could not match that to an option.",
    "ambiguous": "I could not tell which you meant.",
    "negated": "That tells me what you don't want.",
    "counter_question": "That is a question rather than an answer.",
    "dont_know": "It is fine not to be sure.",
    "model_unavailable": "I could not read that just now.",
}


def list_options(question: Question, only: Sequence[str] = ()) -> str:
    """The choices on one line, numbered by their place in the whole list wherever that is a valid reply."""
    uses = Counter(fold(choice.label) for choice in question.choices)
    numbered = _numbers_mean_positions(question)
    items = []
    for position, choice in enumerate(question.kind.options(question), 1):
        if not only or choice.id in only:
            hint = (choice.description if numbered else None) or choice.id
            label = choice.label if uses[fold(choice.label)] == 1 else f"{choice.label} ({quoted(hint)[1:-1]})"
            items.append(" ".join((f"{position}. {label}" if numbered else label).split()))
    return "; ".join(items)


def ask_again(question: Question, reason: str, candidates: Sequence[str], why: str | None = None) -> str:
    """`why` replaces the usual opening."""
    if not question.kind.options(question):
        return _ask_for_text(question, reason, candidates, why)
    if reason == "ambiguous" and len(candidates) > 1:
        return f"Which do you mean? {list_options(question, candidates)}"
    if reason == "negated" and candidates:
        return f"{_OPENINGS[reason]} That leaves: {list_options(question, candidates)}. Which would you like?"
    skip = "" if question.required else ', or say "skip"'
    return (
        f"{why or _OPENINGS.get(reason, '')} {question.kind.request(question)}{skip}: {list_options(question)}".strip()
    )


def correct(question: Question, faults: Sequence[Fault]) -> str | None:
    """What to say about the faults that the validator found."""
    exclusive = " or ".join(quoted(choice.label) for choice in question.choices if choice.exclusive)
    advice = {
        "too_few_selections": f"Please pick at least {question.kind.fewest(question)}",
        "too_many_selections": f"Please pick at most {question.max_selections}",
        "exclusive_choice": f"{exclusive} cannot go with another choice. Please pick again",
        "answer_required": "This question needs an answer",
    }.get(faults[0].code)
    if not advice and (faults[0].code == "out_of_range" or faults[0].pointer.startswith("/data")):
        whys = [fault.detail.removeprefix(named(question)).lstrip(",: ") for fault in faults[:3]]
        why = "That is out of range." if question.format else f"That does not fit: {' '.join(whys)}"
        return ask_again(question, "no_match", (), why)
    return advice and f"{advice}: {list_options(question) or question.question}"


def ask_for_details(choice: Choice) -> str:
    prompt = choice.details_question
    return f"You picked {quoted(choice.label)}. {prompt}{'.' if prompt[-1].isalnum() else ''}"


def ask_to_confirm(question: Question, answer: Answer, *, sure: bool = False) -> str:
    meaning = "to skip this" if answer.skipped else f'"{describe_answer(question, answer)}"'
    return f"{'Do' if sure else 'Did'} you mean {meaning}? Please say yes or no."


def _ask_for_text(question: Question, reason: str, readings: Sequence[str], why: str | None) -> str:
    if len(readings) > 1:
        return f"Do you mean {' or '.join(map(_in_words, readings) if question.format == 'date' else readings)}?"
    opening = why or ("" if reason in {"no_match", "ambiguous"} else _OPENINGS.get(reason, ""))
    request = question.kind.request(question)
    if reason == "counter_question" and question.kind.is_free_text(question):
        opening += " If it is your answer, put it in quotes."
    skip = "" if question.required else 'You can also say "skip".'
    return f"{opening} {request} {skip}".strip()


def _in_words(day: str) -> str:
    return f"{date.fromisoformat(day):%d %B %Y}".lstrip("0")


def _numbers_mean_positions(question: Question) -> bool:
    """A label or ID beats a position, so "1. Red" would mislead if another choice were called "1"."""
    return not has_numbers(question) and not any(
        name.strip().isdigit() and name != str(position)
        for position, choice in enumerate(question.choices, 1)
        for name in (choice.id, *choice.aliases)
    )
