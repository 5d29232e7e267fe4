"""The review pages and the inbox at two sizes. Each size has a database of its own, which is seeded once and kept."""

import argparse
import gc
import os
import re
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from tempfile import gettempdir
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import django
import psycopg

if TYPE_CHECKING:
    from django.test import Client

MOST_SECONDS, MOST_SLOWDOWN, MOST_SECONDS_FOR_INSIGHTS = 0.1, 2, 0.3


def database_for(size: int, server: str) -> str:
    name = f"askback_reviews_{size}"
    with psycopg.connect(server, autocommit=True) as connection:
        if not connection.execute("SELECT 1 FROM pg_database WHERE datname = %s", [name]).fetchone():
            connection.execute(f"CREATE DATABASE {name}")
    return urlsplit(server)._replace(path=f"/{name}").geturl()


def open_database(size: int, options: argparse.Namespace) -> list[tuple[str, str, str]]:
    """In the process for this size. Gives each page's name, reader and address."""
    os.environ.update(
        ASKBACK_DATA_DIR=str(options.folder / str(size)),
        DATABASE_URL=options.database_url and database_for(size, options.database_url),
        DJANGO_SETTINGS_MODULE="config.settings",
    )
    django.setup()

    from django.contrib.auth.models import User
    from django.core.management import call_command

    from clarifications.models import Session
    from reviews.facts import catch_up

    from .review_pages import READERS, pages_of
    from .review_seeding.copies import seed

    call_command("migrate", verbosity=0)
    if not Session.objects.exists():
        seed(size)
    catch_up()
    pages = {reader: pages_of(User.objects.get(username=username)) for reader, username in READERS.items()}
    gc.freeze()  # As the server does once it has started.
    return [(name, reader, pages[reader][name]) for name in pages["everything"] for reader in READERS]


@cache
def browser_of(reader: str) -> "Client":
    from django.contrib.auth.models import User
    from django.test import Client

    from .review_pages import READERS

    client = Client(headers={"host": "localhost"})
    client.force_login(User.objects.get(username=READERS[reader]))
    return client


def cpu_seconds() -> float:
    """Of this process and of its PostgreSQL process, which must be on this machine. Parallel workers are left out."""
    from django.db import connection

    if connection.vendor == "sqlite":
        return time.process_time()
    nanoseconds = Path(f"/proc/{connection.connection.info.backend_pid}/schedstat").read_text().split()[0]
    return time.process_time() + int(nanoseconds) / 1e9


def median_seconds(reader: str, path: str, options: argparse.Namespace) -> float:
    client, clock, timings = browser_of(reader), cpu_seconds if options.cpu else time.perf_counter, []
    for _ in range(options.repeats + 1):
        start = clock()
        response = client.get(path)
        timings.append(clock() - start)
        assert response.status_code == 200, path
    return statistics.median(timings[1:])


def is_met(name: str, small: float, large: float) -> bool:
    if name.startswith("insights"):
        return large < MOST_SECONDS_FOR_INSIGHTS
    return large < MOST_SECONDS and large <= MOST_SLOWDOWN * small


def run(options: argparse.Namespace) -> int:
    """Gives the number of misses. The sizes take turns, so that a slow spell of the machine meets both."""
    misses = 0
    with ProcessPoolExecutor(1) as first, ProcessPoolExecutor(1) as second:
        processes = dict(zip((first, second), options.sizes, strict=True))
        pages = [process.submit(open_database, size, options).result() for process, size in processes.items()]
        print(f"{'Page':42}{'Reader sees':20}{options.sizes[0]:>10,}{options.sizes[1]:>10,}{'Ratio':>8}")
        for pair in zip(*pages, strict=True):
            name, reader, _ = pair[0]
            if re.search(options.only, f"{name} {reader}"):
                small, large = (
                    process.submit(median_seconds, reader, path, options).result()
                    for process, (_, _, path) in zip(processes, pair, strict=True)
                )
                misses += (is_missed := not is_met(name, small, large))
                figures = f"{small * 1e3:7.0f} ms{large * 1e3:7.0f} ms{large / small:8.2f}"
                print(f"{name:42}{reader:20}{figures}{'  MISSED' * is_missed}", flush=True)
    return misses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs=2, default=[100_000, 1_000_000])
    parser.add_argument("--database-url", default="", help="A PostgreSQL on which to create them. By default, SQLite.")
    parser.add_argument("--folder", type=Path, default=Path(gettempdir(), "askback-reviews"), help="For their files.")
    parser.add_argument("--only", default="", help="A regular expression for the names of pages and readers.")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--cpu", action="store_true", help="Time the CPU and not the clock, for a busy Linux machine.")
    if misses := run(parser.parse_args()):
        sys.exit(f"{misses} missed a target.")


if __name__ == "__main__":
    main()
