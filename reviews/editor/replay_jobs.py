"""Running reviewed sessions under the published version and under a draft, in the worker."""

import time
from collections import defaultdict
from dataclasses import dataclass, field, replace

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django_tasks import task

from clarifications import llm
from clarifications.core.analysis import Inquiry
from clarifications.core.faults import Invalid
from clarifications.models import Session
from clarifications.services import AnyVersion, Previewer, locked, snapshot_of

from ..models import Replay, ReplayedSession, Verdict
from ..sight import Sight
from .diffs import Line, hunks
from .editables import Editable, kind_of
from .playground import release_connection
from .publication import ReleaseRefused
from .replay_stories import ModelFailed, Past, stories

MOST_SESSIONS = 500
MOST_SESSIONS_WITH_A_MODEL = 100
# A job hands on to the next after this long, so that stopping the server never waits for a whole replay.
SECONDS_A_JOB = 3

Comparison = ReplayedSession.Comparison


def replayable(kind: Editable, sight: Sight) -> QuerySet[Session]:
    """The reviewed sessions to replay. They include other playbooks', whose requests a draft may now attract."""
    reviewed = sight.of(Session).filter(Exists(Verdict.objects.filter(session=OuterRef("pk"))))
    analysed = reviewed.filter(analysis__isnull=False).order_by("-created_at")
    if kind.is_playbook:
        return analysed[:MOST_SESSIONS]
    return analysed.filter(playbook_version=None)[:MOST_SESSIONS_WITH_A_MODEL]


@transaction.atomic
def start_replay(version: AnyVersion, sight: Sight) -> Replay:
    """It replaces earlier replays of this version, but for those that another department may still be reading."""
    kind, published = kind_of(version.owner), locked(version.owner).published
    if not (kind.is_playbook or llm.is_configured()):
        raise ReleaseRefused("Replaying a prompt needs a language model. Set ASKBACK_MODEL.")
    if not (session_ids := list(replayable(kind, sight).values_list("pk", flat=True))):
        raise ReleaseRefused("There is nothing to replay until an analysed session has a verdict.")
    author = sight.user.get_username()
    Replay.objects.filter(~_is_partly_hidden(sight) | Q(author=author), **{kind.field: version}).delete()
    baseline = published.number if published else None
    replay = Replay.objects.create(author=author, baseline=baseline, **{kind.field: version})
    ReplayedSession.objects.bulk_create(ReplayedSession(replay=replay, session_id=pk) for pk in session_ids)
    continue_replay.enqueue(replay.pk)
    return replay


def replay_for(version: AnyVersion, sight: Sight) -> Replay | None:
    """The newest replay that this admin can see whole, or else the newest that they can see in part."""
    in_sight = Exists(sight.of(ReplayedSession).filter(replay=OuterRef("pk")))
    replays = Replay.objects.filter(in_sight, **{kind_of(version.owner).field: version}).order_by("-pk")
    return replays.filter(~_is_partly_hidden(sight)).first() or replays.first()


def _is_partly_hidden(sight: Sight) -> Exists:
    return Exists(Replay.objects.filter(pk=OuterRef("pk"), items__session__agent__in=sight.hidden_agents))


@task(queue_name="model")
def continue_replay(replay_id: int) -> None:
    if (replay := Replay.objects.filter(pk=replay_id).first()) is None:
        return
    kind = kind_of(replay.version.owner)
    baseline = replay.version.owner.versions.filter(number=replay.baseline or 0).first()
    sides = (kind.previewer(baseline) if baseline else Previewer(), kind.previewer(replay.version))
    pending = replay.items.filter(outcome=Comparison.PENDING).select_related("session__playbook_version__owner")
    deadline = time.monotonic() + SECONDS_A_JOB
    while item := pending.first():
        pending.filter(pk=item.pk).update(**_replayed(item.session, *sides, use_model=not kind.is_playbook))
        if time.monotonic() > deadline:
            continue_replay.enqueue(replay_id)
            return


def _replayed(session: Session, published: Previewer, draft: Previewer, *, use_model: bool) -> dict[str, str]:
    try:
        past = _past(session, published)
        if use_model:
            release_connection()
        before, after = stories(past, published, draft, use_model=use_model)
    except (Invalid, ModelFailed) as error:
        return {"outcome": Comparison.FAILED, "after": str(error)}
    return (
        {"outcome": Comparison.SAME}
        if before == after
        else {"outcome": Comparison.CHANGED, "before": before, "after": after}
    )


def _past(session: Session, published: Previewer) -> Past:
    snapshot = snapshot_of(session)
    inquiry = Inquiry(session.request, session.domain or None, session.known)
    used = session.playbook_version.owner.slug if session.playbook_version else None
    if used and published.preview(inquiry).assessment.playbook != used:
        # The request alone does not lead there, so the agent named the playbook or the respondent picked it.
        inquiry = replace(inquiry, playbook=used)
    words: dict[str, list[str]] = defaultdict(list)
    for question in snapshot.questions:
        picks = answer.picks if (answer := snapshot.answers.get(question.id)) else []
        words[question.id] += [p.details for p in picks if p.details and question.choices_by_id[p.id].is_other]
    for question_id, reply in session.corrections.exclude(reply=None).values_list("question_id", "reply__data"):
        words[question_id].append(reply["text"])
    return Past(inquiry, session.context, snapshot.answers, words)


@dataclass
class ReplayChange:
    """One difference, and all the sessions that show it."""

    hunks: list[list[Line]]
    sessions: list[Session] = field(default_factory=list)


def changes_in(items: QuerySet[ReplayedSession]) -> list[ReplayChange]:
    changes: dict[tuple[object, ...], ReplayChange] = {}
    changed = items.filter(outcome=Comparison.CHANGED).select_related("session").defer("session__context")
    for item in changed.prefetch_related("session__verdicts"):
        found = hunks(item.before, item.after)
        key = tuple((line.change, *line.pieces) for hunk in found for line in hunk if line.change != "same")
        changes.setdefault(key, ReplayChange(found)).sessions.append(item.session)
    return sorted(changes.values(), key=lambda change: -len(change.sessions))
