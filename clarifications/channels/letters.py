"""The body of an email: the link alone, or the request and its questions in text and HTML."""

from dataclasses import dataclass

from django.template.loader import render_to_string
from django.utils.text import Truncator

from ..core.questions import Question
from ..models import Session, Status, shows_questions
from ..services import Snapshot, brand_of, snapshot_of
from . import outlines
from .payloads import Notice, deadline_of, language_of

MOST_QUESTIONS = 10
MOST_CHOICES = 12
TEXT_CHARACTERS = 4000


@dataclass(frozen=True)
class Item:
    question: str
    notes: list[str]
    action: str
    choices: list[tuple[str, str]]
    """Each with the link that selects it, if it is a whole answer."""
    is_whole: bool


def letter_for(session: Session | None, notice: Notice, entrance: str) -> tuple[str, str]:
    """The text, and the HTML if there is any. `entrance` is the link, or a sign-in link with a word on it."""
    if session is None or session.status != Status.OPEN or not shows_questions(session.agent_id):
        return f"{notice.text}\n{entrance}\n", ""
    snapshot, link = snapshot_of(session), f"{session.answer_url}?via=email"
    with language_of(session):
        context = {
            "brand": brand_of(session.agent),
            "why": notice.why,
            "request": _cut(session.request),
            "background": _cut(session.context),
            "items": [_item(snapshot, question, link) for question in snapshot.current[:MOST_QUESTIONS]],
            "has_more": len(snapshot.current) > MOST_QUESTIONS,
            "deadline": deadline_of(session),
            "link": link,
            "sign_in": entrance if entrance != notice.link else "",
        }
        return render_to_string("delivery/letter.txt", context), render_to_string("delivery/letter.html", context)


def _item(snapshot: Snapshot, question: Question, link: str) -> Item:
    action = outlines.action_text(question)
    is_whole = len(action) <= TEXT_CHARACTERS and len(question.choices) <= MOST_CHOICES
    is_one_pick = "selection" in question.kind.answer_fields and not question.depends_on
    pick = f"{link}&pick=q{snapshot.questions.index(question) + 1}"
    choices = [
        (_cut(outlines.choice_line(question, choice)), f"{pick}-{position}" if is_one_pick else "")
        for position, choice in enumerate(question.choices if is_whole else [], 1)
    ]
    notes = [_cut(note) for note in (question.reason, outlines.condition_of(snapshot, question)) if note]
    return Item(_cut(question.question), notes, action if is_whole else "", choices, is_whole)


def _cut(text: str) -> str:
    return Truncator(text).chars(TEXT_CHARACTERS)
