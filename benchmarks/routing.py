"""How often a request reaches an admin's playbook that has only five plain examples, with no model.

python -m benchmarks.routing clinc.json

The file has `playbooks` (slug to examples), `requests` (pairs of a text and its slug) and `outside` (the rest).
"""

import argparse
import hashlib
import json
from collections import Counter
from pathlib import Path

from clarifications.core.analysis import Assessment, Inquiry, Library, analyse
from clarifications.core.playbooks import Playbook
from clarifications.playbooks import bundled

from .playbooks import encoders


def half(text: str) -> str:
    return "held out" if hashlib.sha256(text.encode()).digest()[0] % 2 else "tuning"


def outcome(assessment: Assessment, fitting: list[str]) -> str:
    if assessment.playbook:
        return "right" if assessment.playbook in fitting else "wrong"
    return (
        "offered" if any(choice.id in fitting for asked in assessment.to_ask for choice in asked.choices) else "missed"
    )


def shares(counts: Counter[str]) -> str:
    return ", ".join(f"{counts[kind] / counts.total():.1%} {kind}" for kind in ("right", "offered", "missed", "wrong"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--half", choices=["tuning", "held out"], default="held out")
    options = parser.parse_args()
    data = json.loads(options.file.read_text(encoding="utf-8"))
    own = {
        slug: Playbook.parse({"slug": slug, "title": slug.replace("_", " "), "examples": examples})
        for slug, examples in data["playbooks"].items()
    }
    requests = [(text, slug) for text, slug in data["requests"] if half(text) == options.half]
    outside = [text for text in data["outside"] if half(text) == options.half]
    print(f"{options.half}: {len(requests)} requests for {len(own)} playbooks, and {len(outside)} unrelated ones")
    for name, encoder in encoders().items():
        for company, others in {"alone": [], "beside the bundled ones": bundled()}.items():
            library = Library([*others, *own.values()], encoder, own)
            counts = Counter(outcome(analyse(library, Inquiry(text)), [slug]) for text, slug in requests)
            taken = [slug for text in outside if (slug := analyse(library, Inquiry(text)).playbook)]
            by_own = sum(slug in own for slug in taken)
            print(f"{name}, {company}: {shares(counts)}; unrelated taken: {len(taken)} ({by_own} by the admin's)")


if __name__ == "__main__":
    main()
