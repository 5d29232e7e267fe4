"""The conversation on the answering page: "Ask about this", replying in one's own words, and settling proposals."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import trigger_client_event

from ...core import limits
from ...core.answers import skip
from ...core.dialogue import AskAbout, Edit, Say, Settle, Turn
from ...core.json_input import storable
from ...core.locales import _, current, later
from ...llm import off_thread
from ...services import Fields, dialogue_of, edit_form, save_drafts, snapshot_of, talk_in_form
from ...waiting import waiter_of
from .answer_form import AnswerForm
from .conversation_panel import Transcript
from .link_access import respondent
from .pages import back_to_form
from .parts import OWN_WORDS, public

WHAT_DOES_IT_MEAN = later("What does this mean?")


def take_turn(request: HttpRequest, form: AnswerForm, action: str) -> HttpResponse:
    session = form.snapshot.session
    # After waiting for a model this runs again, when newer drafts may have been saved.
    if not ((waiter := waiter_of(request)) and waiter.topic):
        save_edits(request, form)
    move, box = _move(form, action, request.POST.get(action))
    if len(form.typed(box)) > limits.TEXT_CHARACTERS:
        notice = _(
            "That is longer than the limit of {most} characters, so it was not sent.",
            most=current().count(limits.TEXT_CHARACTERS),
        )
        return back_to_form(request, form, notice, status=422)
    if move is None:
        return HttpResponse(status=204) if request.headers.get("HX-Request") else redirect(session.answer_path)

    wait = partial(off_thread, request)
    turn = talk_in_form(session=session, move=move, drafted=form.drafted(), actor=respondent(request), wait=wait)
    if turn is None:
        return HttpResponse()
    if turn.reply and not turn.events:
        return back_to_form(request, form, turn.reply, status=422)
    changed: dict[str, Fields] = _filled(form, turn) | ({box: {}} if form.typed(box) else {})
    save_drafts(session, {part: public(fields) for part, fields in changed.items()}, request.user)
    session.refresh_from_db()
    after = AnswerForm(snapshot_of(session), {**form.parts, **changed})
    return _show(request, after, _anchor(after, move, turn), set(changed))


def _move(form: AnswerForm, action: str, part: str | None) -> tuple[Say | AskAbout | Settle | None, str]:
    """What a button says, and the box that its words came from."""
    about = form.entry(part)
    if about and action == "ask":
        return AskAbout(storable(form.typed(about.ask_name)) or _(WHAT_DOES_IT_MEAN), about.question.id), about.ask_name
    if about and action in {"accept", "reject"}:
        return Settle(about.question.id, accepted=action == "accept"), ""
    if action in {"say", "submit"} and (text := form.typed(OWN_WORDS)):
        return Say(storable(text)), OWN_WORDS
    return None, ""


def save_edits(request: HttpRequest, form: AnswerForm) -> None:
    """Save the edited parts as drafts. While anything is under discussion, each change is also a move."""
    session, parts = form.snapshot.session, form.edits()
    if parts and dialogue_of(session).frames:
        before = AnswerForm.saved(form.snapshot, request.user)
        edits = [
            Edit(entry.question.id, entry.valid_answer())
            for entry, old in zip(form.entries, before.entries, strict=True)
            if entry.name in parts and entry.valid_answer() != old.valid_answer()
        ]
        if edits:
            edit_form(session=session, edits=edits, drafted=before.drafted(), actor=respondent(request))
    save_drafts(session, parts, request.user)


def _filled(form: AnswerForm, turn: Turn) -> dict[str, Fields]:
    # An answer that was taken back in favour of a proposal must not stay selected under it.
    taken_back = {event.question_id for event in turn.events if event.kind == "reopened"}
    emptied = [skip(answer.question_id) for answer in turn.proposed if answer.question_id in taken_back]
    given = {answer.question_id: answer for answer in [*emptied, *turn.understood, *turn.lacking_details]}
    return {
        entry.name: entry.filled_with(given[entry.question.id]) for entry in form.entries if entry.question.id in given
    }


def _anchor(form: AnswerForm, move: Say | AskAbout | Settle, turn: Turn) -> str:
    """Where the page should look next."""
    happened = {(event.kind, event.question_id) for event in turn.events}
    for entry in form.entries:
        if isinstance(move, Settle) and move.question_id == entry.question.id:
            return entry.name
        if ("counter_question", entry.question.id) in happened:
            return f"{entry.name}-thread"
        if ("held", entry.question.id) in happened and entry.name in form.proposals:
            return f"{entry.name}-proposal"
    return "own-words"


def _show(request: HttpRequest, form: AnswerForm, anchor: str, changed: set[str]) -> HttpResponse:
    """Only what changed is swapped, so that typing elsewhere in the form goes on undisturbed."""
    session = form.snapshot.session
    if not request.headers.get("HX-Request"):
        return redirect(f"{session.answer_path}#{anchor}")
    context = {"session": session, "form": form, "talk": Transcript(form), "changed": changed}
    response = render(request, "answering/turn.html", context)
    return trigger_client_event(response, "talked", {"anchor": anchor}, after="settle")
