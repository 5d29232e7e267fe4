"""Models often write an "Other" choice without its flag, and the session would then complete with just "Other"."""

import re
from typing import Any

OTHER_LABEL = re.compile(
    r"(?i)\W*(?:(?:an)?others?(?: (?:option|choice|answer|one|type|kind|reason)s?)?|something (?:else|different)"
    r"|none of (?:these|those|the above)|not listed)\s*(?:\W*$|[(\[:,.…/–—-]|please\b|specify\b)"
)


def with_others_marked(question: Any) -> Any:
    """A flag that the model set stands. Whatever is malformed is left for Askback to refuse."""
    match question:
        case {"choices": list(choices)}:
            return question | {"choices": [_marked(choice) for choice in choices]}
    return question


def _marked(choice: Any) -> Any:
    match choice:
        case {"label": str(label)} if OTHER_LABEL.match(label) and not choice.get("exclusive"):
            return {"is_other": True} | choice
    return choice
