"""Replies that are taken just as they stand: JSON, a kind's own value, a secret. No log or re-ask quotes them."""

import re

from ...answers import Answer
from ...faults import Invalid
from ...json_input import NotJson, read_json
from ...kinds import DataKind
from ...language import normalise
from ...language.words import leftovers, secret_cues
from ...locales import _
from ..conclusions import Conclusion, Found, Refused, failed_attempt
from ..intents import is_counter_question, is_dont_know
from ..strategy_input import Reading

_FENCED = re.compile(r"(?is)```(?:json)?(.*)```|`(.*)`")
_QUOTED = re.compile(r'(?s)["“](.*\S.*)["”]')


def read_data(reading: Reading) -> Conclusion | None:
    text = reading.text.strip()
    text = fenced[1] or fenced[2] or "" if (fenced := _FENCED.fullmatch(text)) else text
    try:
        data = read_json(text.encode())
    except (NotJson, Invalid):
        if not text.lstrip().startswith(("{", "[")):
            return None
        data = None
    if data is None:
        return failed_attempt(reading.question, _("I could not read that as JSON data."))
    return Found(Answer(question_id=reading.question.id, data=data), "The reply is JSON.", exact=True)


def read_value(reading: Reading) -> Conclusion | None:
    question = reading.question
    assert isinstance(question.kind, DataKind)
    if (data := question.kind.read(question, reading.text.strip())) is None:
        return None
    return Found(Answer(question_id=question.id, data=data), "The reply spells out a value.", exact=True)


def read_secret(reading: Reading) -> Conclusion:
    text = reading.text.strip()
    if quoted := _QUOTED.fullmatch(text):
        text = quoted[1]
    elif refused := _why_no_secret(text):
        return refused
    return Found(Answer(question_id=reading.question.id, text=text), "It is taken as it stands.", exact=True)


def _why_no_secret(text: str) -> Refused | None:
    """Nobody can check a secret by eye later, so a sentence that holds one is not cut down to it."""
    if len(text.split()) == 1 and not text.rstrip(".!?").replace("'", "").isalpha() and text != "?":
        return None
    if is_counter_question(text):
        return Refused("counter_question", "The reply asks something back.")
    if is_dont_know(text):
        return Refused("dont_know", "The reply says that the respondent does not know.")
    is_talk = not leftovers.CHATTER.sub("", normalise(text)).strip() or secret_cues.TALK.search(text)
    return Refused("no_match", "The reply is talk, and not a secret alone.") if is_talk else None
