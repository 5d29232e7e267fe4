"""Creating a session."""

import hashlib
import json
from datetime import timedelta
from typing import cast

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.utils import timezone

from ..core.faults import Fault, Invalid, pointer, quoted
from ..core.kinds import named
from ..core.quorum import without_editing
from ..core.session_bodies import NewSession
from ..database import writing
from ..models import Agent, Session
from .analysis import advance
from .assessments import Finding, examine
from .assignees import Actor, Forbidden
from .assignments import add_holders, find_holders, require_enough
from .changes import Change
from .expiry import up_to_date
from .shelves import shelf_for
from .snapshots import Snapshot, snapshot_of


def open_session(
    *, agent: Agent, body: object, idempotency_key: str = "", channel: str = "api", is_sample: bool = False
) -> Snapshot:
    new = NewSession.parse(body)
    fingerprint = hashlib.sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()
    if earlier := _repeated(agent, idempotency_key, fingerprint):
        return earlier
    now = timezone.now()
    session = Session(
        agent=agent,
        idempotency_key=idempotency_key,
        fingerprint=fingerprint,
        is_sample=is_sample,
        domain=new.domain or "",
        created_at=now,
        expires_at=now + timedelta(seconds=new.expires_in),
        **new.model_dump(include={"request", "context", "glossary", "known", "ask_back", "confirm", "metadata"}),
    )
    _link(session, new)
    _set_terms(session, new, body)
    snapshot = Snapshot(session)
    # Before the transaction, so that no other writer waits for the analysis.
    finding = None if new.questions else examine(snapshot, playbook=new.playbook)
    _refuse_known_secrets(session, new, finding)
    try:
        return _begin(Change(snapshot, Actor("agent", channel, agent.name)), new, finding)
    except IntegrityError:
        # The same key arrived twice at once, and the other request won.
        if earlier := _repeated(agent, idempotency_key, fingerprint):
            return earlier
        raise


@writing()
def _begin(change: Change, new: NewSession, finding: Finding | None) -> Snapshot:
    """The session's own row is written last, which deferred foreign keys allow."""
    change.record("created")
    _assign(change.session, new)
    if finding:
        advance(change, finding, use_model=not new.playbook)
    elif change.session.has_quorum:
        change.ask([without_editing(question) for question in new.questions or []])
    else:
        change.ask(new.questions or [])
    change.save()
    return change.snapshot


def _repeated(agent: Agent, idempotency_key: str, fingerprint: str) -> Snapshot | None:
    if not idempotency_key:
        return None
    # The exclusion repeats the unique index's condition, without which SQLite does not use it.
    earlier = next(iter(agent.sessions.exclude(idempotency_key="").filter(idempotency_key=idempotency_key)), None)
    if earlier is None:
        return None
    if earlier.fingerprint != fingerprint:
        detail = f"The Idempotency-Key {quoted(idempotency_key)} was already used with a different body."
        raise Invalid([Fault("idempotency_key_reused", "", detail)])
    return snapshot_of(up_to_date(earlier))


def _refuse_known_secrets(session: Session, new: NewSession, finding: Finding | None) -> None:
    """`known` is stored in clear."""
    if not new.known:
        return
    playbook = finding and shelf_for(session).playbooks.get(finding.assessment.playbook or "")
    questions = playbook.questions if playbook else new.questions or []
    detail = "is a secret, which only the respondent can give."
    if faults := [
        Fault("invalid_value", pointer("known", question.id), f"{named(question)} {detail}")
        for question in questions
        if question.id in new.known and question.kind.has_secret(question)
    ]:
        raise Invalid(faults)


def _set_terms(session: Session, new: NewSession, body: object) -> None:
    """Who may respond, in which language, and what happens if nobody does."""
    is_forced = session.agent.requires_sign_in
    session.locale = new.locale or ""
    session.signed_in = is_forced or (bool(new.assignees) if new.signed_in is None else new.signed_in)
    session.needs_sign_in = session.signed_in or bool(new.assignee)
    session.quorum = Session.ALL if new.quorum == "all" else new.quorum
    if session.signed_in and not (new.assignee or new.assignees):
        why = "An admin requires sign-in for this agent's sessions" if is_forced else '"signed_in" is true'
        raise Invalid([Fault("missing_field", "/assignees", f'{why}, so name who may answer in "assignees".')])
    if session.has_quorum and not session.signed_in:
        raise Invalid([Fault("invalid_value", "/quorum", 'A quorum above 1 needs "assignees" and "signed_in".')])
    if session.signed_in and new.known:
        raise Forbidden('Only an assignee\'s own sign-in can answer this session, so leave "known" out.')
    if new.remind_after:
        session.remind_after = new.remind_after
        session.remind_at = session.created_at + timedelta(seconds=new.remind_after)
    if new.escalate:
        session.escalate = new.escalate.model_dump()
        session.escalate_at = session.created_at + timedelta(seconds=new.escalate.after)
    if new.on_expiry:
        session.fallback = json.dumps([answer.to_json() for answer in new.fallback()])
        session.on_expiry = cast(dict[str, object], body)["on_expiry"]


def _assign(session: Session, new: NewSession) -> None:
    """In the transaction, since looking up an address may make an account for it."""
    if session.assignee:
        add_holders(session, {session.assignee.get_username(): session.assignee})
    elif new.assignees:
        add_holders(session, find_holders(new.assignees, "assignees"))
    if session.has_quorum:
        require_enough(session, "/quorum", needed=max(1, session.quorum))
    if new.escalate:
        find_holders(new.escalate.to, "escalate", "to")


def _link(session: Session, new: NewSession) -> None:
    faults = []
    if new.assignee:
        session.assignee = User.objects.filter(username=new.assignee, is_active=True).first()
        if session.assignee is None:
            faults.append(Fault("unknown_assignee", "/assignee", f"There is no active user {quoted(new.assignee)}."))
    if new.follows:
        try:
            session.follows = session.agent.sessions.get(pk=new.follows)
        except (Session.DoesNotExist, ValidationError):
            faults.append(Fault("unknown_session", "/follows", f"You have no session {quoted(new.follows)}."))
    if faults:
        raise Invalid(faults)
