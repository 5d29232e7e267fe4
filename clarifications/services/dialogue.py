"""Playing moves of the conversation on a stored session."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import count

from django.utils import timezone
from django_tasks import task

from .. import llm
from ..core.answers import Answer
from ..core.dialogue import (
    AskAbout,
    Dialogue,
    Edit,
    Explain,
    GiveUpExplaining,
    Message,
    Move,
    Say,
    Setting,
    Settle,
    Turn,
    open_questions,
    speech,
    step,
)
from ..core.locales import _, current
from ..core.validation import validate_submission
from ..llm.encoder import installed
from ..locales import speaking
from ..models import Session, Status
from . import question_rows
from .assignees import Actor, require_may_respond
from .changes import SYSTEM, Change, NotOpen, changing, require_single_respondent
from .model_explanations import explain_with_model
from .model_readings import Readings, Wait, here, read_doubts
from .snapshots import Snapshot, find_session, snapshot_of
from .submissions import finish_round

Plan = Callable[[Snapshot], tuple[Setting, Mapping[str, Answer]]]

MOST_MISSES = 3
"""A turn whose session keeps changing is in the end worked out under the lock, or it might never be stored."""


@dataclass(frozen=True)
class Exchange:
    snapshot: Snapshot
    reply: str
    understood: list[Answer]
    proposed: list[Answer]
    unused: list[str]


def dialogue_of(session: Session) -> Dialogue:
    return Dialogue.model_validate(session.dialogue).in_round(session.round)


def send_message(*, session: Session, message: Message, actor: Actor, wait: Wait = here) -> Exchange | None:
    """None only if `wait` gave None: the model is still reading, and nothing has been stored."""

    def plan(snapshot: Snapshot) -> tuple[Setting, Mapping[str, Answer]]:
        setting = setting_of(snapshot, in_form=message.draft)
        if message.draft:
            # The caller holds the drafts, so it alone knows whether the question that it names applies.
            questions = [q.changed(depends_on=None) if q.id == message.question_id else q for q in setting.questions]
            setting = replace(setting, questions=questions)
        return setting, snapshot.answers

    forecast = _work_out(session, plan, Say(message.text, message.question_id), actor, wait)
    if forecast is None:
        return None
    with _playing(forecast, session, actor) as (change, turn):
        reply = turn.reply if message.draft else _commit(change, turn, forecast.locale)
    if turn.points_to_form and change.session.status == Status.OPEN:
        with speaking(forecast.locale):
            reply += f"\n{_(speech.THE_FORM)} {session.answer_url}"
    return Exchange(change.snapshot, reply, turn.understood, turn.proposed, turn.unused)


def talk_in_form(
    *, session: Session, move: Say | AskAbout | Settle, drafted: Mapping[str, Answer], actor: Actor, wait: Wait = here
) -> Turn | None:
    """A turn on the answering page. It works on the form's draft, and commits nothing. None as for `send_message`."""

    def plan(snapshot: Snapshot) -> tuple[Setting, Mapping[str, Answer]]:
        # While a new answer waits for details, the form may still show the one before.
        held = {frame.question_id for frame in dialogue_of(snapshot.session).frames if frame.kind == "details"}
        return setting_of(snapshot, in_form=True), {key: answer for key, answer in drafted.items() if key not in held}

    forecast = _work_out(session, plan, move, actor, wait)
    if forecast is None:
        return None
    with _playing(forecast, session, actor) as (_change, turn):
        return turn


def edit_form(*, session: Session, edits: Sequence[Edit], drafted: Mapping[str, Answer], actor: Actor) -> None:
    """Settle the talk about questions that were answered by hand. The values stay a draft, out of the history."""
    with changing(session, actor) as change:
        state = before = dialogue_of(change.session)
        for edit in edits:
            turn = step(setting_of(change.snapshot, in_form=True), state, drafted, edit)
            state, drafted = turn.state, turn.answers
        if change.session.status == Status.OPEN and state.frames != before.frames:
            change.session.dialogue = state.to_json()
            change.record("edited", {"question_ids": [edit.question_id for edit in edits]})


def explain(*, session: Session, move: Explain | GiveUpExplaining, actor: Actor) -> Snapshot:
    with changing(session, actor) as change:
        if change.session.is_final:
            raise NotOpen(change.session)
        turn = step(setting_of(change.snapshot), dialogue_of(change.session), change.snapshot.answers, move)
        _record(change, move, turn)
    return change.snapshot


@task(queue_name="model")
def ask_the_model(session_id: str, counter_question_id: str) -> None:
    session = Session.objects.unfinished().select_related("agent").filter(pk=session_id).first()
    asked = dialogue_of(session).counter_question(counter_question_id) if session else None
    if session is None or asked is None or asked.awaits != "model":
        return
    text = explain_with_model(snapshot_of(session), counter_question=asked.text, question_id=asked.question_id)
    move = Explain(asked.id, text, "model") if text else GiveUpExplaining(asked.id)
    with suppress(NotOpen):  # The respondent finished while the model was thinking.
        explain(session=session, move=move, actor=SYSTEM)


def setting_of(snapshot: Snapshot, *, in_form: bool = False) -> Setting:
    session = snapshot.session
    settled = snapshot.settled
    return Setting(
        [question for question in snapshot.questions if question.id not in settled],
        request=session.request,
        glossary=session.glossary,
        explainer="agent" if session.ask_back else "model" if llm.is_configured() else None,
        confirm=session.confirm,
        in_form=in_form,
        today=timezone.localdate(),
        encoder=installed() if current().is_english else None,
        detected=set(snapshot.detected),
    )


@dataclass(frozen=True)
class _Forecast:
    """A turn worked out before the write lock, so that nobody else waits for the encoder or the model."""

    plan: Plan
    move: Move
    locale: str
    snapshot: Snapshot
    by_model: Readings
    turn: Turn

    def again(self, snapshot: Snapshot) -> "_Forecast":
        """From what the model has already said."""
        return replace(self, snapshot=snapshot, turn=_step(snapshot, self.plan, self.move, self.locale, self.by_model))


@contextmanager
def _playing(forecast: _Forecast, session: Session, actor: Actor) -> Iterator[tuple[Change, Turn]]:
    """Record the turn under the lock, once it has been worked out from the revision that is current there."""
    for misses in count(1):
        with changing(session, actor, forecast.snapshot) as change:
            change.require_open()
            if change.snapshot is not forecast.snapshot and misses == MOST_MISSES:
                forecast = forecast.again(change.snapshot)
            if change.snapshot is forecast.snapshot:
                yield change, _record(change, forecast.move, forecast.turn)
                return
        forecast = forecast.again(change.snapshot)


def _work_out(session: Session, plan: Plan, move: Move, actor: Actor, wait: Wait) -> _Forecast | None:
    require_may_respond(session, actor)  # Early, so that whoever is refused costs no call to a model.
    if isinstance(move, Say):
        require_single_respondent(session)
    snapshot = snapshot_of(find_session(session.pk))
    if snapshot.session.status != Status.OPEN:
        raise NotOpen(snapshot.session)
    locale = session.locale or current().tag
    turn = _step(snapshot, plan, move, locale, {})
    with speaking(locale):
        by_model = read_doubts(turn.doubts, wait)
    if by_model is None:
        return None
    if by_model:
        turn = _step(snapshot, plan, move, locale, by_model)
    return _Forecast(plan, move, locale, snapshot, by_model, turn)


def _step(snapshot: Snapshot, plan: Plan, move: Move, locale: str, by_model: Readings) -> Turn:
    with speaking(locale):
        setting, answers = plan(snapshot)
        return step(replace(setting, by_model=by_model), dialogue_of(snapshot.session), answers, move)


def _record(change: Change, move: Move, turn: Turn) -> Turn:
    before = dialogue_of(change.session)
    change.session.dialogue = turn.state.to_json()
    for asked in turn.state.awaiting("model"):
        if not before.counter_question(asked.id):
            ask_the_model.enqueue(str(change.session.pk), asked.id)
    for event in turn.events:
        is_askbacks_own = event.kind in {"explanation", "reask", "summary"} and isinstance(
            move, Say | AskAbout | Settle
        )
        change.record(
            event.kind, {"question_id": event.question_id, **event.data}, actor=SYSTEM if is_askbacks_own else None
        )
    return turn


def _commit(change: Change, turn: Turn, locale: str) -> str:
    """Store the turn's answers and act on its ending. Gives what to say back."""
    snapshot = change.snapshot
    question_rows.remove_answers(
        snapshot, [question_id for question_id in snapshot.answers if question_id not in turn.answers]
    )
    if turn.ending != "completed":
        change.commit_answers(turn.answers.values())
        if turn.ending:
            change.close(Status.UNRESOLVED, turn.reason or "", actor=SYSTEM)
        return turn.reply
    change.commit_answers(validate_submission(snapshot.questions, {"answers": []}, turn.answers).values())
    finish_round(change)
    if change.session.status != Status.OPEN:
        return turn.reply
    first = open_questions(snapshot.questions, snapshot.answers)[0]
    with speaking(locale):
        return "\n".join([turn.reply, _(speech.MORE_QUESTIONS), speech.ask(setting_of(snapshot), first)])
