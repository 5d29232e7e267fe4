"""The reply to a text question."""

import re

from ...answers import Answer
from ...faults import quoted
from ...formats import FORMATS
from ...language import (
    Span,
    content,
    find_quantities,
    is_small_talk,
    normalise,
    read_name,
    read_quantity,
    said,
    without_lead_in,
)
from ...language.words import leftovers
from ...language.words import replies as english
from ...questions import TextFormat
from ..amounts import span_of
from ..conclusions import Conclusion, Found, Grounds, Refused
from ..intents import is_counter_question, is_dont_know
from ..judges import judge
from ..mentions import Context, Mention
from ..moments import Lack, find_clock_times, find_moment
from ..reask import ask_again
from ..spellings import Value, find_values, unit_asked
from ..strategy_input import Reading

_POINTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_TO_OR_FROM = re.compile(r"(?!from )(?:\w+ ){0,3}?(to|into) \w+(?: \w+)?|(?:\w+ ){0,3}from(?: \w+){1,2}")
_LONGEST_CHATTER, _LONGEST_NAME = 14, 40  # In words.
_CHATTY, _CHATTY_FOR_A_NAME = 0.8, 0.7


def read_written(reading: Reading) -> Conclusion | None:
    question, text = reading.question, reading.text.strip()
    is_canonical = question.format and FORMATS[question.format].accepts(text)
    if is_canonical and text[-1] not in ".," and not _POINTED_THOUSANDS.fullmatch(text):
        return _text(reading, text, "It is in the canonical form.", exact=True)
    if not question.format and text[0] + text[-1] in {'""', "“”"} and len(text) > 2 and _needs_quotes(reading):
        return _text(reading, text[1:-1], "It is in quotes.", exact=True)
    if is_counter_question(text) and not (
        question.format and reading.clauses and english.PROPOSAL.search(reading.clauses[0].said)
    ):
        return Refused("counter_question", "The reply asks something back.")
    if is_dont_know(text):
        return Refused("dont_know", "The reply says that the respondent does not know.")
    if _is_chatter(reading) and not (question.format and read_quantity(text)):
        return _in_quotes_only(reading, "does not look like an answer")
    return _read_value(reading, question.format) if question.format else _read_free_text(reading, text)


def _read_free_text(reading: Reading, text: str) -> Conclusion:
    reply = said(reading.words)
    if _is_misdirected(reading):
        return _in_quotes_only(reading, "seems to answer the opposite question")
    is_name, span = _asks_for_a_name(reading), Span.of(text)
    if is_name and span and len(span) <= _LONGEST_NAME:
        name, is_sure = read_name(span, content(reading.question.question) | {"name"})
        if not is_sure or (leftovers.NOT_IN_A_NAME.search(normalise(name)) and name[1:] == name[1:].lower()):
            return _text(reading, name, "It may give a name.", doubt="It does not look like a name.")
        if name != text:
            return _text(reading, name, "A lead-in comes before the name.")
    if len(span) > _LONGEST_CHATTER or text.istitle():
        return _text(reading, text, "Any text will do.", exact=True)
    pauses = any(leftovers.POSTPONEMENT.match(c.said) and leftovers.CHATTER.fullmatch(c.said) for c in reading.clauses)
    is_judged = reading.words and (is_name or reading.words[1:])
    chatty = judge(reading.encoder, "chatter", reply)["chatter"] if reading.encoder and is_judged else 0
    if pauses or chatty >= (_CHATTY_FOR_A_NAME if is_name else _CHATTY):
        return _text(reading, text, "Any text will do.", doubt="It seems to be about the conversation.")
    return _text(reading, text, "Any text will do.", exact=True)


def _needs_quotes(reading: Reading) -> bool:
    return is_counter_question(reading.text) or _is_chatter(reading) or _is_misdirected(reading)


def _in_quotes_only(reading: Reading, fault: str) -> Refused:
    why = f"{quoted(reading.text.strip())} {fault}."
    why += "" if reading.question.format else " If it is your answer, put it in quotes."
    return Refused("no_match", why, say=ask_again(reading.question, "no_match", (), why))


def _is_misdirected(reading: Reading) -> bool:
    place = _TO_OR_FROM.fullmatch(said(reading.words))
    return bool(place and reading.points_the_other_way(f"{place[1] or 'from'} @"))


def _is_chatter(reading: Reading) -> bool:
    if not 0 < len(reading.words) <= _LONGEST_CHATTER:
        return False
    if not leftovers.CHATTER.sub("", said(reading.words)).strip():
        return True
    span = Span.of(reading.text.strip())
    return (
        _asks_for_a_name(reading)
        and is_small_talk(without_lead_in(span, content(reading.question.question))[0])
        and is_small_talk(span)
    )


def _asks_for_a_name(reading: Reading) -> bool:
    return not reading.question.format and bool(leftovers.ASKS_FOR_A_NAME.search(reading.asked))


def _read_value(reading: Reading, format: TextFormat) -> Conclusion:
    question = reading.question
    if format == "datetime":
        values = find_moment(reading.text, reading.today)
    else:
        values = (
            find_clock_times(reading.text)
            if format == "time"
            else find_values(question, format, reading.text, reading.today)
        )
    if isinstance(values, Lack):
        return Refused("no_match", "A part of it is missing.", say=values.ask, is_attempt=True, so_far=values.so_far)
    mentions = [Mention(*span_of(reading.words, value.start, value.end), [], "name") for value in values]
    context = Context(reading.words, mentions)
    first, used = (0, frozenset[int]()) if format == "datetime" else _after_corrections(context, mentions)
    values, mentions = values[first:], mentions[first:]
    rest = context.between(max(used, default=-1) + 1, len(reading.words))
    readings = list(dict.fromkeys(text for value in values for text in value.readings))
    is_shifted = format in {"date", "datetime", "time"} and leftovers.SHIFTS_A_DATE.search(rest)
    if not values or not all(value.readings for value in values) or is_shifted or leftovers.BOUND.search(rest):
        why = _why_not(reading, format, values)
        return Refused("no_match", why or f"It is not one {format}.", say=ask_again(question, "no_match", (), why))
    is_glued = format in {"integer", "number"} and any(
        word.end > values[0].end for word in reading.words[mentions[0].start : mentions[0].end]
    )
    doubt = "A sign follows the number." if is_glued else values[0].doubt
    if len(values) == 1 and _POINTED_THOUSANDS.fullmatch(readings[0]):
        readings = readings[:1]  # To ask "1.234 or 1234?" would get "1.234" again.
    if len(readings) > 1:
        return Refused("ambiguous", f"It has {len(readings)} readings in the format {format}.", readings)
    answer = Answer(question_id=question.id, text=readings[0])
    if format in {"datetime", "time"}:
        used |= {at for at, word in enumerate(reading.words) if word.text in {"at", "on"}}
    return Found(
        answer,
        f"It reads as {readings[0]}.",
        Grounds(mentions, used | reading.counted_nouns(mentions), "value"),
        doubt=doubt,
    )


def _after_corrections(context: Context, mentions: list[Mention]) -> tuple[int, frozenset[int]]:
    """In "5, sorry, I meant 6", the first value that stands, and the words that come before it."""
    for at in range(len(mentions) - 1, 0, -1):
        if english.CORRECTION.search(context.between(mentions[at - 1].end, mentions[at].start)):
            words, start = context.words, mentions[at].start
            return at, frozenset(
                n for n in range(start) if n < mentions[at - 1].end or words[n].clause < words[start].clause
            )
    return 0, frozenset()


def _why_not(reading: Reading, format: TextFormat, values: list[Value]) -> str | None:
    wanted = unit_asked(reading.question) if format in {"integer", "number"} else None
    name = reading.question.unit or (wanted and wanted.name + "s" * (len(wanted.name) > 3 and wanted.name[-1] != "s"))
    given = find_quantities(reading.text, wanted.kind if wanted else "") if name else []
    if any(each.unit and not (wanted and each.converted(wanted)) for each in given):
        return f"I cannot convert that to {name}."
    return "That does not come to one exact value." if any(value.readings for value in values) else None


def _text(reading: Reading, text: str, why: str, *, exact: bool = False, doubt: str | None = None) -> Found:
    return Found(Answer(question_id=reading.question.id, text=text), why, exact=exact, doubt=doubt)
