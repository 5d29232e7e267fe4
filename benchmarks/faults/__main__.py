"""Two servers and two workers on one PostgreSQL behind nginx, killed and restarted in turn under load."""

import argparse
import statistics
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from .checks import CHECKS, delay_of
from .drill import drill
from .ledger import Ledger
from .sabotage import SABOTAGES

BREACHES_SHOWN = 5


def describe(ledger: Ledger, folder: Path) -> None:
    # The example's log has the status as its fourth word.
    statuses = Counter(line.split()[3] for line in (folder / "askback.log").read_text().splitlines())
    kinds = Counter(entry.kind for entry in ledger.entries)
    for title, counts in {"Faults": ledger.faults, "Sessions": kinds, "Responses at the proxy": statuses}.items():
        print(f"{title}: {counts.total():,} ({'; '.join(f'{name}: {n:,}' for name, n in sorted(counts.items()))})")
    distinct = len(set(ledger.webhooks))
    print(f"Webhooks: {distinct:,}, and {len(ledger.webhooks) - distinct:,} repeats under the same ID")
    if delays := [delay_of(entry) for entry in ledger.entries if entry.returned]:
        median, worst = statistics.median(delays), max(delays)
        print(f"Waiters: {len(delays):,}, back after a median of {median:.2f} s and at worst {worst:.1f} s\n")


def judge(ledger: Ledger) -> bool:
    results = {promise: list(check(ledger)) for promise, check in CHECKS.items()}
    for promise, breaches in results.items():
        print(f"{promise:60}{f'FAILED, {len(breaches)} times' if breaches else 'held'}")
        for breach in breaches[:BREACHES_SHOWN]:
            print(f"    {breach}")
    return not any(results.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--agents", type=int, default=14, help="How many sessions are under way at a time.")
    parser.add_argument("--sabotage", choices=SABOTAGES, help="Break something on purpose, to see a check fail.")
    parser.add_argument("--logs", type=Path, help="A new folder in which to keep the processes' logs.")
    options = parser.parse_args()
    started = time.monotonic()
    with TemporaryDirectory() as scratch:
        folder = (options.logs or Path(scratch) / "logs").resolve()
        folder.mkdir(parents=True)
        sabotage = SABOTAGES.get(options.sabotage)
        ledger = drill(folder, faults=options.faults, agents=options.agents, seed=options.seed, sabotage=sabotage)
        print(f"{options.faults} faults in {time.monotonic() - started:.0f} s, with seed {options.seed}\n")
        describe(ledger, folder)
    sys.exit(0 if judge(ledger) else "A check failed.")


if __name__ == "__main__":
    main()
