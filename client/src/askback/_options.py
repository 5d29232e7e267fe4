"""What the question tools of coding agents have in common: options without IDs, and answers given as labels."""

from .models import Answer, Choice, Question, Selection, Shape


class Option(Shape):
    label: str
    description: str | None = None


def as_choices(options: list[Option]) -> list[Choice]:
    choices = [
        Choice(id=f"c{number}", label=option.label, description=option.description)
        for number, option in enumerate(options, 1)
    ]
    return [*choices, Choice(id="other", label="Something else", is_other=True)] if choices else []


def in_words(question: Question, answer: Answer) -> list[str]:
    return [answer.text] if answer.text else [_worded(question.choice(pick.id), pick) for pick in answer.picks]


def _worded(choice: Choice, pick: Selection) -> str:
    if not pick.details:
        return choice.label
    return pick.details if choice.is_other else f"{choice.label}: {pick.details}"
