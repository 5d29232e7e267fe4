"""How the review pages treat each kind of question. One that is not listed is treated as the kind it extends."""

from dataclasses import dataclass

from clarifications.core.kinds import KINDS

from . import corrections


@dataclass(frozen=True)
class Tally:
    """The words for a chart of what `Kind.tallied` counts."""

    title: str
    unit: str
    basis: str = ""


@dataclass(frozen=True)
class Treatment:
    correction: type[corrections.CorrectionForm]
    tally: Tally | None = None
    has_places: bool = False
    """Whether the order of its selections means something."""


PICKS = Tally("Choices", "Picks")

_BY_NAME = {
    "text": Treatment(corrections.TextCorrection),
    "choice": Treatment(corrections.ChoiceCorrection, PICKS),
    "multi_choice": Treatment(corrections.MultiChoiceCorrection, PICKS),
    "approval": Treatment(corrections.ApprovalCorrection, Tally("Decisions made", "Answers", "counted by decision")),
    "data": Treatment(corrections.DataCorrection),
    "ranking": Treatment(
        corrections.RankingCorrection, Tally("First places", "First", "counted by first place"), has_places=True
    ),
    "file": Treatment(corrections.FileCorrection),
}
TREATMENTS = {name: kind.nearest(_BY_NAME) for name, kind in KINDS.items()}
TALLIES = {name: treatment.tally for name, treatment in TREATMENTS.items() if treatment.tally}
