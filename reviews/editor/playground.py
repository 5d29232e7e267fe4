"""Trying a request against a draft, round by round, in the worker: a model may take a minute."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone
from django_tasks import task
from pydantic import TypeAdapter

from clarifications.core.analysis import Assessment, Inquiry, Library
from clarifications.core.answers import Answer, Attachment, skip
from clarifications.core.faults import Invalid
from clarifications.core.validation import is_asked
from clarifications.models import Session
from clarifications.services import AnyVersion, Previewer, Snapshot
from clarifications.web import AnswerForm

from ..models import Trial
from .editables import kind_of

KEPT_FOR = timedelta(days=1)
RIVALS_SHOWN = 5
SAMPLE_FILE = Attachment(id="sample file")  # It has no file name, so it passes any `accept` list.


@dataclass(frozen=True)
class Rival:
    slug: str
    title: str
    score: float = 0
    fit: str = "far"


@dataclass(frozen=True)
class TrialResult:
    assessment: Assessment | None = None
    prompt: str | None = None
    problem: str = ""
    cost: str = ""
    rivals: tuple[Rival, ...] = ()


_INQUIRY, _OUTCOME = TypeAdapter(Inquiry), TypeAdapter(TrialResult)


@transaction.atomic
def start_trial(version: AnyVersion | None, inquiry: Inquiry) -> Trial:
    Trial.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
    about = {kind_of(version.owner).field: version} if version else {}
    trial = Trial.objects.create(inquiry=_INQUIRY.dump_python(inquiry, mode="json"), **about)
    run_trial.enqueue(trial.pk)
    return trial


@task(queue_name="model")
def run_trial(trial_id: int) -> None:
    for trial in Trial.objects.filter(pk=trial_id):
        Trial.objects.filter(pk=trial_id).update(outcome=_OUTCOME.dump_python(_outcome(trial), mode="json"))


def _outcome(trial: Trial) -> TrialResult:
    version, inquiry = trial.playbook_version or trial.prompt_version, inquiry_of(trial)
    tried = trial.playbook_version.owner.slug if trial.playbook_version else None
    try:
        previewer = kind_of(version.owner).previewer(version) if version else Previewer()
        release_connection()
        preview = previewer.preview(inquiry, use_model=True)
    except Invalid as invalid:
        return TrialResult(problem=str(invalid))
    rivals = () if inquiry.round else _rivals(previewer.library, inquiry, always=[tried, preview.assessment.playbook])
    if (call := preview.call) is None:
        return TrialResult(preview.assessment, preview.prompt, rivals=rivals)
    problem = f"{call.why}. This is the fallback." if call.failure else ""
    cost = f"{call.latency_ms:,} ms, {call.input_tokens:,} tokens in, {call.output_tokens:,} out"
    return TrialResult(preview.assessment, preview.prompt, problem, cost, rivals)


def _rivals(library: Library, inquiry: Inquiry, *, always: Sequence[str | None]) -> tuple[Rival, ...]:
    """The playbooks nearest to the request, and those in `always` however far they are."""
    rivals = {
        score.playbook.slug: Rival(score.playbook.slug, score.playbook.title, score.value, score.fit)
        for rank, score in enumerate(library.scores(inquiry.request, inquiry.domain))
        if rank < RIVALS_SHOWN or score.playbook.slug in always
    }
    for slug in always:
        if slug and (playbook := library.get(slug)):
            rivals.setdefault(slug, Rival(slug, playbook.title))
    return tuple(rivals.values())


def release_connection() -> None:
    """The pool is small, and a model is slow."""
    if not connection.in_atomic_block:
        connection.close()


def inquiry_of(trial: Trial) -> Inquiry:
    return _INQUIRY.validate_python(trial.inquiry)


def outcome_of(trial: Trial) -> TrialResult | None:
    return _OUTCOME.validate_python(trial.outcome) if trial.outcome else None


def imagined_session(inquiry: Inquiry, assessment: Assessment) -> Snapshot:
    """The session as it would stand after this assessment, for the answering page's own form. It is never saved."""
    session = Session(request=inquiry.request, round=inquiry.round + 1, analysis=assessment.analysis.model_dump())
    return Snapshot(
        session,
        questions=[*inquiry.questions, *assessment.questions],
        answers={**inquiry.answers, **assessment.detected},
        detected=set(assessment.detected),
        rounds={q.id: inquiry.round for q in inquiry.questions} | {q.id: session.round for q in assessment.questions},
    )


class TrialForm(AnswerForm):
    """A trial is stored and shown, so it keeps only the mask of a secret. A sample stands in for any upload."""

    def is_valid(self) -> bool:
        super().is_valid()
        uploads = {entry.question.id: entry for entry in self.entries if entry.takes_uploads}
        for entry in uploads.values():
            entry.errors = []
        if self.has_errors:
            return False
        given = self.drafted() | {key: Answer(question_id=key, files=[SAMPLE_FILE]) for key in uploads}
        self.answers = {
            each.id: given[each.id] if each.id in given and is_asked(each, given) else skip(each.id)
            for each in self.snapshot.questions
        }
        return True


def next_round(inquiry: Inquiry, assessment: Assessment, answers: Mapping[str, Answer]) -> Inquiry:
    return replace(
        inquiry,
        playbook=assessment.playbook,
        questions=[*inquiry.questions, *assessment.questions],
        answers={**inquiry.answers, **assessment.detected, **answers},
        round=inquiry.round + 1,
    )
