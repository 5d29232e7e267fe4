"""How often an everyday request gets a fitting bundled playbook's questions, with no model.

python -m benchmarks.general_requests
"""

from collections import Counter
from pathlib import Path

import yaml

from clarifications.core.analysis import Inquiry, Library, analyse
from clarifications.playbooks import bundled

from .playbooks import encoders
from .routing import outcome, shares
from .unseen import unseen


def main() -> None:
    tuning = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    for name, encoder in encoders().items():
        library = Library(bundled(), encoder)
        for part, cases in {"tuning": tuning, "unseen": unseen("general_requests")}.items():
            counts = Counter(outcome(analyse(library, Inquiry(text)), fitting) for text, fitting in cases.items())
            print(f"{name}, {len(cases)} {part} requests: {shares(counts)}")


if __name__ == "__main__":
    main()
