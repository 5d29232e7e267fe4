"""The form is saved in parts, and only those that were edited, so that two windows do not undo each other.

Each part is posted with the fingerprint of the draft that its page last knew, in `seen-PART`. If its fields still
match that, nobody touched it there.
"""

import hashlib
import json

from django.http import QueryDict

from ...services.drafts import Fields

OWN_WORDS = "words"
REASON = "reason"


def parts_of(posted: QueryDict) -> dict[str, Fields]:
    """Posted fields, grouped by the part of the form that they belong to: `q2-details-3` goes with `q2`."""
    parts: dict[str, Fields] = {part: {} for part in posted.getlist("part")}
    for name, values in posted.lists():
        if (part := name.partition("-")[0]) in parts:
            parts[part][name] = values
    return parts


def seen_in(posted: QueryDict) -> dict[str, str]:
    return {part: posted.get(f"seen-{part}", "") for part in posted.getlist("part")}


def fingerprint(fields: Fields) -> str:
    """The same for a draft and for what a browser posts after showing it."""
    filled = sorted((name, text) for name, values in fields.items() for value in values if (text := cleaned(value)))
    return hashlib.sha256(json.dumps(filled).encode()).hexdigest()[:16]


def cleaned(typed: str) -> str:
    # Browsers send every line break as CRLF.
    return typed.replace("\r\n", "\n").strip()
