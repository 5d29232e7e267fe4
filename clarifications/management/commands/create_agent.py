from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError

from ...database import migrate
from ...models import Agent
from ...services.keys import issue_key


class Command(BaseCommand):
    help = "Print a new API key for an agent, creating the agent if there is none by that name."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", type=str.strip, help="Respondents see this as who is asking.")

    def handle(self, *, name: str, **options: Any) -> None:
        try:
            Agent(name=name).clean_fields()
        except ValidationError as error:
            raise CommandError(f"That name will not do: {' '.join(error.messages)}") from None
        migrate()
        agent, _ = Agent.objects.get_or_create(name=name)
        self.stdout.write(f"New key for {agent}, shown only this once: {issue_key(agent)}")
