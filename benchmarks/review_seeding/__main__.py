"""Fill the empty database that the settings name with sessions."""

import argparse
import os

import django

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sessions", type=int)
    sessions = parser.parse_args().sessions
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()

    from django.core.management import call_command

    from .copies import seed

    call_command("migrate", verbosity=0)
    seed(sessions)
