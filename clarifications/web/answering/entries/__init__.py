"""How each kind of question stands in the form.

A kind has a class here, its controls in `templates/answering/kinds/` and its summary in `templates/shared/answers/`.
"""

from .approval import ApprovalEntry
from .base import Entry, Error
from .choice import ChoiceEntry, MultiChoiceEntry
from .file import FileEntry
from .object import ObjectEntry
from .ranking import RankingEntry
from .text import TextEntry

__all__ = ["ENTRIES", "Entry", "Error"]

ENTRIES: dict[str, type[Entry]] = {
    "text": TextEntry,
    "choice": ChoiceEntry,
    "multi_choice": MultiChoiceEntry,
    "approval": ApprovalEntry,
    "object": ObjectEntry,
    "ranking": RankingEntry,
    "file": FileEntry,
}
