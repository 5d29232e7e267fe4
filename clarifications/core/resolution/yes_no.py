"""Yes and no."""

import re

from .text import normalise


def read_yes_no(text: str) -> bool | None:
    found = re.match(r"(?:(y|yes|yeah|yep|sure|ok|okay|correct)|n|no|nope|nah)\b", normalise(text))
    return bool(found[1]) if found else None
