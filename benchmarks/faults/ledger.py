"""What the load was told, what the receiver got, and what the servers hold in the end."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from askback import Session


@dataclass
class Entry:
    """A session whose creation was acknowledged."""

    id: str
    kind: str
    due: Counter[str]
    """The events that it must have in the end, each with a webhook."""
    status: str
    """How it must end."""
    answer: str | None = None
    """The text that was acknowledged."""
    voters: set[str] = field(default_factory=set)
    """Whose votes were acknowledged."""
    is_awaited: bool = True
    settled_at: float | None = None
    returned_at: float | None = None
    returned: Session | None = None


@dataclass(frozen=True)
class Webhook:
    id: str
    session_id: str
    event: str


@dataclass
class Ledger:
    entries: list[Entry] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    """Calls that failed in spite of the client's retries."""
    webhooks: list[Webhook] = field(default_factory=list)
    """With repeats."""
    badly_signed: list[str] = field(default_factory=list)
    stored: dict[str, Session] = field(default_factory=dict)
    events: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    faults: Counter[str] = field(default_factory=Counter)
