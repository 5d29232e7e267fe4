"""A round's questions as a form in Slack. It holds no rule of its own about what a valid answer is."""

from typing import Any

from django.utils.translation import gettext as _

from ...core.faults import Fault, Invalid
from ...services import Snapshot, validated
from . import blocks
from .blocks import Block, Entered
from .modal_fields import RENDERERS, PageOnly

CALLBACK = "answers"
TITLE_CHARACTERS = 24


class Modal:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.renderers = [RENDERERS.get(each.question_type, PageOnly)(snapshot, each) for each in snapshot.current]

    def view(self, metadata: str = "") -> Block:
        """Raises `DoesNotFit`."""
        body = [block for each in self.renderers for block in (*each.shown(), *each.fields())]
        return {
            "type": "modal",
            "callback_id": CALLBACK,
            "private_metadata": metadata,
            "title": blocks.plain("Askback"),
            "submit": blocks.plain(_("Submit")[:TITLE_CHARACTERS]),
            "blocks": blocks.bounded([blocks.paragraph(self.snapshot.session.request), *body], blocks.MODAL_BLOCKS),
        }

    def submission(self, entered: Entered) -> dict[str, Any]:
        return {"answers": [{"question_id": each.question.id, **each.content(entered)} for each in self.renderers]}

    def errors(self, entered: Entered) -> dict[str, str]:
        """By field."""
        snapshot = self.snapshot
        errors: dict[str, str] = {}
        try:
            validated(snapshot.session, snapshot.questions, self.submission(entered), snapshot.answers)
        except Invalid as invalid:
            for fault in invalid.faults:
                index, slash, rest = fault.pointer.removeprefix("/answers/").partition("/")
                renderer = self.renderers[int(index) if index.isdecimal() else 0]
                name, message = renderer.explain(Fault(fault.code, slash + rest, fault.detail), entered)
                errors.setdefault(name, message)
        errors |= {name: message for each in self.renderers for name, message in each.left_out(entered)}
        return {name: blocks.inert(message) for name, message in errors.items()}
