from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from ... import sign_in_links
from ...directory import person_named


class Command(BaseCommand):
    help = "Print a link with which a person chooses a password, or connects single sign-on."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, *, username: str, **options: Any) -> str:
        person = person_named(username)
        if person is None:
            raise CommandError(f"There is no active user {username}.")
        return f"For {person}, once, within 7 days: {sign_in_links.reveal(sign_in_links.invite(person))}"
