"""The buttons on the review pages that turn an insight into a draft."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.access import admin_required
from clarifications.core.faults import Invalid

from ...sight import sight_of
from .. import suggestions
from ..editables import url_of
from ..forms import flat_forms
from ..publication import ReleaseRefused
from .frame import valid


def _one_click(view: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    @admin_required
    @require_POST
    @wraps(view)
    def explain_refusal(request: HttpRequest) -> HttpResponse:
        try:
            return view(request)
        except (ReleaseRefused, Invalid) as error:
            messages.error(request, f"No draft was saved. {error}")
        form = flat_forms.SuggestionForm(request.POST)
        if form.is_valid():
            return redirect("playbooks:owner", form.cleaned_data["playbook"].slug)
        return redirect("playbooks:index")

    return explain_refusal


@_one_click
def choice(request: HttpRequest) -> HttpResponse:
    fields = valid(flat_forms.NewChoiceForm(request.POST)).cleaned_data
    return _show(request, suggestions.add_choice(**fields, author=request.user.get_username()))


@_one_click
def alias(request: HttpRequest) -> HttpResponse:
    fields = valid(flat_forms.NewAliasForm(request.POST)).cleaned_data
    return _show(request, suggestions.add_alias(**fields, author=request.user.get_username()), "changes")


@_one_click
def glossary(request: HttpRequest) -> HttpResponse:
    """Asks for the meaning first, so that no draft holds a stand-in that could be published."""
    asked = valid(flat_forms.CounterQuestionForm(request.POST)).cleaned_data
    initial = {"playbook": asked["playbook"].slug, "text": asked["text"], "term": suggestions.term_in(asked["text"])}
    form = flat_forms.NewTermForm(request.POST if "meaning" in request.POST else None, initial=initial)
    if not form.is_valid():
        context = {"form": form, "playbook": asked["playbook"]}
        return render(request, "editor/term.html", context, status=422 if form.errors else 200)
    term, meaning = form.cleaned_data["term"], form.cleaned_data["meaning"]
    drafted = suggestions.add_term(asked["playbook"], term, meaning, author=request.user.get_username())
    return _show(request, drafted, "changes")


@_one_click
def from_session(request: HttpRequest) -> HttpResponse:
    session = valid(flat_forms.FromSessionForm(request.POST, sight_of(request))).cleaned_data["session"]
    return _show(request, suggestions.playbook_from(session, author=request.user.get_username()))


def _show(request: HttpRequest, drafted: suggestions.Drafted, page: str = "version") -> HttpResponse:
    version, earlier = drafted.version, drafted.builds_on
    messages.success(request, f"Saved as draft version {version.number}: {version.note}. Check it, then publish.")
    if earlier:
        whose = "your" if earlier.author == version.author else f"{earlier.author}’s"
        news = f"It builds on {whose} unpublished draft, version {earlier.number}, so publishing it publishes that too."
        messages.warning(request, news)
    return redirect(url_of(version, page))
