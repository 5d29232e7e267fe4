"""How each kind of question stands in the form.

An entry turns posted fields into an answer and back. Its controls are in `templates/answering/kinds/`, and its summary
in `templates/shared/answers/`. A kind that lacks any of the three has that of the nearest kind that it extends.
"""

from ....core.kinds import KINDS
from .approval_entry import ApprovalEntry
from .choice_entry import ChoiceEntry, MultiChoiceEntry
from .data_entry import DataEntry, ObjectEntry
from .entry import Entry, Error
from .file_entry import FileEntry
from .ranking_entry import RankingEntry
from .text_entry import TextEntry

__all__ = ["ENTRIES", "Entry", "Error", "FileEntry"]

_BY_NAME: dict[str, type[Entry]] = {
    "text": TextEntry,
    "choice": ChoiceEntry,
    "multi_choice": MultiChoiceEntry,
    "approval": ApprovalEntry,
    "data": DataEntry,
    "object": ObjectEntry,
    "ranking": RankingEntry,
    "file": FileEntry,
}
ENTRIES = {name: kind.nearest(_BY_NAME) for name, kind in KINDS.items()}
