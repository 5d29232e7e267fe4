"""What a button in an email adds to the link. A mail scanner follows it too, so it only changes what is shown."""

from django.http import HttpRequest

from ...core.answers import Answer, Selection
from .answer_form import AnswerForm

EMAIL = "email"


def came_by_email(request: HttpRequest) -> bool:
    return EMAIL in (request.GET.get("via"), request.POST.get("via"))


def with_pick(request: HttpRequest, form: AnswerForm) -> AnswerForm:
    """`?pick=q2-3` selects the third choice of the second question, as a click that is not yet saved would."""
    for entry in form.asked:
        for option in entry.options if "selection" in entry.question.kind.answer_fields else ():
            if option.id == request.GET.get("pick"):
                answer = Answer(question_id=entry.question.id, selection=Selection(id=option.choice.id))
                parts = {**form.parts, entry.name: entry.filled_with(answer)}
                return AnswerForm(form.snapshot, parts, {entry.name: form.seen(entry.name)})
    return form
