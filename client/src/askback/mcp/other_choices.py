"""Models often write an "Other" choice without its flag, and the session would then complete with just "Other"."""

from typing import Any

from .._options import OTHER_LABEL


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
