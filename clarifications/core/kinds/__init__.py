"""The kinds of question. Each has one module here, and one line in the registry."""

from .approval import APPROVE, EDIT, REJECT, Approval
from .choice import MultiChoice, SingleChoice, describe_pick
from .file import File
from .kind import MASK, Kind, named
from .object import Object
from .ranking import Ranking
from .text import Text

__all__ = ["APPROVE", "EDIT", "KINDS", "MASK", "REJECT", "File", "Kind", "Ranking", "describe_pick", "named"]

KINDS: dict[str, Kind] = {
    kind.name: kind
    for kind in (
        Text(),
        SingleChoice(),
        MultiChoice(),
        Approval(),
        Object(),
        Ranking(),
        File(),
    )
}
