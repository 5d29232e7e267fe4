"""The kinds of question. Each has one module here, and one line in the registry."""

from .approval import Approval
from .base import Kind
from .choice import MultiChoice, SingleChoice
from .file import File
from .object import Object
from .ranking import Ranking
from .text import Text

__all__ = ["KINDS", "Kind"]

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
