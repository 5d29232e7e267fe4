"""From a session to the analyser's verdict, and from a verdict to the session's next state."""

from dataclasses import dataclass, replace

from django.conf import settings

from ..core.analysis import Inquiry, Verdict, analyse
from ..locales import speaking
from ..models import Status
from .changes import SYSTEM, Change
from .library import shelf_for
from .snapshots import Snapshot

_FINAL = {"complete": Status.COMPLETED, "unresolved": Status.UNRESOLVED, "declined": Status.DECLINED}


@dataclass(frozen=True)
class Finding:
    inquiry: Inquiry
    verdict: Verdict
    playbook_version_id: int | None = None


@speaking("en")  # Playbooks have English rules, whoever answers.
def examine(snapshot: Snapshot, *, playbook: str | None = None) -> Finding:
    """What the playbooks make of the session as it stands. Raises `Invalid` if `playbook` is unknown."""
    session = snapshot.session
    shelf = shelf_for(session)
    inquiry = Inquiry(
        request=session.request,
        domain=session.domain or None,
        known=session.known,
        playbook=next(iter(shelf.playbooks), None) if session.playbook_version_id else playbook,
        questions=tuple(snapshot.questions),
        answers=dict(snapshot.answers),
        round=session.round,
        threshold=settings.CONFIDENCE_THRESHOLD,
    )
    verdict = analyse(shelf.library, inquiry)
    return Finding(inquiry, verdict, shelf.version_ids.get(verdict.playbook or ""))


def carry_out(change: Change, finding: Finding, *, model_failure: str | None = None) -> None:
    session, verdict = change.session, finding.verdict
    if session.signed_in and verdict.detected and verdict.next == "complete":
        # What the request states is the agent's word, and no assignee would get to see it.
        verdict = replace(verdict, next="ask", detected={})
    session.analysis = verdict.analysis.model_dump()
    session.playbook_version_id = session.playbook_version_id or finding.playbook_version_id
    session.glossary = verdict.glossary | session.glossary
    data = {"round": session.round, "next": verdict.next, "analysis": session.analysis, "model_failure": model_failure}
    change.record("analysed", data, actor=SYSTEM)

    detected = [(asked, verdict.detected[asked.id]) for asked in verdict.questions if asked.id in verdict.detected]
    # Askback asks and concludes here, whoever's request set it off.
    caller, change.actor = change.actor, SYSTEM
    if verdict.next == "ask":
        change.ask(verdict.to_ask, detected=detected)
    else:
        change.detect(detected)
        session.result = verdict.result.model_dump() if verdict.result else None
        change.close(_FINAL[verdict.next], verdict.reason or "")
    change.actor = caller
