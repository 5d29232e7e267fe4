from collections import Counter
from typing import Any

from django.apps import apps
from django.core.management.base import BaseCommand, CommandError

from ...database import UNAVAILABLE
from ...models import reencrypt


class Command(BaseCommand):
    help = "Encrypt every stored secret with the current secret key, so that the earlier key can be dropped."

    def handle(self, **options: Any) -> str:
        try:
            counts = sum(map(reencrypt, apps.get_models()), Counter[str]())
        except UNAVAILABLE as error:
            raise CommandError(f"Cannot use the database: {error}") from None
        done = f"Rows under the current key: {counts['done']}."
        if counts["unreadable"]:
            raise CommandError(
                f"{done} Rows that no key opens, left as they are: {counts['unreadable']}. "
                "Set the earlier key as ASKBACK_SECRET_KEY_FALLBACK and run this again."
            )
        return done
