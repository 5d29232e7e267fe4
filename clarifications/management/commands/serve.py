import logging
import os
import resource
import socket
import subprocess
import sys
import threading
import time
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from ...database import migrate
from ...launch import add_address_flags, reachable, serving_variables

logger = logging.getLogger(__name__)

GRACE_SECONDS = 30
HEAD_START_SECONDS = 5
BACKLOG = 4096


class Command(BaseCommand):
    help = "Migrate, then serve the pages, the API, static files and background work."
    requires_system_checks = ["askback"]

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_flags(parser)
        parser.add_argument("--workers", type=int, default=1, help="Web processes.")
        parser.add_argument("--no-jobs", action="store_true", help="Leave background work to `worker` processes.")

    def handle(self, *, host: str, port: int, workers: int, no_jobs: bool, **options: Any) -> None:
        _restart_with(self.environment(host, port))
        _check_address(host, port)
        migrate()
        greeting = self.prepare()
        connection.close()
        _allow_many_sockets()
        greeter = threading.Thread(target=self.greet, args=[host, port, greeting], daemon=True)
        greeter.start()
        if not no_jobs:
            threading.Thread(target=_keep_worker_running, args=[greeter], name="worker-keeper", daemon=True).start()
        uvicorn.run(
            ":".join(settings.ASGI_APPLICATION.rsplit(".", 1)),
            host=host,
            port=port,
            workers=workers,
            backlog=BACKLOG,
            ws="none",
            log_config=None,
            access_log=False,  # It would hold the links.
            server_header=False,
            timeout_graceful_shutdown=GRACE_SECONDS,
        )

    def environment(self, host: str, port: int) -> dict[str, str]:
        return serving_variables(host, port)

    def prepare(self) -> str:
        """Runs after migrating, and gives what to print."""
        return f"Askback is at {settings.BASE_URL}, with its data folder at {settings.DATA_DIR}"

    def greet(self, host: str, port: int, greeting: str) -> None:
        """Not before the port is open, so that a printed link works at once."""
        while True:
            with suppress(OSError), socket.create_connection((reachable(host), port)):
                break
            time.sleep(0.05)
        self.stdout.write(greeting)
        self.stdout.flush()


def _restart_with(environment: dict[str, str]) -> None:
    """`cli` has set these already. After any other entry point, such as django-admin, the settings are stale."""
    if not environment.items() <= os.environ.items():
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], os.environ | environment)


def _check_address(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host} port {port}: {error}. Choose another with --port.") from None


def _allow_many_sockets() -> None:
    """Each waiting agent holds one, and the usual soft limit is 1,024."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):  # macOS reports no hard limit, yet refuses that as the soft one.
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _keep_worker_running(greeter: threading.Thread) -> None:
    greeter.join(HEAD_START_SECONDS)  # The worker's imports would slow the server's own.
    while True:
        command = [sys.executable, sys.argv[0], "worker", "--until-stdin-closes"]
        try:
            with subprocess.Popen(command, stdin=subprocess.PIPE) as worker:
                if worker.wait() == 0:
                    return
        except OSError:
            logger.exception("Could not start the worker")
        time.sleep(1)
