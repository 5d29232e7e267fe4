"""The review pages at 10,000 and 100,000 sessions, and the memory that an export takes at each size."""

import argparse
import os
import statistics
import sys
import time
from datetime import timedelta
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import django
import psutil

if TYPE_CHECKING:
    from django.test import Client

MOST_SLOWDOWN = 1.5
MOST_SECONDS = 1.0
MOST_EXTRA_MEGABYTES = 10
STEADY = ("list", "detail")


def pages() -> dict[str, str]:
    from django.utils import timezone

    from reviews.models import QuestionFacts, SessionFacts

    talked = SessionFacts.objects.filter(playbook="nda", counter_questions__gt=0).earliest("id")
    topic = QuestionFacts.objects.get(facts=talked, row__key="governing_law").topic
    today = timezone.localdate()
    middle = round((timezone.now() - timedelta(days=60)).timestamp() * 1e6)
    return {
        "list": "/reviews/",
        "list, far down": f"/reviews/?before={middle}-0",
        "list, flagged queue": "/reviews/?queue=flagged",
        "list, my queue": "/reviews/?queue=mine",
        "list, my queue, far down": f"/reviews/?queue=mine&before={middle}-0",
        "list, one status": "/reviews/?status=declined",
        "list, one playbook": "/reviews/?playbook=nda",
        "detail": f"/reviews/sessions/{talked.session_id}/",
        "search, common word": "/reviews/?q=singapore",
        "search, no match": "/reviews/?q=zeppelin",
        "sessions behind a bar": f"/reviews/?question={topic}&sign=other",
        "insights": "/reviews/insights/",
        "insights, 30 days": f"/reviews/insights/?since={today - timedelta(days=29)}",
        "insights, a year": f"/reviews/insights/?since={today - timedelta(days=365)}",
        "insights, one agent": f"/reviews/insights/?agent={talked.agent_id}",
        "insights, all questions": "/reviews/insights/questions/",
        "insights, one question": f"/reviews/insights/questions/{topic}/",
    }


def median_seconds(client: "Client", path: str, repeats: int, clock: Any) -> float:
    timings = []
    for _ in range(repeats + 1):
        start = clock()
        response = client.get(path)
        timings.append(clock() - start)
        assert response.status_code == 200, path
    return float(statistics.median(timings[1:]))


def export_peak(client: "Client") -> float:
    """The most megabytes that this process holds while it streams every session as CSV."""
    process, peak, size, start = psutil.Process(), 0, 0, time.perf_counter()
    response: Any = client.get("/reviews/export.csv")
    for chunk in response.streaming_content:
        size += len(chunk)
        peak = max(peak, process.memory_info().rss)
    print(f"  export: {size / 1e6:.0f} MB in {time.perf_counter() - start:.0f} s, peak memory {peak / 1e6:.0f} MB")
    return peak / 1e6


def run(options: argparse.Namespace) -> bool:
    from django.contrib.auth.models import Group, User
    from django.core.management import call_command
    from django.test import Client

    from accounts import roles
    from clarifications.models import Session

    from .review_seeding import Seeder

    call_command("migrate", verbosity=0)
    if Session.objects.exists():
        sys.exit("This database holds sessions. Give the benchmark an empty one.")
    analyst = User.objects.create_user("analyst")
    analyst.groups.add(Group.objects.get(name=roles.ANALYST))
    client = Client(headers={"host": "localhost"})
    client.force_login(analyst)
    seeder, clock = Seeder(analyst), time.process_time if options.cpu else time.perf_counter
    timings, peaks = [], []
    for size in options.sizes:
        seeder.grow_to(size)
        print(f"{Session.objects.count():,} sessions", flush=True)
        repeats = {name: 21 if name.startswith(STEADY) else 5 for name in pages()}
        timings.append({name: median_seconds(client, path, repeats[name], clock) for name, path in pages().items()})
        if options.export:
            peaks.append(export_peak(client))
    return report(*timings) & (not peaks or peaks[1] - peaks[0] <= MOST_EXTRA_MEGABYTES)


def report(small: dict[str, float], large: dict[str, float]) -> bool:
    all_met = True
    print(f"\n{'Page':26}{'Small':>10}{'Large':>10}{'Ratio':>8}")
    for name, seconds in large.items():
        ratio = seconds / small[name]
        is_met = ratio <= MOST_SLOWDOWN if name.startswith(STEADY) else seconds < MOST_SECONDS
        all_met &= is_met
        print(f"{name:26}{small[name] * 1e3:7.0f} ms{seconds * 1e3:7.0f} ms{ratio:8.2f}{'' if is_met else '  MISSED'}")
    return all_met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs=2, default=[10_000, 100_000])
    parser.add_argument("--database-url", default="", help="An empty PostgreSQL database. The default is SQLite.")
    parser.add_argument("--export", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--cpu", action="store_true", help="Time this process's CPU, for SQLite on a busy machine.")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        os.environ.update(
            ASKBACK_DATA_DIR=folder, DATABASE_URL=options.database_url, DJANGO_SETTINGS_MODULE="config.settings"
        )
        django.setup()
        sys.exit(0 if run(options) else "A target was missed.")


if __name__ == "__main__":
    main()
