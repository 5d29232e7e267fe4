"""The signing secret that a data folder generates for itself."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile


def stored_secret(folder: Path) -> str:
    path = folder / "secret_key"
    if not path.exists():
        with NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            # Linking fails if another process got there first, so all of them end up with one secret.
            os.link(draft.name, path)
    return path.read_text().strip()
