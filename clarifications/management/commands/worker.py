import os
import signal
import sys
import threading
from argparse import SUPPRESS, ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from ...worker import Worker


class Command(BaseCommand):
    help = "Run background work: model calls, webhooks, notifications and expiry. `serve` starts one of these itself."
    requires_system_checks = ["askback"]

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--until-stdin-closes", action="store_true", help=SUPPRESS)

    def handle(self, *, until_stdin_closes: bool, **options: Any) -> None:
        worker = Worker()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: worker.stopping.set())
        if until_stdin_closes:
            threading.Thread(target=_stop_with_parent, args=[worker], daemon=True).start()
        worker.run()


def _stop_with_parent(worker: Worker) -> None:
    """`serve` holds the other end of this pipe, so it closes even when `serve` is killed outright."""
    os.read(sys.stdin.fileno(), 1)
    worker.stopping.set()
