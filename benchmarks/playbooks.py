"""How long playbook analysis takes, with the bundled playbooks and with ten times as many.

python -m benchmarks.playbooks
"""

import statistics
import sys
import time
from pathlib import Path

import yaml

from clarifications.core.analysis import Inquiry, Library, analyse
from clarifications.core.playbooks import Playbook
from clarifications.playbooks import bundled

WORDINGS = Path(__file__).with_name("wordings.yaml")
TARGET_MILLISECONDS = {1: 20, 10: 200}


def multiplied(times: int) -> list[Playbook]:
    """Copies are the hard case: the index cannot tell them apart."""
    return [book.model_copy(update={"slug": f"{book.slug}-{n}"}) for book in bundled() for n in range(times)]


def milliseconds(library: Library, request: str) -> float:
    start = time.process_time()
    analyse(library, Inquiry(request))
    return (time.process_time() - start) * 1000


def main() -> int:
    requests = [request for group in yaml.safe_load(WORDINGS.read_text(encoding="utf-8")).values() for request in group]
    medians = {}
    for times, target in TARGET_MILLISECONDS.items():
        playbooks = multiplied(times)
        library = Library(playbooks)
        timings = [milliseconds(library, request) for request in requests]
        medians[times] = statistics.median(timings)
        print(
            f"{len(playbooks):5} playbooks: median {medians[times]:.1f} ms, slowest {max(timings):.1f} ms of CPU time"
            f" over {len(requests)} requests (target: median under {target} ms)"
        )
    print(f"Ten times the playbooks takes {medians[10] / medians[1]:.1f} times as long.")
    return any(medians[times] >= target for times, target in TARGET_MILLISECONDS.items())


if __name__ == "__main__":
    sys.exit(main())
