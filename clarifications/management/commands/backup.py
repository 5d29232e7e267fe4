from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from ...database import UNAVAILABLE


class Command(BaseCommand):
    help = "Copy the SQLite database and the secret into a new folder, while the server runs. It is a data folder."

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
            (folder / "secret_key").write_text("\n".join(settings.ENCRYPTION_SECRETS))
        except (OSError, *UNAVAILABLE) as error:
            raise CommandError(f"Cannot write the backup: {error}") from None
        return f"Backed up to {folder}."
