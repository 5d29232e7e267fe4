"""Giving a session to people and teams, and handing it on."""

from collections.abc import Sequence

from django.contrib.auth.models import User

from accounts import roles
from accounts.directory import enrol, people_at
from accounts.models import Team

from ..core.faults import Fault, Invalid, pointer, quoted
from ..core.locales import _
from ..core.session_bodies import TEAM_PREFIX, HandOver
from ..models import Assignment, Session
from .assignees import Actor, Forbidden, assignees_of
from .changes import SYSTEM, Change, NotOpen, changing
from .responses import count, response_of, standing_of
from .snapshots import Snapshot

Holders = dict[str, User | Team]
"""By the name that was given."""


def find_holders(names: Sequence[str], *at: str) -> Holders:
    found, faults = {}, []
    for index, name in enumerate(names):
        try:
            found[name] = find_holder(name)
        except LookupError as error:
            faults.append(Fault("unknown_assignee", pointer(*at, index), str(error)))
    if faults:
        raise Invalid(faults)
    return found


def find_holder(name: str) -> User | Team:
    """A username comes before an address, since a username may look like one. A new address may get an account."""
    if name.startswith(TEAM_PREFIX):
        if team := Team.objects.filter(slug=name.removeprefix(TEAM_PREFIX)).first():
            return team
        raise LookupError(_("There is no team {name}.", name=quoted(name.removeprefix(TEAM_PREFIX))))
    people = list(User.objects.filter(username=name, is_active=True)) or (people_at(name) if "@" in name else [])
    if len(people) > 1:
        raise LookupError(_("Several users have the address {name}. Give a username.", name=quoted(name)))
    if person := people[0] if people else enrol(name):
        return person
    raise LookupError(_("There is no active user {name}.", name=quoted(name)))


def add_holders(session: Session, holders: Holders) -> None:
    """The caller saves the session."""
    new = {name: holder for name, holder in holders.items() if name not in session.assignees}
    session.assignees = [*session.assignees, *new]
    Assignment.objects.bulk_create(
        Assignment(session=session, team=each) if isinstance(each, Team) else Assignment(session=session, user=each)
        for each in new.values()
    )


def require_enough(session: Session, at: str, *, needed: int) -> None:
    if (people := len(assignees_of(session))) < needed:
        detail = f"{needed} different people must agree, but the assignees are only {people}."
        raise Invalid([Fault("quorum_unreachable", at, detail)])


def may_hand_over(snapshot: Snapshot, user: User) -> bool:
    """An admin who can see the session, or an assignee who has not yet responded."""
    session = snapshot.session
    return not session.is_final and (
        _is_its_admin(session, user) or (session.is_assigned_to(user) and not response_of(snapshot, user))
    )


def hand_over(*, session: Session, body: object, actor: Actor) -> Snapshot:
    """Replace the assignees. Whether the session needs a sign-in does not change."""
    asked = HandOver.parse(body)
    with changing(session, SYSTEM) as change:  # An admin may do this without being able to respond.
        session = change.session
        if session.is_final:
            raise NotOpen(session)
        if actor.role != "agent" and not (actor.user and may_hand_over(change.snapshot, actor.user)):
            raise Forbidden("Only an admin, or an assignee who has not yet responded, can hand this over.")
        holders = find_holders(asked.assignees, "assignees")
        if list(holders) != session.assignees:
            _replace(change, holders, asked.note, actor)
    return change.snapshot


def _replace(change: Change, holders: Holders, note: str | None, actor: Actor) -> None:
    session, before = change.session, standing_of(change.snapshot)
    previous, session.assignees = session.assignees, []
    session.assignments.update(is_current=False)
    add_holders(session, holders)
    if session.has_quorum:
        # When all must agree, an assignee must not be able to hand the session to themselves alone.
        may_shrink = session.quorum == Session.ALL and (actor.user is None or _is_its_admin(session, actor.user))
        require_enough(session, "/assignees", needed=1 if may_shrink else before.needed)
    if session.assignee_id:
        [first, *others] = holders.values()
        session.assignee = first if isinstance(first, User) and not others else None
    session.save(update_fields=["assignee", "assignees"])
    told = [each.get_username() for each in standing_of(change.snapshot).awaited if each not in before.awaited]
    data = {"assignees": session.assignees, "previous": previous, "note": note or None, "notified": told}
    change.record("assigned", data, actor=actor)
    count(change)


def _is_its_admin(session: Session, user: User) -> bool:
    return user.has_perm(roles.CONFIGURE) and Session.objects.visible_to(user).filter(pk=session.pk).exists()
