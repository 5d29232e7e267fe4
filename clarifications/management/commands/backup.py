import shutil
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from ...database import UNAVAILABLE


class Command(BaseCommand):
    help = "Copy the SQLite database, uploads and secret into a new folder, while the server runs. It is a data folder."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="Must not exist yet.")

    def handle(self, *, folder: Path, **options: Any) -> str:
        if connection.vendor != "sqlite":
            raise CommandError("This command is for SQLite. Back PostgreSQL up with pg_dump.")
        database = Path(connection.settings_dict["NAME"])
        if not database.exists():
            raise CommandError(f"There is no database in {settings.DATA_DIR}. Check ASKBACK_DATA_DIR.")
        try:
            folder.mkdir(mode=0o700, parents=True)
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(folder / database.name)])
            _copy_uploads(folder / Path(settings.MEDIA_ROOT).name)
            (folder / "secret_key").write_text("\n".join(settings.ENCRYPTION_SECRETS))
        except (OSError, *UNAVAILABLE) as error:
            raise CommandError(f"Cannot write the backup: {error}") from None
        return f"Backed up to {folder}."


def _copy_uploads(target: Path) -> None:
    """After the database. A file is stored before its row, so every row in the copy has its file."""
    if Path(settings.MEDIA_ROOT).exists():
        shutil.copytree(settings.MEDIA_ROOT, target, copy_function=_copy_unless_erased)


def _copy_unless_erased(source: str, target: str) -> None:
    with suppress(FileNotFoundError):
        shutil.copy2(source, target)
