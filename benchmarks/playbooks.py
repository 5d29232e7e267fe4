"""How long playbook analysis takes, with the bundled playbooks, with ten times as many, and for the longest request.

python -m benchmarks.playbooks
"""

import os
import statistics
import sys
import time
from pathlib import Path

import django
import yaml

from clarifications.core import limits
from clarifications.core.analysis import Inquiry, Library, analyse
from clarifications.core.language.encoder import Encoder
from clarifications.core.playbooks import Playbook
from clarifications.playbooks import bundled

WORDINGS = Path(__file__).with_name("wordings.yaml")
TARGET_MILLISECONDS = {1: 20, 10: 200}
LONGEST_REQUEST_MILLISECONDS = 200
OPENINGS = ["Draft an NDA between Acme and Globex.", "Summarise this:", "Find the files in /tmp.", ""]


def encoders() -> dict[str, Encoder | None]:
    """The installed encoder, if there is one, and none."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    from clarifications.services.example_vectors import library_encoder

    return {"with the encoder" if encoder else "without the encoder": encoder for encoder in (library_encoder(), None)}


def long_requests(requests: list[str]) -> list[str]:
    """Prose of many different words, and some monotonous texts."""
    bodies = [". ".join(requests), *(f"{piece} " for piece in ("the report is late, and", "a.txt", "one", "x" * 500))]
    size = limits.TEXT_CHARACTERS
    return [f"{opening} {body * (size // len(body) + 1)}"[:size] for opening in OPENINGS for body in bodies]


def multiplied(times: int) -> list[Playbook]:
    """Copies are the hard case: the index cannot tell them apart."""
    return [book.model_copy(update={"slug": f"{book.slug}-{n}"}) for book in bundled() for n in range(times)]


def milliseconds(library: Library, request: str) -> float:
    start = time.process_time()
    analyse(library, Inquiry(request))
    return (time.process_time() - start) * 1000


def typical_milliseconds(library: Library, request: str) -> float:
    """The median of three texts that differ at both ends, so that no cache helps."""
    return statistics.median(
        milliseconds(library, f"{lead} {request}"[: len(request)]) for lead in ("Hi,", "So,", "Hello,")
    )


def main() -> int:
    requests = [request for group in yaml.safe_load(WORDINGS.read_text(encoding="utf-8")).values() for request in group]
    encoder = next(iter(encoders().values()))
    medians = {}
    for times, target in TARGET_MILLISECONDS.items():
        playbooks = multiplied(times)
        library = Library(playbooks, encoder)
        if times == 1:
            print(f"The first request, which builds the indexes, takes {milliseconds(library, 'Plan a trip'):.0f} ms.")
            longest = max(typical_milliseconds(library, request) for request in long_requests(requests))
            print(f"The slowest request of {limits.TEXT_CHARACTERS:,} characters takes {longest:.0f} ms.")
        milliseconds(library, "Plan a trip")
        timings = [milliseconds(library, request) for request in requests]
        medians[times] = statistics.median(timings)
        print(
            f"{len(playbooks):5} playbooks: median {medians[times]:.1f} ms, slowest {max(timings):.1f} ms of CPU time"
            f" over {len(requests)} requests (target: median under {target} ms)"
        )
    print(f"Ten times the playbooks takes {medians[10] / medians[1]:.1f} times as long.")
    return longest >= LONGEST_REQUEST_MILLISECONDS or any(
        medians[times] >= target for times, target in TARGET_MILLISECONDS.items()
    )


if __name__ == "__main__":
    sys.exit(main())
