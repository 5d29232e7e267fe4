"""The validator, with the one thing that the core cannot know: which files a session has."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from itertools import islice
from typing import Any

from ..core import limits
from ..core.answers import Answer
from ..core.faults import Fault, Invalid, pointer, quoted
from ..core.questions import Question
from ..core.validation import validate_submission
from ..models import Session
from .uploads import attachments


def validated(
    session: Session, questions: Sequence[Question], body: object, committed: Mapping[str, Answer] | None = None
) -> dict[str, Answer]:
    """As `validate_submission`. Whatever the sender said about a file gives way to what the server knows."""
    faults: list[Fault] = []
    if ids := named_files(body):
        known, body = attachments(session, ids), deepcopy(body)
        for at, file in _files_in(body):
            if attachment := known.get(file["id"]):
                file.update(attachment.model_dump(), url=None)
            else:
                detail = f"No file with the ID {quoted(file['id'])} was uploaded to this session."
                faults.append(Fault("unknown_file", at, detail))
    try:
        answers = validate_submission(questions, body, committed)
    except Invalid as invalid:
        raise Invalid([*faults, *invalid.faults]) from None
    if faults:
        raise Invalid(faults)
    return answers


def named_files(body: object) -> set[str]:
    return {file["id"] for _, file in _files_in(body)}


def _files_in(body: object) -> Iterator[tuple[str, dict[str, Any]]]:
    """What is malformed, or past a limit, is left for the validator to refuse."""
    for index, answer in _items(body, "answers", limits.ANSWERS):
        for position, file in _items(answer, "files", limits.FILES):
            if isinstance(file.get("id"), str):
                yield pointer("answers", index, "files", position, "id"), file


def _items(holder: object, name: str, most: int) -> Iterator[tuple[int, dict[str, Any]]]:
    items = holder.get(name) if isinstance(holder, dict) else None
    if isinstance(items, list):
        yield from ((index, item) for index, item in enumerate(islice(items, most)) if isinstance(item, dict))
