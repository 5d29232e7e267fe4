"""Unsubmitted form fields. They are never answers, and no agent sees them."""

from collections.abc import Mapping

from ..core.json_input import storable
from ..models import Draft, Session, Status, Visitor, plain_sql

Fields = dict[str, list[str]]


def takes_drafts(session: Session) -> bool:
    """False after a submission, when a late autosave would bring back what was just sent."""
    return session.status not in {Status.COMPLETED, Status.ANALYSING}


def save_drafts(session: Session, parts: Mapping[str, Fields], user: Visitor | None = None) -> None:
    if not takes_drafts(session):
        return
    drafts = [
        Draft(
            session=session,
            owner=session.draft_owner(user),
            part=part,
            fields={storable(name): [storable(value) for value in values] for name, values in fields.items()},
        )
        for part, fields in parts.items()
    ]
    Draft.objects.bulk_create(
        drafts, update_conflicts=True, unique_fields=["session", "owner", "part"], update_fields=["fields"]
    )


def load_drafts(session: Session, user: Visitor | None = None) -> dict[str, Fields]:
    return dict(session.drafts.filter(owner=session.draft_owner(user)).values_list("part", "fields"))


def discard_drafts(session: Session) -> None:
    plain_sql.execute("DELETE FROM clarifications_draft WHERE session_id = %s", [session.pk.hex])
