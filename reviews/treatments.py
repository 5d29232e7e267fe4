"""How the review pages treat each kind of question."""

from dataclasses import dataclass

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

TREATMENTS = {
    "text": Treatment(corrections.TextCorrection),
    "choice": Treatment(corrections.ChoiceCorrection, PICKS),
    "multi_choice": Treatment(corrections.MultiChoiceCorrection, PICKS),
    "approval": Treatment(corrections.ApprovalCorrection, Tally("Decisions made", "Answers", "counted by decision")),
    "object": Treatment(corrections.ObjectCorrection),
    "ranking": Treatment(
        corrections.RankingCorrection, Tally("First places", "First", "counted by first place"), has_places=True
    ),
    "file": Treatment(corrections.FileCorrection),
}
TALLIES = {name: treatment.tally for name, treatment in TREATMENTS.items() if treatment.tally}
