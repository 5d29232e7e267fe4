"""The entry point behind both `manage.py` and the installed `askback-server` command."""

import os
import sys
from importlib.util import find_spec

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from .launch import permanent_objects, variables_for


def main() -> None:
    # The wheel moves `config` under `askback_server`; a checkout has it at the top.
    package = "askback_server.config" if find_spec("askback_server") else "config"
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", f"{package}.settings")
    try:
        os.environ.update(variables_for(sys.argv[1:]))
        settings.INSTALLED_APPS  # noqa: B018  Django would swallow the error here, and report it later as another.
    except (ImproperlyConfigured, OSError, ValueError) as error:
        sys.exit(f"Askback's settings cannot be used: {error}")
    with permanent_objects():
        django.setup()
    execute_from_command_line(sys.argv)
