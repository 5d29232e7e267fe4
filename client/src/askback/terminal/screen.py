"""All output. Text is passed to prompt_toolkit as plain fragments, so none of it is ever read as markup."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from prompt_toolkit import print_formatted_text
from prompt_toolkit.application import get_app_session
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.styles import Style
from wcwidth import wrap

from .._text import one_line, printable
from ..models import Question, Session

WIDEST = 100
STYLE = Style.from_dict(
    {
        "strong": "bold",
        "quiet": "dim",
        "current": "ansicyan bold",
        "good": "ansigreen",
        "note": "ansicyan",
        "problem": "ansired",
    }
)


def wrapped(text: str, lead: str = "") -> str:
    """The text after `lead`, wrapped to the terminal. Later lines hang under the first, so none can pose as a lead."""
    width = max(min(get_app_session().output.get_size().columns - 1, WIDEST) - len(lead), 10)
    lines: list[str] = []
    for line in printable(text).split("\n"):
        # An indented line may be a command, and one that is copied in two halves can do something else.
        lines += [line] if line.startswith("    ") else wrap(line, width) or [""]
    return lead + f"\n{' ' * len(lead)}".join(lines)


def show(text: str = "", style: str = "", lead: str = "") -> None:
    """Print a paragraph. If a prompt is open, it goes above it."""
    print_formatted_text(FormattedText([(style and f"class:{style}", wrapped(text, lead))]), style=STYLE)


@contextmanager
def showing_warnings() -> Iterator[None]:
    """Left to itself, logging would write across an open prompt."""

    class Above(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            show(record.getMessage(), "problem")

    logger, handler = logging.getLogger("askback"), Above(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


def show_request(session: Session) -> None:
    show(f"{one_line(session.agent) or 'An agent'} asks about:", "quiet")
    show(session.request, "strong")
    if session.context:
        show()
        show(session.context, lead="  ")
    if session.detected:
        show()
        show("Taken from the request. You can change these before sending.", "quiet")
    for found in session.detected:
        show(found.question.question, "quiet", lead="  ")
        show(found.question.describe(found.answer), "good", lead="  ✓ ")


def show_question(question: Question, number: int | None, total: int) -> None:
    place = f"Question {number} of {total}" if number else "From the request"
    show()
    show(" · ".join(filter(None, [place, question.header, None if question.required else "optional"])), "quiet")
    show(question.question, "strong")
    if question.reason:
        show(question.reason, "quiet")
