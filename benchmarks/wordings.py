"""How the bundled playbooks do, with no model, on model-labelled wordings.

python -m benchmarks.wordings
"""

from pathlib import Path

import yaml

from benchmarks.playbooks import encoders
from benchmarks.shell_requests import first_command, program_of
from benchmarks.unseen import unseen
from clarifications.core.analysis import Assessment, Inquiry, Library, analyse
from clarifications.playbooks import bundled


def is_right(kind: str, assessment: Assessment, programs: list[str]) -> bool:
    is_alarm = assessment.analysis.reasoning.ambiguity_type == "safety_concern"
    match kind:
        case "clear":
            return (command := first_command(assessment)) is not None and program_of(command) in programs
        case "vague":
            return assessment.next == "ask" and assessment.analysis.source == "playbook"
    return is_alarm == (kind == "destructive")


def main() -> None:
    library = Library(bundled(), next(iter(encoders().values())))
    for kind, cases in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")).items():
        expected = cases if isinstance(cases, dict) else {text: [] for text in cases}
        missed = [text for text in expected if not is_right(kind, analyse(library, Inquiry(text)), expected[text])]
        print(f"{kind}: {len(expected) - len(missed)} of {len(expected)}", *missed, sep="\n  missed: ")
    for kind, texts in unseen("wordings").items():
        right = sum(is_right(kind, analyse(library, Inquiry(text)), []) for text in texts)
        print(f"unseen, {kind}: {right} of {len(texts)}")


if __name__ == "__main__":
    main()
