from datetime import date
from textwrap import dedent

from django import template
from django.utils.formats import date_format
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from ..core.answers import Answer, Selection
from ..core.dialogue import CounterQuestion, Frame
from ..core.json_values import Difference, differences
from ..core.locales import _, current
from ..core.questions import Question
from ..core.validation import is_asked
from ..web import AnswerForm, Entry, Error, Transcript, captions, json_html, languages, markup, sealed, typed_values

register = template.Library()

register.filter("markdown", markup.markdown)
register.filter("marked", json_html.marked)
register.filter("json_value", json_html.json_value)
register.filter("json_name", json_html.json_name)
register.filter("json_path", json_html.json_path)
register.simple_tag(languages.script_words)
register.simple_tag(typed_values.zones, name="zones")


@register.filter
def changes_to(answer: Answer, question: Question) -> list[Difference]:
    return list(differences(question.action.arguments, answer.arguments)) if question.action else []


@register.filter
def answer_templates(question: Question) -> list[str]:
    return [f"shared/answers/{name}.html" for name in question.kind.lineage]


@register.filter
def described(answer: Answer, question: Question) -> str:
    return question.kind.describe(question, answer)


@register.filter
def concealed(answer: Answer, question: Question) -> Answer:
    return question.kind.concealed(question, answer)


@register.filter
def seal_of(entry: Entry, name: str) -> list[tuple[str, str]]:
    """The hidden field that holds what was typed in a secret's field, if anything was."""
    seals = sealed(entry.session, {name: entry.fields.get(name, [])})
    return [(field, value) for field, [value] in seals.items()]


@register.filter
def zone_of(entry: Entry) -> str:
    return entry.typed(f"{entry.name}-zone")


@register.filter
def label_in(pick: Selection, question: Question) -> str:
    return question.kind.shown(question.choices_by_id[pick.id]).label


@register.filter
def errors_at(entry: Entry, field_id: str) -> list[Error]:
    return [error for error in entry.errors if error.field_id == field_id]


@register.filter
def typed_in(form: AnswerForm, part: str) -> str:
    return form.typed(part)


@register.filter
def seen(form: AnswerForm, part: str) -> str:
    return form.seen(part)


register.filter("captions", captions.carried)
register.filter("entered", captions.posted_rows)


@register.filter
def proposal_for(form: AnswerForm, entry: Entry) -> Frame | None:
    return form.proposals.get(entry.name)


@register.filter
def in_words(iso_date: str) -> str:
    day = date.fromisoformat(iso_date)
    return date_format(day, "j F Y") if current().is_english else current().write_date(day)


@register.filter
def in_locale(text: str | None, question: Question) -> str:
    return current().shown(question.format, text or "")


@register.filter
def translated(text: str) -> str:
    """Askback's own words, which were stored in English. Anyone else's stay as they are."""
    return _(text)


@register.filter
def with_commands(question: str) -> SafeString:
    """As in Markdown, a paragraph indented by four spaces is code."""
    paragraphs = [
        format_html("<code>{}</code>", dedent(each)) if each.startswith("    ") else each
        for each in question.split("\n\n")
    ]
    return format_html_join("\n\n", "{}", zip(paragraphs))


@register.filter
def thread_of(talk: Transcript, question_id: str) -> list[CounterQuestion]:
    return talk.threads.get(question_id, [])


@register.filter
def adds_to(text: str | None, points: list[str]) -> bool:
    return bool(text and not any(text in point for point in points))


@register.inclusion_tag("answering/condition.html")
def condition(form: AnswerForm, entry: Entry) -> dict[str, object]:
    """When a question applies, in words and for the script that hides it meanwhile."""
    depends_on = entry.question.depends_on
    if depends_on is None:
        return {}
    parent = next(question for question in form.snapshot.questions if question.id == depends_on.question_id)
    parent_entry = next((each for each in form.entries if each.question is parent), None)
    options = parent_entry.options if parent_entry else []
    return {
        "parent": parent,
        "labels": [parent.kind.shown(parent.choices_by_id[choice_id]).label for choice_id in depends_on.choice_ids],
        "field_ids": [option.id for option in options if option.choice.id in depends_on.choice_ids],
        "already_met": parent_entry is None and is_asked(entry.question, form.snapshot.answers),
    }
