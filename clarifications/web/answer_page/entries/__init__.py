"""How each kind of question stands in the form.

A kind has a class here, its controls in `templates/answering/kinds/` and its summary in `templates/shared/answers/`.
"""

from .approval_entry import ApprovalEntry
from .choice_entry import ChoiceEntry, MultiChoiceEntry
from .entry import Entry, Error
from .file_entry import FileEntry
from .object_entry import ObjectEntry
from .ranking_entry import RankingEntry
from .text_entry import TextEntry

__all__ = ["ENTRIES", "Entry", "Error", "FileEntry"]

ENTRIES: dict[str, type[Entry]] = {
    "text": TextEntry,
    "choice": ChoiceEntry,
    "multi_choice": MultiChoiceEntry,
    "approval": ApprovalEntry,
    "object": ObjectEntry,
    "ranking": RankingEntry,
    "file": FileEntry,
}
