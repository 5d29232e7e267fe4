"""Every kind of question. The API's types, the OpenAPI schema, the editor and the filters are made from this list."""

from pkgutil import resolve_name

from .kind import Kind

_CLASSES = [
    "text:Text",
    "choice:SingleChoice",
    "choice:MultiChoice",
    "approval:Approval",
    "object:Object",
    "ranking:Ranking",
    "file:File",
]

KINDS: dict[str, Kind] = {kind.name: kind for kind in (resolve_name(f"{__package__}.{each}")() for each in _CLASSES)}
