"""From a session to the analyser's assessment, and from an assessment to the session's next state."""

from dataclasses import dataclass, replace

from django.conf import settings

from ..core.analysis import Assessment, Inquiry, analyse
from ..locales import speaking
from ..models import Status
from .changes import SYSTEM, Change
from .shelves import shelf_for
from .snapshots import Snapshot

_FINAL = {"complete": Status.COMPLETED, "unresolved": Status.UNRESOLVED, "declined": Status.DECLINED}


@dataclass(frozen=True)
class Finding:
    inquiry: Inquiry
    assessment: Assessment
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
    assessment = analyse(shelf.library, inquiry)
    return Finding(inquiry, assessment, shelf.version_ids.get(assessment.playbook or ""))


def carry_out(change: Change, finding: Finding, *, model_failure: str | None = None) -> None:
    session, assessment = change.session, finding.assessment
    if session.signed_in and assessment.detected and assessment.next == "complete":
        # A session that needs a sign-in must be answered by a person, not completed from the agent's own request.
        assessment = replace(assessment, next="ask", detected={})
    session.analysis = assessment.analysis.model_dump()
    session.playbook_version_id = session.playbook_version_id or finding.playbook_version_id
    session.glossary = assessment.glossary | session.glossary
    data = {
        "round": session.round,
        "next": assessment.next,
        "analysis": session.analysis,
        "model_failure": model_failure,
    }
    change.record("analysed", data, actor=SYSTEM)

    detected = [
        (asked, assessment.detected[asked.id]) for asked in assessment.questions if asked.id in assessment.detected
    ]
    # Askback asks and concludes here, whoever's request set it off.
    caller, change.actor = change.actor, SYSTEM
    if assessment.next == "ask":
        change.ask(assessment.to_ask, detected=detected)
    else:
        change.detect(detected)
        session.result = assessment.result.model_dump() if assessment.result else None
        change.close(_FINAL[assessment.next], assessment.reason or "")
    change.actor = caller
