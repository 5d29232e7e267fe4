"""A YAML file of playbooks. An export names each one's version in a comment, which other readers ignore."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC
from typing import Any

from clarifications.core.faults import Fault, Invalid
from clarifications.core.playbooks import Playbook, read_yaml, write_yaml
from clarifications.services import AnyVersion

# On SQLite every other writer waits for an import.
MOST_PLAYBOOKS = 500

_ORIGIN = re.compile(r"# exported from (([\w-]{1,80}) v[0-9]+ of [0-9TZ:-]+)")


@dataclass(frozen=True)
class FileItem:
    content: dict[str, Any]
    origin: str | None

    @property
    def slug(self) -> str:
        return str(self.content["slug"])


def origin_of(version: AnyVersion) -> str:
    """Names a version in an export. The time tells it apart from the same number on another server."""
    return f"{version.owner.slug} v{version.number} of {version.created_at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


def exported(books: Sequence[tuple[AnyVersion, Playbook]]) -> str:
    origins = (origin_of(version) for version, _ in books)
    text = write_yaml([book for _, book in books])
    return re.sub(r"(?m)^- slug: .*", lambda line: f"{line[0]}  # exported from {next(origins)}", text)


def entries_in(text: str) -> list[FileItem]:
    """Raises `Invalid`, naming the line of each fault."""
    books = read_yaml(text)
    if len(books) > MOST_PLAYBOOKS:
        detail = f"The file holds more than the limit of {MOST_PLAYBOOKS:,} playbooks. Split it into several."
        raise Invalid([Fault("too_long", "", detail)])
    origins = {slug: origin for origin, slug in _ORIGIN.findall(text)}
    return [FileItem(book.model_dump(mode="json"), origins.get(book.slug)) for book in books]


def decoded(data: bytes) -> str:
    try:
        # YAML and JSON allow the same encodings, and mark them in the same way.
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        detail = f"Line {line}: This is not UTF-8 text. Save the file as UTF-8 and try again."
        raise Invalid([Fault("invalid_character", "", detail)]) from None
