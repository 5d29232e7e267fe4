"""Playing moves of the conversation on a stored session."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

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
    Say,
    Setting,
    Turn,
    speech,
    step,
)
from ..core.dialogue.stack import open_questions
from ..core.validation import validate_submission
from ..models import Session, Status
from . import rows
from .answering import finish_round
from .changes import SYSTEM, Actor, Change, NotOpen, changing
from .model_explanations import explain_with_model
from .snapshots import Snapshot, snapshot_of


@dataclass(frozen=True)
class Exchange:
    snapshot: Snapshot
    reply: str
    understood: list[Answer]


def dialogue_of(session: Session) -> Dialogue:
    return Dialogue.model_validate(session.dialogue).in_round(session.round)


def send_message(*, session: Session, message: Message, actor: Actor) -> Exchange:
    with changing(session, actor) as change:
        change.require_open()
        snapshot = change.snapshot
        setting = setting_of(snapshot, in_form=message.draft)
        if message.draft:
            # The caller holds the drafts, so it alone knows whether the question that it names applies.
            questions = [q.changed(depends_on=None) if q.id == message.question_id else q for q in setting.questions]
            setting = replace(setting, questions=questions)
        turn = _play(change, setting, snapshot.answers, Say(message.text, message.question_id))
        reply = turn.reply if message.draft else _commit(change, turn)
    return Exchange(snapshot, reply, turn.understood)


def talk_in_form(*, session: Session, move: Say | AskAbout, drafted: Mapping[str, Answer], actor: Actor) -> Turn:
    """A turn on the answering page. It works on the form's draft, and commits nothing."""
    with changing(session, actor) as change:
        change.require_open()
        # While a new answer waits for details or a confirmation, the form may still show the one before.
        held = {frame.question_id for frame in dialogue_of(change.session).frames if frame.pending}
        answers = {question_id: answer for question_id, answer in drafted.items() if question_id not in held}
        return _play(change, setting_of(change.snapshot, in_form=True), answers, move)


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
        _play(change, setting_of(change.snapshot), change.snapshot.answers, move)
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
    settled = {key for key in snapshot.answers if snapshot.rounds[key] < session.round} - snapshot.detected
    return Setting(
        [question for question in snapshot.questions if question.id not in settled],
        request=session.request,
        glossary=session.glossary,
        explainer="agent" if session.ask_back else "model" if llm.is_configured() else None,
        confirm=session.confirm,
        in_form=in_form,
        today=timezone.localdate(),
        detected=set(snapshot.detected),
    )


def _play(
    change: Change, setting: Setting, answers: Mapping[str, Answer], move: Say | AskAbout | Explain | GiveUpExplaining
) -> Turn:
    before = dialogue_of(change.session)
    turn = step(setting, before, answers, move)
    change.session.dialogue = turn.state.to_json()
    for asked in turn.state.awaiting("model"):
        if not before.counter_question(asked.id):
            ask_the_model.enqueue(str(change.session.pk), asked.id)
    for event in turn.events:
        is_askbacks_own = event.kind in {"explanation", "reask", "summary"} and isinstance(move, Say | AskAbout)
        change.record(
            event.kind, {"question_id": event.question_id, **event.data}, actor=SYSTEM if is_askbacks_own else None
        )
    return turn


def _commit(change: Change, turn: Turn) -> str:
    """Store the turn's answers and act on its ending. Gives what to say back."""
    snapshot = change.snapshot
    rows.remove_answers(snapshot, [question_id for question_id in snapshot.answers if question_id not in turn.answers])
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
    return "\n".join([turn.reply, speech.MORE_QUESTIONS, speech.ask(setting_of(snapshot), first)])
