from typing import Any

from django.core.management.base import BaseCommand, CommandError

from ...core.analysis import Library
from ...llm import encoder
from ...playbooks import bundled
from ...services import example_vectors


class Command(BaseCommand):
    help = "Download the sentence encoder (23 MB), with which Askback needs fewer confirmations."
    requires_system_checks = []

    def handle(self, **options: Any) -> str:
        folder = encoder.folder()
        if folder is None:
            return "ASKBACK_ENCODER is off, so nothing was fetched."
        if not encoder.has_libraries():
            raise CommandError("The sentence encoder's libraries are not installed. Install Askback again, with them.")
        try:
            encoder.fetch(folder)
            example_vectors.store(Library(bundled()))
        except Exception as error:  # The hub's library raises its own errors, httpx's and the system's.
            raise CommandError(f"The sentence encoder could not be fetched into {folder}: {error}") from error
        return f"The sentence encoder is in {folder}."
