"""The one place that says whether an action may run."""

from dataclasses import dataclass
from typing import Any

from .models import Selection, Session

_ENDINGS = {
    "completed": "A person rejected this action",
    "declined": "The person declined to decide on this action",
    "cancelled": "The request to approve this action was withdrawn",
    "expired": "Nobody approved this action in time",
}


@dataclass(frozen=True, repr=False)
class Decision:
    """What became of a session with one approval. It is true only if the action may run."""

    session: Session

    def __bool__(self) -> bool:
        return self.approved

    def __repr__(self) -> str:
        return f"<Decision {'approved' if self else 'not approved'}, session {self.session.id}>"

    def __str__(self) -> str:
        return self.message

    @property
    def approved(self) -> bool:
        return self.arguments is not None

    @property
    def edited(self) -> bool:
        return self._selection.id == "edit"

    @property
    def arguments(self) -> dict[str, Any] | None:
        """What to run the action with: the original, or the edit. None unless it may run."""
        return self.session.answers[0].arguments if self._selection.id in ("approve", "edit") else None

    @property
    def reason(self) -> str | None:
        """The person's note, or why the session ended without one."""
        return self._selection.details or self.session.reason

    @property
    def message(self) -> str:
        """The decision in words for a model."""
        if self.approved:
            words = f"A person {'edited and ' * self.edited}approved this action."
        else:
            words = f"{_ENDINGS.get(self.session.status, 'This action was not approved')}, so it was not run."
        return f"{words} Reason: {self.reason}" if self.reason else words

    @property
    def _selection(self) -> Selection:
        match self.session.status, self.session.answers:
            case "completed", [answer] if answer.selection:
                return answer.selection
        return Selection(id="")
