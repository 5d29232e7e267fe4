"""Playbooks from a YAML file: all of them, or none."""

import json
from dataclasses import dataclass

from django.db import transaction

from clarifications.core.faults import Fault, Invalid
from clarifications.core.playbooks import read_yaml
from clarifications.models import Playbook
from clarifications.services.versions import AnyVersion, locked, save_version

from . import releasing
from .kinds import PLAYBOOKS
from .saving import working_version

# On SQLite every other writer waits for an import.
MOST_PLAYBOOKS = 500


@dataclass(frozen=True)
class Imported:
    version: AnyVersion
    is_changed: bool


def import_playbooks(data: bytes, *, author: str, note: str, publish: bool) -> list[Imported]:
    """Raises `Invalid`, naming the line of each fault."""
    contents = [book.model_dump(mode="json") for book in read_yaml(_decoded(data))]
    if len(contents) > MOST_PLAYBOOKS:
        detail = f"The file holds more than the limit of {MOST_PLAYBOOKS:,} playbooks. Split it into several."
        raise Invalid([Fault("too_long", "", detail)])
    imported = []
    with transaction.atomic():
        # In one order, so that two imports cannot each hold a lock that the other needs.
        for content in sorted(contents, key=lambda content: content["slug"]):
            owner = locked(Playbook.objects.get_or_create(slug=content["slug"])[0])
            known = [owner.published, working_version(owner)] if owner.versions.exists() else []
            same = next((v for v in known if v and PLAYBOOKS.checked(owner.slug, v.content) == content), None)
            version = same or save_version(owner, content=content, author=author, note=note)
            if publish and version != owner.published:
                releasing.publish(version, author=author, replacing=owner.published.number if owner.published else None)
            imported.append(Imported(version, is_changed=same is None))
    return imported


def _decoded(data: bytes) -> str:
    try:
        # YAML and JSON allow the same encodings, and mark them in the same way.
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        detail = f"Line {line}: This is not UTF-8 text. Save the file as UTF-8 and try again."
        raise Invalid([Fault("invalid_character", "", detail)]) from None
