"""The one strategy outside English: a reply is a label, a number, a value, or a plain yes or no, and nothing else."""

import re

from ...answers import Answer, Selection, skip
from ...formats import FORMATS
from ...language import asks, bare, fold, local_phrase, local_values, local_words, plain_digits, yes_or_no
from ...locales import _
from ...questions import Question
from ..conclusions import Conclusion, Found, Refused, failed_attempt, pick_one
from ..reask import numbers_mean_positions
from ..strategy_input import Reading
from .verbatim import read_data, read_value

_QUOTED = re.compile(r'(?s)["“„«「]\s*+(.*\S)\s*["”“»」]')
_BREAK = re.compile("[,;:.!\n、。，：،]")


def read_literally(reading: Reading) -> Conclusion | None:
    question, text = reading.question, reading.text.strip()
    readers = question.kind.readers(question)
    if not text:
        return Refused("no_match", "The reply is blank, and silence is not an answer.")
    if question.kind.options(question) and (ids := _named(question, text)):
        return pick_one(ids, "The reply names a choice.", exact=True)
    if local_phrase(text) in local_words().skip:
        return Found(skip(question.id), "The reply asks to skip.", exact=True)
    if local_phrase(text) in local_words().unsure:
        return Refused("dont_know", "The reply says that the respondent does not know.")
    if "secret" in readers and (secret := _secret(text)):
        return _text(question, secret)
    if asks(text):
        return Refused("counter_question", "The reply asks something back.")
    if question.kind.decisions:
        return _consent(question, text)
    return _read_content(reading)


def _read_content(reading: Reading) -> Conclusion | None:
    question, text = reading.question, reading.text.strip()
    readers = question.kind.readers(question)
    if question.kind.options(question):
        return _side(question, text) or _listed(question, text)
    if "json" in readers:
        return read_data(reading)
    if "value" in readers:
        return read_value(reading)
    if question.kind.is_free_text(question):
        return _text(question, quoted[1] if (quoted := _QUOTED.fullmatch(text)) else text)
    return _value(reading) if "text" in readers else None


def _named(question: Question, text: str) -> list[str]:
    """The strictest spelling that fits decides. Labels come before IDs, and both before a place in the list."""
    choices = question.choices
    for spelling in (str.strip, fold, bare):
        said = spelling(text)
        ids = [choice.id for choice in choices if spelling(choice.label) == said]
        ids = ids or [choice.id for choice in choices if said in map(spelling, (choice.id, *choice.aliases))]
        if said and ids:
            return ids
    places = {str(place): [choice.id] for place, choice in enumerate(choices, 1)}
    return places.get(bare(text), []) if numbers_mean_positions(question) else []


def _side(question: Question, text: str) -> Conclusion | None:
    """A plain yes picks the choice whose label is, or opens with, a yes of its own."""
    if (side := yes_or_no(text)) is None:
        return None
    ids = [choice.id for choice in question.choices if yes_or_no(_BREAK.split(choice.label)[0]) is side]
    return pick_one(ids, "The reply is a plain yes or no.") if ids else None


def _listed(question: Question, text: str) -> Conclusion | None:
    joints = "".join(f"| {joint} " if joint.isascii() else f"| ?{joint}(?= |[!-~])" for joint in local_words().joints)
    pieces = [piece for piece in re.split(f"[,;>\n、،]{joints}", plain_digits(text)) if piece.strip()]
    named = [_named(question, piece) for piece in pieces]
    if not named or any(len(ids) != 1 for ids in named):
        return None
    return Found([Selection(id=ids[0]) for ids in named], "The reply lists choices.", exact=True)


def _consent(question: Question, text: str) -> Conclusion | None:
    decisions = question.kind.decisions
    yes, no = local_words().yes | local_words().approve, local_words().no | local_words().reject
    if local_phrase(text) in yes:
        return Found([Selection(id=decisions["yes"])], "The whole reply is a yes.", exact=True)
    if local_phrase(text) in no:
        return Found([Selection(id=decisions["no"])], "The whole reply is a no.", exact=True)
    clauses = [local_phrase(clause) for clause in _BREAK.split(text)]
    if clauses[0] in no and yes.isdisjoint(clauses):
        reason = _BREAK.split(text, maxsplit=1)[1].strip(" .")
        return Found([Selection(id=decisions["no"], details=reason or None)], "The reply opens with a no.", exact=True)
    if (yes | no).intersection(clauses):
        return failed_attempt(question, _("That is not a plain yes or no, so nothing is approved."))
    return None


def _secret(text: str) -> str | None:
    """Letters alone could be a word of the language, so they need quotes."""
    if quoted := _QUOTED.fullmatch(text):
        return quoted[1]
    is_token = text.isascii() and len(text.split()) == 1 and not re.fullmatch("[A-Za-z']*[.!?]*", text)
    return text if is_token else None


def _value(reading: Reading) -> Conclusion | None:
    question, text = reading.question, reading.text.strip()
    if question.format in {"integer", "number"}:
        readings = local_values.numbers(text.removesuffix(question.unit or "")) or [text]
    elif question.format == "date":
        readings = local_values.dates(text, reading.today)
    elif question.format == "time":
        readings = local_values.times(text)
    else:
        readings = [plain_digits(text) if question.format == "datetime" else text]
    readings = [each for each in readings if FORMATS[question.format or ""].accepts(each)]
    if len(readings) > 1:
        return Refused("ambiguous", f"It has {len(readings)} readings.", readings)
    return _text(question, readings[0]) if readings else None


def _text(question: Question, text: str) -> Found:
    return Found(Answer(question_id=question.id, text=text), "It is taken as it stands.", exact=True)
