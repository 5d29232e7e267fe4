"""The secret that a data folder generates for itself."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

FILE_NAME = "secret_key"


def stored_secrets(folder: Path) -> list[str]:
    """One a line, the current one first. A backup made during a rotation has several."""
    path = folder / FILE_NAME
    return path.read_text().strip().splitlines() if path.exists() else []


def generate_secret(folder: Path) -> str:
    """Once for each folder."""
    path = folder / FILE_NAME
    if not path.exists():
        with NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            # Linking fails if another process got there first, so all of them end up with one secret.
            os.link(draft.name, path)
    return next(iter(stored_secrets(folder)), "")
