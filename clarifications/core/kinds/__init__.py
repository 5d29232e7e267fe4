"""The kinds of question. Each has one module here, and one line in the registry."""

from .approval import APPROVE, EDIT, REJECT
from .choice import describe_pick
from .data import DataKind
from .file import File
from .kind import MASK, Kind, named
from .registry import KINDS

__all__ = ["APPROVE", "EDIT", "KINDS", "MASK", "REJECT", "DataKind", "File", "Kind", "describe_pick", "named"]
