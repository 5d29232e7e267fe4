"""The message that stands for a session: its questions whole, or the link alone, or how it ended."""

from contextlib import suppress
from dataclasses import dataclass

from django.utils.translation import gettext as _

from ...core.questions import Choice
from ...models import Status, shows_questions
from ...services import Snapshot, standing_of
from .. import outlines
from ..payloads import deadline_of, opening_notice
from . import blocks
from .blocks import Block, DoesNotFit
from .modal import Modal
from .modal_fields import ModalFields

TAP, FORM, PAGE = "tap", "form", "page"


@dataclass(frozen=True)
class SlackMessage:
    text: str
    """For a notification, or a screen reader."""
    blocks: list[Block]
    round: int = 0
    """Whose questions it shows whole, or 0."""


def message_for(snapshot: Snapshot, why: str = "") -> SlackMessage:
    session, notice = snapshot.session, opening_notice(snapshot)
    page = blocks.button(_("Open the page"), PAGE, url=session.answer_url)
    is_shown = shows_questions(session.agent_id)
    if session.status != Status.OPEN:
        lines = [standing(snapshot)]
        if is_shown and session.status == Status.COMPLETED:
            lines += outlines.answer_lines(snapshot, snapshot.asked)
        outcome = blocks.paragraph(blocks.cut("\n".join(lines), blocks.TEXT_CHARACTERS))
        return SlackMessage(f"{notice.subject}\n{lines[0]}", [blocks.heading(notice.subject), outcome, _row([page])])
    lead = [blocks.paragraph(why)] if why else []
    if is_shown:
        with suppress(DoesNotFit):
            whole = blocks.bounded([*lead, *_questions(snapshot, page)], blocks.MESSAGE_BLOCKS)
            return SlackMessage(notice.subject, whole, session.round)
    return SlackMessage(notice.subject, [*lead, blocks.paragraph(notice.text), _row([page])])


def standing(snapshot: Snapshot) -> str:
    """Why a session takes no answer just now."""
    said = {
        Status.COMPLETED: _("Answered."),
        Status.DECLINED: _("Declined."),
        Status.CANCELLED: _("The agent withdrew this."),
        Status.EXPIRED: _("Nobody answered in time."),
        Status.UNRESOLVED: _("This ended without an answer."),
    }.get(Status(snapshot.session.status), _("The answers are being read. More questions may follow."))
    names = ", ".join(each.username for each in snapshot.answered_by if each.username)
    return f"{said} ({names})" if names else said


def _questions(snapshot: Snapshot, page: Block) -> list[Block]:
    session, modal = snapshot.session, Modal(snapshot)
    modal.view()  # Raises if the form does not fit, so that the message never offers one that cannot open.
    shown = [blocks.note(_("%(agent)s asks") % {"agent": session.agent.shown_name}), blocks.paragraph(session.request)]
    if session.context.strip():
        shown.append(blocks.code(session.context))
    if detected := outlines.answer_lines(snapshot, [q for q in snapshot.questions if q.id in snapshot.detected]):
        shown.append(blocks.note("\n".join([_("From the request"), *detected])))
    shown += [block for each in modal.renderers for block in each.shown()]
    [first, *others] = modal.renderers
    taps = [] if others or len(first.taps()) > blocks.BUTTONS - 2 else [_tap(first, each) for each in first.taps()]
    form = blocks.button(_("More…") if taps else _("Answer"), FORM, value=str(session.round))
    return [*shown, _row([*taps, form if taps else form | {"style": "primary"}, page]), blocks.note(_footer(snapshot))]


def _tap(renderer: ModalFields, choice: Choice) -> Block:
    question = renderer.question
    label, position = outlines.label_of(question, choice), question.choices.index(choice)
    button = blocks.button(label, f"{TAP}-{position}", value=str(renderer.snapshot.session.round))
    if question.high_stakes:
        words = {"title": _("Are you sure?"), "text": label, "confirm": _("Yes"), "deny": _("No")}
        button["confirm"] = {name: blocks.plain(text) for name, text in words.items()}
    return button


def _footer(snapshot: Snapshot) -> str:
    deadline = _("Open until %(deadline)s.") % {"deadline": deadline_of(snapshot.session)}
    if not snapshot.session.has_quorum:
        return f"{deadline} {_('You can also answer, or ask back, in the thread.')}"
    votes = standing_of(snapshot)
    counts = {"needed": votes.needed, "count": len(votes.counted)}
    return f"{deadline} " + _("Must agree: %(needed)d. Responses so far: %(count)d.") % counts


def _row(buttons: list[Block]) -> Block:
    return {"type": "actions", "elements": buttons}
