"""From an insight to a draft. Each builds on the working version, so several in a row add up."""

import re
from collections.abc import Callable
from itertools import chain, count
from typing import Any

from django.db import transaction
from django.utils.text import Truncator

from clarifications.core import playbooks
from clarifications.core.analysis import risk_of
from clarifications.core.analysis.inquiry import first_id
from clarifications.core.analysis.safety import is_confirmation
from clarifications.core.faults import quoted
from clarifications.models import Playbook, PlaybookVersion, Session
from clarifications.services.snapshots import snapshot_of
from clarifications.services.versions import AnyVersion, locked, save_version

from .ids import new_id
from .kinds import PLAYBOOKS
from .releasing import Refused
from .saving import working_version

Content = dict[str, Any]

_ASKS_FOR_A_TERM = re.compile(
    r"(?:what (?:do you mean by|is meant by|does|do|is|are)|what['’]?s|who (?:is|are)|define|explain) (?:(?:an?|the) )?"
    r"(.+?)(?: (?:mean|stand for)(?: here| exactly)?)?",
    re.IGNORECASE,
)
_QUOTES = "\"'“”‘’"


def add_choice(playbook: Playbook, question_id: str, label: str, *, author: str) -> AnyVersion:
    def edit(content: Content) -> None:
        choices = _question(content, question_id)["choices"]
        _refuse_if_named(choices, label)
        choice_id = new_id(label, {choice["id"] for choice in choices}, fallback="choice")
        # "Other" and "None of these" stay at the end.
        closing = (n for n, choice in enumerate(choices) if choice["is_other"] or choice["exclusive"])
        choices.insert(next(closing, len(choices)), {"id": choice_id, "label": label})

    return _draft(playbook, edit, author, note=f"Add the choice {quoted(label)}")


def add_alias(playbook: Playbook, question_id: str, choice_id: str, alias: str, *, author: str) -> AnyVersion:
    def edit(content: Content) -> None:
        choices = _question(content, question_id)["choices"]
        _refuse_if_named(choices, alias)
        _with_id(choices, choice_id, "choice")["aliases"].append(alias)

    return _draft(playbook, edit, author, note=f"Add the alias {quoted(alias)}")


def add_term(playbook: Playbook, term: str, meaning: str, *, author: str) -> AnyVersion:
    def edit(content: Content) -> None:
        glossary = content["glossary"]
        glossary[next((known for known in glossary if known.casefold() == term.casefold()), term)] = meaning

    return _draft(playbook, edit, author, note=f"Explain {quoted(term)} in the glossary")


def term_in(counter_question: str) -> str:
    """A starting point for the admin: "mutual" from "What does 'mutual' mean?"."""
    text = " ".join(counter_question.split()).rstrip("?!. ")
    asked = _ASKS_FOR_A_TERM.fullmatch(text)
    return asked[1].strip(_QUOTES) if asked else text


@transaction.atomic
def playbook_from(session: Session, *, author: str) -> AnyVersion:
    """The first round's questions as a new, unpublished playbook. Later rounds hang on one respondent's answers."""
    note = f"From session {session.pk}"
    if earlier := PlaybookVersion.objects.filter(number=1, note=note).first():
        return earlier
    snapshot = snapshot_of(session)
    asked = [question for question in snapshot.questions if not is_confirmation(question)]
    if not asked:
        raise Refused("This session has no questions to make a playbook from.")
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
    version: AnyVersion = save_version(owner, content=book.model_dump(mode="json"), author=author, note=note)
    return version


@transaction.atomic
def _draft(playbook: Playbook, edit: Callable[[Content], None], author: str, *, note: str) -> AnyVersion:
    content = PLAYBOOKS.checked(playbook.slug, working_version(locked(playbook)).content)
    edit(content)
    checked = PLAYBOOKS.checked(playbook.slug, content)
    version: AnyVersion = save_version(playbook, content=checked, author=author, note=note)
    return version


def _question(content: Content, question_id: str) -> Content:
    return _with_id(content["questions"], first_id(question_id), "question")


def _with_id(items: list[Content], wanted: str, noun: str) -> Content:
    for item in items:
        if item["id"] == wanted:
            return item
    raise Refused(f"This version of the playbook has no {noun} with the ID {quoted(wanted)}.")


def _refuse_if_named(choices: list[Content], name: str) -> None:
    for choice in choices:
        if name.casefold() in (known.casefold() for known in (choice["label"], *choice["aliases"])):
            raise Refused(f"{quoted(name)} already means the choice {quoted(choice['label'])}, so nothing was added.")


def _free_slug(request: str) -> str:
    stem = new_id(request, (), fallback="playbook").replace("_", "-")
    taken = set(Playbook.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    return next(slug for slug in chain([stem], (f"{stem}-{n}" for n in count(2))) if slug not in taken)
