from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError

from accounts.models import Team

from ...database import migrate
from ...models import Agent
from ...services import issue_key


class Command(BaseCommand):
    help = "Print a new API key for an agent, creating the agent if there is none by that name."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", type=str.strip, help="Respondents see this as who is asking.")
        parser.add_argument("--team", metavar="SLUG", help="Only this team's analysts and admins see its sessions.")

    def handle(self, *, name: str, team: str | None, **options: Any) -> None:
        try:
            Agent(name=name).clean_fields()
        except ValidationError as error:
            raise CommandError(f"That name will not do: {' '.join(error.messages)}") from None
        migrate()
        fields = {"team": Team.objects.filter(slug=team).first()} if team else {}
        if team and fields["team"] is None:
            raise CommandError(f"There is no team {team}. Make it with create_team.")
        agent, _ = Agent.objects.update_or_create(name=name, defaults=fields)
        self.stdout.write(f"New key for {agent}, shown only this once: {issue_key(agent)}")
