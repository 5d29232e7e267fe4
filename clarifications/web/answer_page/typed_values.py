"""What a formatted text means: "3 March 2027" is one date, "03/04/2027" two, and "14:30" depends on where one is."""

import re
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.utils import timezone

from ...core.formats import FORMATS
from ...core.language import plain_digits
from ...core.questions import Question
from ...core.resolution import resolve
from ...services import Fields

_DAY_AND_TIME = re.compile(
    r"(.{1,60}?)(?:T|,? (?:at )?)([0-9]{1,2}(?::[0-9]{2}){1,2}(?: ?[ap]m)?|[0-9]{1,2} ?[ap]m)", re.I
)
_TIME_SPELLINGS = ("%H:%M", "%H:%M:%S", "%I:%M%p", "%I:%M:%S%p", "%I%p")


@dataclass(frozen=True)
class TypedValue:
    text: str
    """In the format's own spelling if its meaning is certain, and otherwise as typed."""
    doubts: list[str] = field(default_factory=list)
    """What it might mean."""


@cache
def zones() -> list[str]:
    return sorted(available_timezones() - {"Factory", "localtime"})


def zone_in(fields: Fields, part: str) -> tzinfo:
    name = "".join(fields.get(f"{part}-zone", ()))
    return ZoneInfo(name) if name and name in zones() else timezone.get_default_timezone()


@cache
def asking_for(format: str) -> Question:
    return Question.parse({"id": format, "question": "Which?", "question_type": "text", "format": format})


def read(question: Question, text: str, zone: tzinfo) -> TypedValue:
    if question.format == "datetime":
        text = plain_digits(text)
        # The resolver knows no zone but one that is named in the text.
        return _read_moment(text, zone) or _resolved(question, text, zone)
    if question.format == "time" and (clock := _clock(text)) and not clock.second:
        return TypedValue(f"{clock:%H:%M}")
    return _resolved(question, text, zone)


def _resolved(question: Question, text: str, zone: tzinfo) -> TypedValue:
    found = resolve(question, text, today=timezone.localdate(timezone=zone))
    if found.answer:
        return TypedValue(found.answer.text or text)
    return TypedValue(text, [found.proposal.text] if found.proposal and found.proposal.text else found.candidates)


def _read_moment(text: str, zone: tzinfo) -> TypedValue | None:
    if FORMATS["datetime"].accepts(with_offset := text.replace(" ", "T", 1).replace(" ", "")):
        return TypedValue(with_offset)
    parts = _DAY_AND_TIME.fullmatch(text)
    if not parts or not (clock := _clock(parts[2])):
        return None
    day = _resolved(asking_for("date"), parts[1], zone)
    # When the clocks change, an hour comes twice or not at all. Either way it has two offsets.
    moments = {
        datetime.combine(datetime.fromisoformat(each), clock.time(), zone).replace(fold=fold).isoformat()
        for each in day.doubts or [day.text]
        if FORMATS["date"].accepts(each)
        for fold in (0, 1)
    }
    return TypedValue(moments.pop()) if len(moments) == 1 and not day.doubts else TypedValue(text, sorted(moments))


def _clock(text: str) -> datetime | None:
    if not re.fullmatch(r"[0-9]{1,2}(:[0-9]{2})* ?([ap]m)?", text, re.I):
        return None
    for spelling in _TIME_SPELLINGS:
        try:
            return datetime.strptime(text.replace(" ", ""), spelling)  # noqa: DTZ007
        except ValueError:
            continue
    return None
