"""Files from respondents: storing, describing and erasing them."""

import hashlib
import mimetypes
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any
from uuid import UUID

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver

from ..core import limits
from ..core.answers import Attachment
from ..core.faults import Fault, Invalid, quoted
from ..core.json_input import storable
from ..core.locales import _
from ..models import Session, Upload
from ..signals import session_changed
from .assignees import Actor
from .changes import Change, changing
from .snapshots import Snapshot

UNKNOWN_TYPE = "application/octet-stream"
_MEDIA_TYPE = re.compile(r"[a-z0-9][a-z0-9.+_-]{0,126}/[a-z0-9][a-z0-9.+_-]{0,126}")


class TooLarge(Invalid):
    pass


def size_limit() -> str:
    """The largest allowed file size, in words."""
    return f"{settings.MAX_FILE_SIZE / 2**20:.3g} MB ({settings.MAX_FILE_SIZE:,} bytes)"


def store_upload(*, session: Session, file: UploadedFile, actor: Actor) -> Upload:
    name, size = storable(file.name or "file"), file.size or 0
    if size > settings.MAX_FILE_SIZE:
        raise TooLarge([Fault("file_too_large", "/file", f"{quoted(name)} is over the limit of {size_limit()}.")])
    digest = hashlib.sha256()
    for chunk in file.chunks():
        digest.update(chunk)
    content_type = _type_of(name, file.content_type or "")
    upload = Upload(session=session, name=name, size=size, content_type=content_type, sha256=digest.hexdigest())
    upload.file.save(name, file, save=False)  # Before the lock, so that no answer waits for the disk.
    try:
        with changing(session, actor) as change:
            change.require_open()
            _require_room(change.snapshot)
            upload.save(force_insert=True)
    except Exception:
        upload.file.delete(save=False)
        raise
    return upload


def find_upload(session: Session, upload_id: str) -> Upload | None:
    return session.uploads.filter(pk__in=_well_formed([upload_id])).first()


def attachments(session: Session, upload_ids: Iterable[str]) -> dict[str, Attachment]:
    """Those of the IDs that are this session's files."""
    return {str(each.pk): attachment_of(each) for each in session.uploads.filter(pk__in=_well_formed(upload_ids))}


def attachment_of(upload: Upload) -> Attachment:
    """Without `url`, which is not stored because the server's address may change."""
    return Attachment(
        id=str(upload.pk), name=upload.name, size=upload.size, content_type=upload.content_type, sha256=upload.sha256
    )


def discard_upload(*, session: Session, upload_id: str, actor: Actor) -> None:
    """Take back a file that no submission has named."""
    with changing(session, actor) as change:
        change.require_open()
        _erase_unused(change.snapshot, pk__in=_well_formed([upload_id]))


@receiver(session_changed)
def erase_unused_on_closing(change: Change, **kwargs: Any) -> None:
    if change.session.is_final and _places(change.snapshot):
        _erase_unused(change.snapshot)


@receiver(post_delete, sender=Upload)
def erase_content(instance: Upload, **kwargs: Any) -> None:
    transaction.on_commit(partial(instance.file.storage.delete, instance.file.name), robust=True)


def _erase_unused(snapshot: Snapshot, **which: Any) -> None:
    used = [file.id for answer in snapshot.answers.values() for file in answer.files or ()]
    snapshot.session.uploads.filter(**which).exclude(pk__in=_well_formed(used)).delete()


def _places(snapshot: Snapshot) -> int:
    """How many files the session's answers could hold in all."""
    return sum(each.max_files or 1 for each in snapshot.questions if "files" in each.kind.answer_fields)


def _require_room(snapshot: Snapshot) -> None:
    if not (places := _places(snapshot)):
        raise Invalid([Fault("no_file_question", "/file", "This session asks for no file.")])
    if snapshot.session.uploads.count() >= (most := places + limits.SPARE_UPLOADS):
        detail = _("This session has reached its limit of {most} uploads.", most=most)
        raise Invalid([Fault("too_many_files", "/file", detail)])


def _type_of(name: str, claimed: str) -> str:
    """curl and many libraries label every file as unknown."""
    if _MEDIA_TYPE.fullmatch(claimed := claimed.lower()) and claimed != UNKNOWN_TYPE:
        return claimed
    guessed, compression = mimetypes.guess_type(f"/{name}")
    return guessed if guessed and not compression else UNKNOWN_TYPE


def _well_formed(upload_ids: Iterable[str]) -> list[UUID]:
    found = []
    for each in upload_ids:
        with suppress(ValueError):
            found.append(UUID(each))
    return found
