"""Files that the respondent uploads. The services check that each one belongs to the session, and describe it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING

from ..answers import Answer
from ..faults import Fault, quoted
from ..locales import _
from ..strict import Path
from .kind import Kind, named

if TYPE_CHECKING:
    from ..questions import Question

_ACCEPTABLE = re.compile(r"(\.[\w+-]+)+|[\w.+-]+/([\w.+-]+|\*)")


class File(Kind):
    name = "file"
    label = "File"
    question_fields = ("accept", "max_files")
    answer_fields = ("files",)
    example = '[{"id": "..."}]'

    def contradictions(self, question: Question) -> Iterator[tuple[Path, str]]:
        for each in self.accepted(question):
            if not _ACCEPTABLE.fullmatch(each):
                yield ("accept",), f'{quoted(each)} is not an ending such as ".pdf" or a type such as "image/*"'

    def accepted(self, question: Question) -> list[str]:
        """`accept` is a list, or one text with commas as in HTML."""
        listed = question.accept.split(",") if isinstance(question.accept, str) else question.accept or []
        return [each.strip().lower() for each in listed if each.strip()]

    def accepts(self, question: Question, name: str, content_type: str) -> bool:
        wanted = self.accepted(question)
        return not wanted or any(
            name.lower().endswith(each) if each.startswith(".") else fnmatchcase(content_type.lower(), each)
            for each in wanted
        )

    def faults(self, question: Question, answer: Answer, at: str) -> Iterator[Fault]:
        files, most = answer.files or [], question.max_files or 1
        if len(files) > most:
            yield Fault("too_many_files", f"{at}/files", f"{named(question)} takes at most {_files(most)}.")
        for index, file in enumerate(files):
            if file.id in (earlier.id for earlier in files[:index]):
                yield Fault("duplicate", f"{at}/files/{index}/id", f"{named(question)} has the same file twice.")
            elif file.name and not self.accepts(question, file.name, file.content_type or ""):
                detail = f"{named(question)} takes {', '.join(self.accepted(question))}, not {quoted(file.name)}."
                yield Fault("wrong_file_type", f"{at}/files/{index}/id", detail)

    def instruction(self, question: Question) -> str:
        most, wanted = question.max_files or 1, ", ".join(self.accepted(question))
        files = _("Upload up to {most} files", most=most) if most > 1 else _("Upload one file")
        return _("{sentence}.", sentence=f"{files} ({wanted})" if wanted else files)

    def readers(self, question: Question) -> tuple[str, ...]:
        return "skip", "aside"

    def needs_form(self, question: Question) -> bool:
        return True

    def request(self, question: Question) -> str:
        return _("A file cannot be sent as a message. {upload} in the form.", upload=self.instruction(question)[:-1])

    def describe(self, question: Question, answer: Answer) -> str:
        return "; ".join(file.name or file.id for file in answer.files or [])


def _files(count: int) -> str:
    return "one file" if count == 1 else f"{count} files"
