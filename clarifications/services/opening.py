"""Creating a session."""

import hashlib
import json
from datetime import timedelta

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone

from ..core.faults import Fault, Invalid, pointer, quoted
from ..core.kinds.base import named
from ..core.sessions import NewSession
from ..models import Agent, Session
from .analysis import advance
from .changes import Actor, Change
from .expiry import up_to_date
from .library import shelf_for
from .snapshots import Snapshot, snapshot_of
from .verdicts import Finding, examine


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


@transaction.atomic
def _begin(change: Change, new: NewSession, finding: Finding | None) -> Snapshot:
    """The session's own row is written last, which deferred foreign keys allow."""
    change.record("created")
    if finding:
        advance(change, finding, use_model=not new.playbook)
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
    playbook = finding and shelf_for(session).playbooks.get(finding.verdict.playbook or "")
    questions = playbook.questions if playbook else new.questions or []
    detail = "is a secret, which only the respondent can give."
    if faults := [
        Fault("invalid_value", pointer("known", question.id), f"{named(question)} {detail}")
        for question in questions
        if question.id in new.known and question.kind.has_secret(question)
    ]:
        raise Invalid(faults)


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
