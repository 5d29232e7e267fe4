"""The conversation on the answering page: "Ask about this", and replying in one's own words."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import trigger_client_event

from ...core import limits
from ...core.dialogue import AskAbout, Edit, Say, Turn
from ...core.json_input import storable
from ...services.dialogue import dialogue_of, edit_form, talk_in_form
from ...services.drafts import Fields, load_drafts, save_drafts
from ...services.snapshots import snapshot_of
from .form import OWN_WORDS, AnswerForm
from .link import respondent
from .pages import form_page
from .transcript import Transcript

WHAT_DOES_IT_MEAN = "What does this mean?"
TOO_LONG = f"That is longer than the limit of {limits.TEXT_CHARACTERS:,} characters, so it was not sent."


def take_turn(request: HttpRequest, form: AnswerForm) -> HttpResponse:
    session = form.snapshot.session
    save_edits(request, form)
    about = next((entry for entry in form.entries if entry.name == request.POST.get("ask")), None)
    box = about.ask_name if about else OWN_WORDS
    text = storable(form.typed(box))
    if len(text) > limits.TEXT_CHARACTERS:
        return form_page(request, form, status=422, notice=TOO_LONG)
    if request.POST.get("action") == "refresh" or not (about or text):
        return HttpResponse(status=204) if request.headers.get("HX-Request") else redirect(session.answer_path)

    move = AskAbout(text or WHAT_DOES_IT_MEAN, about.question.id) if about else Say(text)
    turn = talk_in_form(session=session, move=move, drafted=form.drafted(), actor=respondent(request))
    if not turn.events:
        return form_page(request, form, status=422, notice=turn.reply)
    changed: dict[str, Fields] = {**_filled(form, turn), box: {}}
    save_drafts(session, changed)
    session.refresh_from_db()
    return _show(request, AnswerForm(snapshot_of(session), {**form.parts, **changed}), turn, set(changed))


def save_edits(request: HttpRequest, form: AnswerForm) -> None:
    """Save the posted parts as drafts. While anything is under discussion, each change is also a move."""
    session = form.snapshot.session
    if dialogue_of(session).frames:
        before = AnswerForm(form.snapshot, load_drafts(session))
        edits = [
            Edit(entry.question.id, entry.valid_answer())
            for entry, old in zip(form.entries, before.entries, strict=True)
            if entry.name in form.parts and entry.valid_answer() != old.valid_answer()
        ]
        if edits:
            edit_form(session=session, edits=edits, drafted=before.drafted(), actor=respondent(request))
    save_drafts(session, form.draftable_parts())


def _filled(form: AnswerForm, turn: Turn) -> dict[str, Fields]:
    given = {answer.question_id: answer for answer in [*turn.understood, *turn.lacking_details]}
    return {
        entry.name: entry.filled_with(given[entry.question.id]) for entry in form.entries if entry.question.id in given
    }


def _show(request: HttpRequest, form: AnswerForm, turn: Turn, changed: set[str]) -> HttpResponse:
    """Only what changed is swapped, so that typing elsewhere in the form goes on undisturbed."""
    session = form.snapshot.session
    asked_about = {event.question_id for event in turn.events if event.kind == "counter_question"}
    anchor = next((f"{entry.name}-thread" for entry in form.entries if entry.question.id in asked_about), "own-words")
    if not request.headers.get("HX-Request"):
        return redirect(f"{session.answer_path}#{anchor}")
    filled = [entry for entry in form.entries if entry.name in changed]
    context = {"session": session, "form": form, "talk": Transcript(form), "filled": filled}
    response = render(request, "answering/turn.html", context)
    return trigger_client_event(response, "talked", {"anchor": anchor}, after="settle")
