"""What the question tools of coding agents have in common: options without IDs, and answers given as labels."""

import re

from .models import Answer, Choice, Question, Selection, Shape

OTHER_LABEL = re.compile(
    r"(?i)\W*(?:(?:an)?others?(?: (?:option|choice|answer|one|type|kind|reason)s?)?|something (?:else|different)"
    r"|none of (?:these|those|the above)|not listed)\s*(?:\W*$|[(\[:,.…/–—]|- |please\b|specify\b)"
)


class Option(Shape):
    label: str
    description: str | None = None
    preview: str | None = None


def as_choices(options: list[Option]) -> list[Choice]:
    """The options as choices. These tools have no flag for "Other", so it is recognised by its label."""
    choices = [
        Choice(
            id=f"c{number}",
            label=option.label,
            description=option.description,
            preview=option.preview,
            is_other=bool(OTHER_LABEL.match(option.label)),
        )
        for number, option in enumerate(options, 1)
    ]
    is_open = not choices or any(choice.is_other for choice in choices)
    return choices if is_open else [*choices, Choice(id="other", label="Something else", is_other=True)]


def in_words(question: Question, answer: Answer) -> list[str]:
    return [answer.text] if answer.text else [_worded(question.choice(pick.id), pick) for pick in answer.picks]


def _worded(choice: Choice, pick: Selection) -> str:
    if not pick.details:
        return choice.label
    return pick.details if choice.is_other else f"{choice.label}: {pick.details}"
