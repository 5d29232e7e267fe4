from argparse import ArgumentParser
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.utils import timezone

from ...models import Session
from ...services import erase_closed_before, erase_session

MOST_DAYS = 36_500


class Command(BaseCommand):
    help = "Erase old sessions, or one on request, with their answers, files, history, drafts, reviews and deliveries."

    def add_arguments(self, parser: ArgumentParser) -> None:
        which = parser.add_mutually_exclusive_group(required=True)
        which.add_argument("--older-than", type=int, metavar="DAYS", help="Sessions that closed this long ago.")
        which.add_argument("--session", type=UUID, metavar="ID", help="This session, even if it is open.")

    def handle(self, *, older_than: int, session: UUID | None, **options: Any) -> str:
        if session:
            found = Session.objects.filter(pk=session).first()
            if found is None:
                raise CommandError(f"There is no session {session}.")
            erase_session(found)
            return f"Erased session {session}."
        if not 0 <= older_than <= MOST_DAYS:
            raise CommandError(f"--older-than takes 0 to {MOST_DAYS:,} days.")
        call_command("clearsessions")
        return f"Sessions erased: {erase_closed_before(timezone.now() - timedelta(days=older_than)):,}."
