"""The chain."""

from datetime import date

from ..answers import Answer, Selection, skip
from ..questions import Question
from .intents import is_counter_question, is_dont_know
from .mentions import named_choices
from .outcome import Resolution, failure, from_answer, from_picks
from .spellings import read_format
from .text import normalise
from .yes_no import read_yes_no


def resolve(question: Question, reply: str, *, today: date | None = None) -> Resolution:
    said = normalise(reply)
    ids = [c.id for c in question.choices if said in map(normalise, (c.id, c.label, *c.aliases))]
    ids = ids or [c.id for n, c in enumerate(question.choices, 1) if said == str(n)]
    if ids:
        return from_picks(question, [Selection(id=id) for id in ids], method="exact", exact=True)
    if said == "skip":
        return from_answer(question, skip(question.id), method="skip", exact=True, log=[])
    if is_counter_question(reply):
        return failure(question, "counter_question")
    if is_dont_know(reply):
        return failure(question, "dont_know")
    if question.question_type == "text":
        readings = read_format(question.format, reply, today) if question.format else [reply.strip()]
        if not readings:
            return failure(question, "no_match")
        return from_answer(
            question, Answer(question_id=question.id, text=readings[0]), method="text", exact=True, log=[]
        )
    head, _, details = reply.partition(":")
    ids = named_choices(question, head)
    if not ids and (yes := read_yes_no(reply)) is not None:
        ids = named_choices(question, "yes" if yes else "no")
    return from_picks(question, [Selection(id=id, details=details.strip()) for id in ids], method="mention")
