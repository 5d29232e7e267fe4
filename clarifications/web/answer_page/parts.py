"""The form is saved in parts, and only those that were edited, so that two windows do not undo each other.

Each part is posted with the fingerprint of the draft that its page last knew, in `seen-PART`. If its fields still
match that, nobody touched it there.
"""

import hashlib
import json

from django.http import QueryDict

from ...services import Fields
from ..error_pages import SECRET_ENDING
from .seals import SEALED_ENDING

OWN_WORDS = "words"
REASON = "reason"
UPLOAD_ENDING = "-upload"


def parts_of(posted: QueryDict) -> dict[str, Fields]:
    """Posted fields, grouped by the part of the form that they belong to: `q2-details-3` goes with `q2`."""
    parts: dict[str, Fields] = {part: {} for part in posted.getlist("part")}
    for name, values in posted.lists():
        if (part := name.partition("-")[0]) in parts:
            parts[part][name] = values
    return parts


def seen_in(posted: QueryDict) -> dict[str, str]:
    return {part: posted.get(f"seen-{part}", "") for part in posted.getlist("part")}


def step_in(posted: QueryDict) -> tuple[str, str, str]:
    """A press of a button that changes one part: the part, the step, and what it is done to."""
    if "clear" in posted:
        return posted.get("clear", ""), "clear", ""
    if "use" in posted:
        part, _, reading = posted.get("use", "").partition(" ")
        return part, "use", reading
    part, step, target = [*posted.get("step", "").split(" ", 2), "", ""][:3]
    return part, step, target


def public(fields: Fields) -> Fields:
    """The fields that may be saved as a draft: all but secrets and uploads."""
    private = (SECRET_ENDING, SEALED_ENDING, UPLOAD_ENDING)
    return {name: values for name, values in fields.items() if not name.endswith(private)}


def fingerprint(fields: Fields) -> str:
    """The same for a draft and for what a browser posts after showing it."""
    filled = sorted(
        (name, text)
        for name, values in public(fields).items()
        for value in values
        # In a schema's form, even a space at the end of a value is an edit.
        if (text := value.replace("\r\n", "\n") if "f" in name.split("-") else cleaned(value))
    )
    return hashlib.sha256(json.dumps(filled).encode()).hexdigest()[:16]


def cleaned(typed: str) -> str:
    # Browsers send every line break as CRLF.
    return typed.replace("\r\n", "\n").strip()
