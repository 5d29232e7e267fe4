"""Files are stored as they are chosen, and the form holds their IDs."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile

from ....core.answers import Answer, Attachment
from ....core.faults import Fault, Invalid
from ....core.kinds import File
from ....core.locales import _
from ....services import Actor, Fields, attachment_of, attachments, discard_upload, size_limit, store_upload
from .entry import Entry, Error


class FileEntry(Entry):
    is_one_field = True
    takes_uploads = True

    @property
    def ids(self) -> list[str]:
        return self.fields.get(f"{self.name}-file", [])

    @cached_property
    def files(self) -> list[Attachment]:
        known = attachments(self.session, self.ids) if self.ids else {}
        return [known.get(each) or Attachment.model_construct(id=each) for each in self.ids]

    @property
    def most_bytes(self) -> int:
        return int(settings.MAX_FILE_SIZE)

    @property
    def accept(self) -> str:
        return ",".join(File().accepted(self.question))

    @property
    def hint(self) -> str:
        return f"{super().hint} " + _("A file may be {size}.", size=size_limit().partition(" (")[0])

    @property
    def can_clear(self) -> bool:
        return False

    def content(self) -> dict[str, Any]:
        return {"files": [{"id": each} for each in self.ids] or None}

    def fields_for(self, answer: Answer) -> Fields:
        return self._holding(file.id for file in answer.files or ())

    def stepped(self, step: str, target: str) -> Fields:
        return self._holding(each for each in self.ids if (step, each) != ("remove", target))

    def message(self, fault: Fault) -> str:
        return {
            "answer_required": _("Choose a file"),
            "unknown_file": _("A file is no longer stored. Remove it, and upload it again"),
        }.get(fault.code, fault.detail)

    def take(self, files: list[UploadedFile], actor: Actor) -> Iterator[Error]:
        """Store those that fit, and say why of the others. Where there is room for one, a new file replaces the old."""
        most = self.question.max_files or 1
        for file in files:
            if not File().accepts(self.question, file.name or "", file.content_type or ""):
                why = _("it is not of a type that is asked for ({types})", types=self.accept.replace(",", ", "))
            elif 1 < most <= len(self.ids):
                why = _("there are already {most} files", most=most)
            else:
                try:
                    stored = attachment_of(store_upload(session=self.session, file=file, actor=actor))
                except Invalid as invalid:
                    yield Error(self.first_field_id, str(invalid))
                    continue
                replaced, kept = (self.ids, []) if most == 1 else ([], self.ids)
                self.fields = self._holding([*kept, stored.id])
                for each in replaced:
                    discard_upload(session=self.session, upload_id=each, actor=actor)
                continue
            yield Error(self.first_field_id, _("“{name}” was not added, because {why}", name=file.name, why=why))

    def _holding(self, ids: Iterable[str]) -> Fields:
        return {f"{self.name}-file": list(ids)}
