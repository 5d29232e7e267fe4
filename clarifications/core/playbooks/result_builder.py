"""A playbook's result for a set of answers."""

from collections.abc import Mapping
from contextlib import suppress

from ..answers import Answer, Selection
from ..findings import Alternative, Result
from ..json_values import as_text
from ..questions import Question
from ..shell import effect_of
from .schema import Playbook, ResultTemplate, Variant
from .shells import LABELS, POSIX, SHELL_QUESTION, Shell
from .template_filters import TemplateValue, Unsupported
from .templates import TemplateRenderer, UnusableTemplate, parse_template


def result_for(playbook: Playbook, answers: Mapping[str, Answer], shell: Shell | None = None) -> Result | None:
    """None if no variant can express these answers. Raises `Unusable` for an answer, or `Unsupported` for them all."""
    if (template := playbook.result) is None:
        return None
    values = {
        question.id: _value(question, answers[question.id], for_command=playbook.gives_commands)
        for question in playbook.questions
        if question.id in answers and not answers[question.id].is_empty
    }
    main = (shell or POSIX) if playbook.gives_commands else None
    if (variant := _variant(template, values, main)) is None:
        return None
    text = TemplateRenderer(values, template.parts, main).render(variant.text)
    explanation = TemplateRenderer(values, template.parts).render(variant.explanation or template.explanation)
    alternatives = _alternatives(template, values, main, text) if main else []
    return Result(text=text, explanation=explanation, alternatives=alternatives)


def path_questions(playbook: Playbook) -> set[str]:
    """The IDs of the questions whose answers go into a command as paths."""
    if not (playbook.result and playbook.gives_commands):
        return set()
    texts = [*playbook.result.parts.values(), *(variant.text for variant in playbook.result.variants)]
    return {name for text in texts for name in parse_template(text).paths}


def _alternatives(
    template: ResultTemplate, values: Mapping[str, TemplateValue], main: Shell, text: str
) -> list[Alternative]:
    # Nobody is asked to confirm a read-only command, so what is listed beside it must be read-only too.
    alternatives, is_confirmed = [], effect_of(text, main) is not None
    for shell, label in LABELS.items():
        if shell != main and (variant := _variant(template, values, shell)):
            with suppress(UnusableTemplate, Unsupported):
                command = TemplateRenderer(values, template.parts, shell).render(variant.text)
                if command != text and (is_confirmed or not effect_of(command, shell)):
                    alternatives.append(Alternative(label=label, text=command))
    return alternatives


def _variant(template: ResultTemplate, values: Mapping[str, TemplateValue], shell: Shell | None) -> Variant | None:
    return next((variant for variant in template.variants if _fits(template, variant, values, shell)), None)


def _fits(template: ResultTemplate, variant: Variant, values: Mapping[str, TemplateValue], shell: Shell | None) -> bool:
    if any(
        set(wanted).isdisjoint(values.get(name, TemplateValue()).choice_ids) for name, wanted in variant.when.items()
    ):
        return False
    # A command must use every answer: one that it left out would be a condition silently ignored.
    expressed = {SHELL_QUESTION, *variant.when, *template.names_in(variant.text)}
    return shell is None or (shell in variant.shells and values.keys() <= expressed)


def _value(question: Question, answer: Answer, *, for_command: bool) -> TemplateValue:
    if question.kind.has_secret(question):  # A secret goes to the agent alone, but others can see the result.
        if for_command:
            raise Unsupported("A secret cannot be written into a command.")
        return TemplateValue(("(secret)",), question.id)
    if answer.data is not None:
        plain = answer.data if isinstance(answer.data, str) else as_text(answer.data)
        return TemplateValue((plain if for_command else question.kind.describe(question, answer),), question.id)
    items = [answer.text.strip()] if answer.text else [_picked(question, pick, for_command) for pick in answer.picks]
    return TemplateValue(tuple(items), question.id, tuple(pick.id for pick in answer.picks))


def _picked(question: Question, pick: Selection, for_command: bool) -> str:
    choice = question.choices_by_id.get(pick.id)
    details = (pick.details or "").strip()
    if choice is None or choice.is_other or (choice.needs_details and for_command):
        return details or pick.id
    if for_command:
        return choice.value if isinstance(choice.value, str) else choice.label
    return f"{choice.label}: {details}" if details else choice.label
