"""From an insight to a draft. Each builds on the working version, so several in a row add up."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain, count
from typing import Any

from django.db import transaction
from django.utils.text import Truncator

from clarifications.core import playbooks
from clarifications.core.analysis import first_id, is_confirmation, risk_of
from clarifications.core.faults import quoted
from clarifications.models import Playbook, PlaybookVersion, Session
from clarifications.services import AnyVersion, locked, save_version, snapshot_of

from ..display import fold
from ..facts import gist
from .draft_saves import working_version
from .editables import PLAYBOOKS
from .ids import new_id
from .publication import ReleaseRefused, was_published

Content = dict[str, Any]

_ASKS_FOR_A_TERM = re.compile(
    r"(?:what (?:do you mean by|is meant by|does|do|is|are)|what['’]?s|who (?:is|are)|define|explain) (?:(?:an?|the) )?"
    r"(.+?)(?: (?:mean|stand for)(?: here| exactly)?)?",
    re.IGNORECASE,
)
_QUOTES = "\"'“”‘’"


@dataclass(frozen=True)
class Drafted:
    version: AnyVersion
    builds_on: AnyVersion | None = None
    """The unpublished draft whose changes it also holds."""


def add_choice(playbook: Playbook, question_id: str, label: str, *, author: str) -> Drafted:
    def edit(content: Content) -> None:
        question = _question(content, question_id)
        if not (choices := question["choices"]):
            raise ReleaseRefused(f"{quoted(question['question'])} no longer has choices.")
        _refuse_if_named(choices, label)
        choice_id = new_id(label, {choice["id"] for choice in choices}, fallback="choice")
        # "Other" and "None of these" stay at the end.
        closing = (n for n, choice in enumerate(choices) if choice["is_other"] or choice["exclusive"])
        choices.insert(next(closing, len(choices)), {"id": choice_id, "label": label})

    return _draft(playbook, edit, author, note=f"Add the choice {quoted(label)}")


def add_alias(playbook: Playbook, question_id: str, choice_id: str, alias: str, *, author: str) -> Drafted:
    def edit(content: Content) -> None:
        choices = _question(content, question_id)["choices"]
        _refuse_if_named(choices, alias)
        _with_id(choices, choice_id, "choice")["aliases"].append(alias)

    return _draft(playbook, edit, author, note=f"Add the alias {quoted(alias)}")


def add_term(playbook: Playbook, term: str, meaning: str, *, author: str) -> Drafted:
    def edit(content: Content) -> None:
        glossary = content["glossary"]
        glossary[next((known for known in glossary if known.casefold() == term.casefold()), term)] = meaning

    return _draft(playbook, edit, author, note=f"Explain {quoted(term)} in the glossary")


def is_covered(content: Content, text: str, question_id: str | None) -> bool:
    """Whether a choice of this question has that name or, with no question, the glossary has a term in that text."""
    if question_id is None:
        return any(re.search(rf"(?<!\w){re.escape(fold(term))}(?!\w)", fold(text)) for term in content["glossary"])
    wanted = first_id(question_id)
    return any(_named(question["choices"], text) for question in content["questions"] if question["id"] == wanted)


def term_in(counter_question: str) -> str:
    """A starting point for the admin: "mutual" from "What does 'mutual' mean?"."""
    text = " ".join(counter_question.split()).rstrip("?!. ")
    asked = _ASKS_FOR_A_TERM.fullmatch(text)
    return asked[1].strip(_QUOTES) if asked else text


@transaction.atomic
def playbook_from(session: Session, *, author: str) -> Drafted:
    """The first round's questions as a new, unpublished playbook. Later rounds hang on one respondent's answers."""
    note = f"From session {session.pk}"
    if earlier := PlaybookVersion.objects.filter(number=1, note=note).first():
        return Drafted(earlier)
    snapshot = snapshot_of(session)
    asked = [question for question in snapshot.questions if not is_confirmation(question)]
    if not asked:
        raise ReleaseRefused("This session has no questions to make a playbook from.")
    request = Truncator(" ".join(session.request.split())).chars(200, truncate="")
    ambiguity = session.analysis["reasoning"]["ambiguity_type"] if session.analysis else "none"
    content = {
        "slug": _free_slug(request),
        "title": Truncator(request).chars(80),
        "domain": session.domain or None,
        "examples": [" ".join(re.sub(r"[][(){}|]", " ", request).split())],
        "ambiguity": None if ambiguity == "none" else ambiguity,
        "risk": risk_of(session.request),
        "questions": [
            q.model_dump(mode="json") for q in asked if snapshot.rounds[q.id] == snapshot.rounds[asked[0].id]
        ],
        "glossary": session.glossary,
    }
    book = playbooks.Playbook.parse(content)
    owner = Playbook.objects.create(slug=book.slug)
    return Drafted(save_version(owner, content=book.model_dump(mode="json"), author=author, note=note))


@transaction.atomic
def _draft(playbook: Playbook, edit: Callable[[Content], None], author: str, *, note: str) -> Drafted:
    playbook = locked(playbook)
    if playbook.archived:
        raise ReleaseRefused("This playbook is archived. Restore it first.")
    working = working_version(playbook)
    content = PLAYBOOKS.checked(playbook.slug, working.content)
    edit(content)
    checked = PLAYBOOKS.checked(playbook.slug, content)
    version = save_version(playbook, content=checked, author=author, note=note, parents=[working.number])
    return Drafted(version, None if was_published(working) else working)


def _question(content: Content, question_id: str) -> Content:
    return _with_id(content["questions"], first_id(question_id), "question")


def _with_id(items: list[Content], wanted: str, noun: str) -> Content:
    for item in items:
        if item["id"] == wanted:
            return item
    raise ReleaseRefused(f"This version of the playbook has no {noun} with the ID {quoted(wanted)}.")


def _named(choices: list[Content], name: str) -> Content | None:
    """Spellings that the insights count as one text are one name."""
    return next((c for c in choices if gist(name) in map(gist, (c["label"], *c["aliases"]))), None)


def _refuse_if_named(choices: list[Content], name: str) -> None:
    if choice := _named(choices, name):
        raise ReleaseRefused(
            f"{quoted(name)} already means the choice {quoted(choice['label'])}, so nothing was added."
        )


def _free_slug(request: str) -> str:
    stem = new_id(request, (), fallback="playbook").replace("_", "-")
    taken = set(Playbook.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    return next(slug for slug in chain([stem], (f"{stem}-{n}" for n in count(2))) if slug not in taken)
