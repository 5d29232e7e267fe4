"""Export, backup and retention at two sizes: their peak memory, and how long an agent's calls take meanwhile."""

import argparse
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from tempfile import TemporaryDirectory

import httpx
import psutil

from .postgres import own_cluster
from .servers import MANAGE, ROOT, Running, answers_body, askback, session_body

MOST_EXTRA_MEGABYTES = 10
MOST_SLOWDOWN = 3
PAUSE_SECONDS = (0.02, 0.1)
"""Between an agent's sessions, so that each finds the other work at full speed."""
ALONE_SECONDS = 2
SEED = """
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client
from accounts.models import AuditEntry
from benchmarks.review_seeding.copies import seed
call_command("migrate", verbosity=0)
seed({size})
entries = (AuditEntry(action="signed_in", actor="admin", subject=f"Person {{n}}") for n in range(3 * {size}))
AuditEntry.objects.bulk_create(entries, batch_size=1000)
(browser := Client()).force_login(User.objects.create_superuser("admin"))
print(browser.cookies["sessionid"].value)
"""

Work = Callable[[], tuple[int, Callable[[], object]]]
"""Starts it. Gives the ID of the process that does it, and a function that waits for its end."""


@dataclass
class Figures:
    seconds: float
    megabytes: float
    alone: list[float]
    meanwhile: list[float]

    @property
    def slowdown(self) -> float:
        return statistics.median(self.meanwhile) / statistics.median(self.alone)


def create_and_answer(server: Running) -> float:
    time.sleep(random.uniform(*PAUSE_SECONDS))
    started = time.perf_counter()
    session = server.call("/api/v1/sessions", session_body())
    server.call(f"/api/v1/sessions/{session['id']}/answers", answers_body())
    return time.perf_counter() - started


def measure(server: Running, work: Work) -> Figures:
    alone: list[float] = []
    meanwhile: list[float] = []
    peak, until = 0, time.monotonic() + ALONE_SECONDS
    while time.monotonic() < until:
        alone.append(create_and_answer(server))
    started = time.monotonic()
    pid, finish = work()
    process = psutil.Process(pid)
    with ThreadPoolExecutor(1) as thread:
        finishing = thread.submit(finish)
        while not (meanwhile and finishing.done()):
            meanwhile.append(create_and_answer(server))
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, process.memory_info().rss)
        finishing.result()
    return Figures(time.monotonic() - started, peak / 1e6, alone, meanwhile)


def download(server: Running, cookie: str, path: str, least_lines: int) -> tuple[int, Callable[[], None]]:
    def finish() -> None:
        url, cookies = server.client.base_url.join(path), {"sessionid": cookie}
        with httpx.stream("GET", url, cookies=cookies, timeout=60) as response:
            lines = sum(chunk.count(b"\n") for chunk in response.raise_for_status().iter_bytes())
        if lines < least_lines:
            sys.exit(f"{path} had only {lines:,} lines.")

    return server.pid, finish


def command(server: Running, *arguments: str) -> tuple[int, Callable[[], None]]:
    process = subprocess.Popen(arguments, cwd=server.folder, env=server.variables)

    def finish() -> None:
        if process.wait():
            sys.exit(f"{' '.join(arguments)} failed.")

    return process.pid, finish


def run(size: int, *, postgres: bool) -> Iterator[tuple[str, Figures]]:
    with ExitStack() as stack:
        url, backup = "", [*MANAGE, "backup", "copy"]
        if postgres:
            cluster = stack.enter_context(own_cluster())
            url = cluster.url()
            backup = [str(cluster.programs / "pg_dump"), "--format", "custom", "--file", "askback.dump", url]
        folder = stack.enter_context(TemporaryDirectory())
        variables = {"ASKBACK_DATA_DIR": folder, "DATABASE_URL": url, "PYTHONPATH": str(ROOT)}
        seed = [*MANAGE, "shell", "--no-imports", "-c", SEED.format(size=size)]
        cookie = subprocess.check_output(seed, env=variables, text=True).split()[-1]
        server = stack.enter_context(askback(url, ASKBACK_DATA_DIR=folder))
        works: dict[str, Work] = {
            "CSV export": partial(download, server, cookie, "/reviews/export.csv", size),
            "JSON Lines export": partial(download, server, cookie, "/reviews/export.jsonl", size),
            "Audit log export": partial(download, server, cookie, "/audit/export.csv", 3 * size),
            "Backup": partial(command, server, *backup),
            "Retention": partial(command, server, *MANAGE, "retention", "--older-than", "1"),
        }
        for name, work in works.items():
            yield name, measure(server, work)


def spread(seconds: list[float]) -> str:
    ordered = sorted(seconds)
    return " / ".join(f"{ordered[round(share * (len(ordered) - 1))] * 1e3:.0f}" for share in (0.5, 0.95, 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[3_000, 30_000])
    parser.add_argument("--postgres", action="store_true", help="On a scratch cluster. The default is SQLite.")
    options = parser.parse_args()
    first_peaks: dict[str, float] = {}
    all_met = True
    print("Create-and-answer in ms: median / 95th percentile / worst")
    print(f"{'':20}{'Sessions':>9}{'Seconds':>9}{'Peak MB':>9}{'Alone':>18}{'Meanwhile':>20}{'Ratio':>7}")
    for size in options.sizes:
        for name, figures in run(size, postgres=options.postgres):
            extra = figures.megabytes - first_peaks.setdefault(name, figures.megabytes)
            is_met = extra <= MOST_EXTRA_MEGABYTES and figures.slowdown <= MOST_SLOWDOWN
            all_met &= is_met
            print(
                f"{name:20}{size:9,}{figures.seconds:9.1f}{figures.megabytes:9.0f}{spread(figures.alone):>18}"
                f"{spread(figures.meanwhile):>20}{figures.slowdown:7.1f}{'' if is_met else '  MISSED'}",
                flush=True,
            )
    sys.exit(0 if all_met else "A target was missed.")


if __name__ == "__main__":
    main()
