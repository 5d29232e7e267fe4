from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from accounts.models import Team

from ...database import migrate


class Command(BaseCommand):
    help = "Make a team, or add people to one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="Agents name the team as team:SLUG.")
        parser.add_argument("usernames", nargs="*", metavar="username")

    def handle(self, *, slug: str, usernames: list[str], **options: Any) -> str:
        try:
            Team._meta.get_field("slug").clean(slug, None)
        except ValidationError:
            raise CommandError("A slug has up to 50 letters, digits, hyphens and underscores.") from None
        if Team._meta.db_table not in connection.introspection.table_names():  # It may be the first command run.
            migrate()
        users = User.objects.in_bulk(usernames, field_name="username")
        if unknown := [name for name in usernames if name not in users]:
            raise CommandError(f"There is no user {', '.join(unknown)}. Nothing was changed.")
        team, _ = Team.objects.get_or_create(slug=slug, defaults={"name": slug})
        team.members.add(*users.values())
        return f"Members of team:{slug}: {team.members.count()}."
