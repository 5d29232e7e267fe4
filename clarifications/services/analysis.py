"""Analysing a session: by playbook at once, or by the model in the background."""

from dataclasses import replace

from django.utils import timezone
from django_tasks import task

from .. import llm
from ..core.prompts import ProposedAnalysis, analysis_prompt
from ..models import Session, Status
from .assessments import Finding, carry_out, examine
from .changes import SYSTEM, Change, changing
from .model_calls import Consultation, deadline
from .shelves import prompt_for, shelf_for
from .snapshots import snapshot_of


def advance(change: Change, finding: Finding, *, use_model: bool = True) -> None:
    """Ask, conclude, or leave the session `analysing` for a job to finish."""
    consultation = _consultation(change.session, finding) if use_model else None
    if consultation is None:
        carry_out(change, finding)
    elif call := consultation.from_cache():
        _settle(change, finding, consultation, call)
    else:
        session = change.session
        session.status, session.prompt_version = Status.ANALYSING, consultation.version
        change.record("analysing", {"round": session.round}, actor=SYSTEM)
        analyse_with_model.enqueue(str(session.pk), session.round)
        # Whatever becomes of that job, this one on another queue ends the wait.
        give_up_on_model.using(run_after=timezone.now() + deadline()).enqueue(str(session.pk), session.round)


@task(queue_name="model")
def analyse_with_model(session_id: str, round: int) -> None:
    _finish(session_id, round, failed=None)


@task(queue_name="default")
def give_up_on_model(session_id: str, round: int) -> None:
    _finish(session_id, round, failed=llm.Call(failure=llm.Failure.TIMEOUT, detail="The job did not finish in time."))


def _finish(session_id: str, round: int, *, failed: llm.Call[ProposedAnalysis] | None) -> None:
    waiting = Session.objects.select_related("agent").filter(pk=session_id, status=Status.ANALYSING, round=round)
    if (session := waiting.first()) is None:
        return
    finding = examine(snapshot_of(session))
    consultation = _consultation(session, finding)
    call = consultation and (failed or consultation.ask())
    with changing(session, SYSTEM) as change:
        # Meanwhile it may have been cancelled, or finished by another job.
        if (change.session.status, change.session.round) != (Status.ANALYSING, round):
            return
        if consultation and call:
            _settle(change, finding, consultation, call)
        else:
            carry_out(change, finding)


def _consultation(session: Session, finding: Finding) -> Consultation[ProposedAnalysis] | None:
    if not (finding.assessment.model_may_help and llm.is_configured()):
        return None
    version = session.prompt_version or prompt_for("analyse", session.pk)
    values = analysis_prompt.values(finding.inquiry, context=session.context, library=shelf_for(session).library)
    return Consultation(session, "analyse", version, values, ProposedAnalysis) if version else None


def _settle(
    change: Change, finding: Finding, consultation: Consultation[ProposedAnalysis], call: llm.Call[ProposedAnalysis]
) -> None:
    change.session.prompt_version = consultation.version
    consultation.record(call, repairs=call.output.repairs if call.output else 0)
    carry_out(change, after_call(finding, call, consultation.version.number), model_failure=call.failure)


def after_call(finding: Finding, call: llm.Call[ProposedAnalysis], prompt_version: int | None) -> Finding:
    """The model's assessment or, if it failed, the fallback with a word on why."""
    if call.output:
        return Finding(finding.inquiry, call.output.assessment(finding.inquiry, prompt_version=prompt_version))
    analysis = finding.assessment.analysis
    gap = f"{analysis.reasoning.knowledge_gap or ''} {call.why}, so this was worked out without it.".strip()
    admitted = analysis.model_copy(update={"reasoning": analysis.reasoning.model_copy(update={"knowledge_gap": gap})})
    return replace(finding, assessment=replace(finding.assessment, analysis=admitted))
