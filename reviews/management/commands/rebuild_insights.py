from typing import Any

from django.core.management.base import BaseCommand

from ...facts import rebuild
from ...models import SessionFacts


class Command(BaseCommand):
    help = "Work out the review list's and the insights' rows again from the sessions. Safe while serving."

    def handle(self, *args: Any, **options: Any) -> None:
        rebuild()
        self.stdout.write(f"Counted {SessionFacts.objects.count():,} sessions.")
