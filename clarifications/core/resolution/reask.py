"""The sentence to say next, when a reply did not resolve."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from ..answers import Answer
from ..descriptions import describe_answer
from ..faults import Fault, quoted
from ..kinds import named
from ..language import fold
from ..locales import _, current, either, later
from ..questions import Choice, Question
from .name_index import has_numbers

_OPENINGS = {
    "no_match": later("I could not match that to an option."),
    "ambiguous": later("I could not tell which you meant."),
    "negated": later("That tells me what you don't want."),
    "counter_question": later("That is a question rather than an answer."),
    "dont_know": later("It is fine not to be sure."),
    "model_unavailable": later("I could not read that just now."),
}


def list_options(question: Question, only: Sequence[str] = ()) -> str:
    """The choices on one line, numbered by their place in the whole list wherever that is a valid reply."""
    uses = Counter(fold(choice.label) for choice in question.choices)
    numbered = numbers_mean_positions(question)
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
        return _("Which do you mean? {options}", options=list_options(question, candidates))
    if reason == "negated" and candidates:
        return f"{_(_OPENINGS[reason])} " + _(
            "That leaves: {options}. Which would you like?", options=list_options(question, candidates)
        )
    skip = "" if question.required else _(', or say "skip"')
    opening = why or _(_OPENINGS.get(reason, ""))
    return f"{opening} {question.kind.request(question)}{skip}: {list_options(question)}".strip()


def correct(question: Question, faults: Sequence[Fault]) -> str | None:
    """What to say about the faults that the validator found."""
    exclusive = either(quoted(choice.label) for choice in question.choices if choice.exclusive)
    advice = {
        "too_few_selections": _("Please pick at least {fewest}", fewest=question.kind.fewest(question)),
        "too_many_selections": _("Please pick at most {most}", most=question.max_selections),
        "exclusive_choice": _("{exclusive} cannot go with another choice. Please pick again", exclusive=exclusive),
        "answer_required": _("This question needs an answer"),
    }.get(faults[0].code)
    if not advice and (faults[0].code == "out_of_range" or faults[0].pointer.startswith("/data")):
        whys = [fault.detail.removeprefix(named(question)).lstrip(",: ") for fault in faults[:3]]
        why = _("That is out of range.") if question.format else _("That does not fit: {whys}", whys=" ".join(whys))
        return ask_again(question, "no_match", (), why)
    return advice and f"{advice}: {list_options(question) or question.question}"


def ask_for_details(choice: Choice) -> str:
    prompt = choice.details_question
    return (
        _("You picked {label}.", label=quoted(choice.label))
        + " "
        + (_("{sentence}.", sentence=prompt) if prompt[-1].isalnum() else prompt)
    )


def ask_to_confirm(question: Question, answer: Answer, *, sure: bool = False) -> str:
    meaning = _("to skip this") if answer.skipped else f'"{describe_answer(question, answer)}"'
    if sure:
        return _("Do you mean {meaning}? Please say yes or no.", meaning=meaning)
    return _("Did you mean {meaning}? Please say yes or no.", meaning=meaning)


def _ask_for_text(question: Question, reason: str, readings: Sequence[str], why: str | None) -> str:
    if len(readings) > 1:
        return _("Do you mean {readings}?", readings=either(_in_words(question, each) for each in readings))
    opening = why or ("" if reason in {"no_match", "ambiguous"} else _(_OPENINGS.get(reason, "")))
    request = question.kind.request(question)
    if reason == "counter_question" and question.kind.is_free_text(question):
        opening += " " + _("If it is your answer, put it in quotes.")
    skip = "" if question.required else _('You can also say "skip".')
    return f"{opening} {request} {skip}".strip()


def _in_words(question: Question, reading: str) -> str:
    if question.format == "date" and current().is_english:
        return f"{date.fromisoformat(reading):%d %B %Y}".lstrip("0")
    return current().shown(question.format, reading)


def numbers_mean_positions(question: Question) -> bool:
    """A label or ID beats a position, so "1. Red" would mislead if another choice were called "1"."""
    return not has_numbers(question) and not any(
        name.strip().isdigit() and name != str(position)
        for position, choice in enumerate(question.choices, 1)
        for name in (choice.id, *choice.aliases)
    )
