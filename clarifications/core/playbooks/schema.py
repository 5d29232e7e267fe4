"""A playbook: a kind of request, the questions it needs, and an optional result."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field, field_validator, model_validator

from .. import limits
from ..faults import quoted
from ..findings import AmbiguityType
from ..questions import Problem, Question, _linked
from ..strict import FilledText, Identifier, Path, StrictModel, Text, refusal, refuse_all
from .phrases import parse_phrase
from .shells import LABELS, SHELL_QUESTION, Shell
from .slots import SLOTS
from .templates import parse_template, quotes_a_value

PlainType = Literal["text", "choice", "multi_choice"]

CHOICE_SLOT = "choice"
MOST_PHRASES = 200


def _phrase(text: str) -> str:
    try:
        parse_phrase(text)
    except ValueError as error:
        raise refusal("invalid_phrase", f"The phrase {quoted(text)} cannot be used: {error}.") from None
    return text


def _template(text: str) -> str:
    try:
        parse_template(text)
    except ValueError as error:
        raise refusal("invalid_template", f"The template {quoted(text)} cannot be used: {error}.") from None
    return text


def _slug(text: str) -> str:
    if not all(part.isascii() and part.isalnum() for part in text.replace("_", "-").split("-")) or text != text.lower():
        raise refusal("invalid_value", f"The slug {quoted(text)} must be lower-case words joined by hyphens.")
    return text


Slug = Annotated[str, Field(max_length=80), AfterValidator(_slug)]
PhraseText = Annotated[FilledText, Field(max_length=1_000), AfterValidator(_phrase)]
Phrases = Annotated[list[PhraseText], Field(max_length=MOST_PHRASES)]
TemplateText = Annotated[Text, AfterValidator(_template)]


class PlaybookQuestion(Question):
    """A question, with the means to find its answer in a request."""

    ask: Literal["when_missing", "when_vague", "when_bare", "always", "never"] = "when_missing"
    detect: Phrases = Field(default_factory=list, description="Phrases with one slot, which captures the answer.")
    detect_choices: dict[Identifier, Phrases] = Field(default_factory=dict, description="Phrases by choice ID.")

    @property
    def can_be_stated(self) -> bool:
        """Whether a request or `known` may answer it. An approval, a form, a file or a secret needs a person."""
        return self.question_type in get_args(PlainType) and not self.kind.has_secret(self)

    def plain(self) -> Question:
        """The question as a session holds it."""
        return Question.model_construct(**{name: getattr(self, name) for name in Question.model_fields})

    @model_validator(mode="after")
    def _phrases_suit_the_question(self) -> Self:
        problems: list[Problem] = []
        for index, text in enumerate(self.detect):
            problems += self._slot_problems(("detect", index), text, least=1)
        for choice_id, texts in self.detect_choices.items():
            path = ("detect_choices", choice_id)
            if choice := self.choices_by_id.get(choice_id):
                for index, text in enumerate(texts):
                    problems += self._slot_problems((*path, index), text, least=int(choice.needs_details))
            else:
                problems.append((path, "unknown_choice", f"{quoted(self.question)} has no choice {quoted(choice_id)}."))
        refuse_all(problems)
        return self

    def _slot_problems(self, path: Path, text: str, *, least: int) -> Iterator[Problem]:
        steps = [step for step in parse_phrase(text) if step.slots]
        offered = [*SLOTS, CHOICE_SLOT] if self.choices else list(SLOTS)
        if not least <= len(steps) <= 1:
            yield path, "invalid_phrase", f"The phrase {quoted(text)} needs exactly one slot, such as {{word}}."
        for slot in (slot for step in steps for slot in step.slots if slot not in offered):
            yield path, "invalid_phrase", f"There is no slot {{{slot}}}. There are: {', '.join(offered)}."


class Variant(StrictModel):
    """One form of the result. The first that fits the shell and the answers is used."""

    shells: list[Shell] = Field(default_factory=list, max_length=len(LABELS), description="Empty for prose.")
    when: dict[Identifier, list[Identifier]] = Field(default_factory=dict, description="Question ID to choice IDs.")
    text: Annotated[FilledText, AfterValidator(_template)]
    explanation: TemplateText | None = None


class ResultTemplate(StrictModel):
    explanation: TemplateText = ""
    parts: dict[Identifier, TemplateText] = Field(default_factory=dict, max_length=20)
    variants: list[Variant] = Field(min_length=1, max_length=100)

    def names_in(self, text: str) -> frozenset[str]:
        """The IDs of the questions that a template uses, itself or through its parts."""
        template = parse_template(text)
        return template.names.union(*(parse_template(self.parts[part]).names for part in template.parts))


class Playbook(StrictModel):
    slug: Slug
    title: FilledText
    description: Text = ""
    domain: Identifier | None = None
    examples: Phrases = Field(min_length=1)
    vocabulary: list[FilledText] = Field(default_factory=list, max_length=MOST_PHRASES)
    ambiguity: AmbiguityType = "missing_context"
    risk: FilledText | None = Field(default=None, description="What can be lost. It makes the playbook destructive.")
    questions: list[PlaybookQuestion] = Field(default_factory=list, max_length=limits.QUESTIONS)
    glossary: dict[FilledText, FilledText] = Field(default_factory=dict, max_length=limits.GLOSSARY_TERMS)
    result: ResultTemplate | None = None

    @property
    def gives_commands(self) -> bool:
        return self.result is not None and any(variant.shells for variant in self.result.variants)

    @field_validator("questions")
    @classmethod
    def _link_questions(cls, questions: list[Question]) -> list[Question]:
        return _linked(questions)

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        refuse_all([*self._example_problems(), *self._shell_problems(), *self._result_problems()])
        return self

    def _example_problems(self) -> Iterator[Problem]:
        for index, text in enumerate(self.examples):
            for step in parse_phrase(text):
                for name in step.slots:
                    yield from self._unknown(("examples", index), name)

    def _shell_problems(self) -> Iterator[Problem]:
        for index, question in enumerate(self.questions):
            is_wrong = (
                question.kind.answer_fields != ("selection",) or not question.choices_by_id.keys() <= LABELS.keys()
            )
            if question.id == SHELL_QUESTION and self.gives_commands and is_wrong:
                detail = f'The question "{SHELL_QUESTION}" must be a choice among the IDs {", ".join(LABELS)}.'
                yield ("questions", index), "invalid_value", detail

    def _result_problems(self) -> Iterator[Problem]:
        if (result := self.result) is None:
            return
        yield from self._template_problems(("result", "explanation"), result.explanation, result.parts)
        for name, text in result.parts.items():
            yield from self._template_problems(("result", "parts", name), text, parts={})
        for index, variant in enumerate(result.variants):
            at = ("result", "variants", index)
            yield from self._template_problems((*at, "text"), variant.text, result.parts)
            yield from self._template_problems((*at, "explanation"), variant.explanation or "", result.parts)
            for question_id, choice_ids in variant.when.items():
                yield from self._unknown((*at, "when", question_id), question_id, *choice_ids)
            if self.gives_commands and not variant.shells:
                yield (*at, "shells"), "invalid_value", "Either every variant names its shells, or none does."
            texts = [variant.text, *(result.parts.get(part, "") for part in parse_template(variant.text).parts)]
            if any(quotes_a_value(parse_template(text), shell) for text in texts for shell in variant.shells):
                detail = "A {{ value }} is quoted for you, so it must not stand inside quotes or after an escape."
                yield (*at, "text"), "invalid_template", detail

    def _template_problems(self, path: Path, text: str, parts: dict[str, str]) -> Iterator[Problem]:
        template = parse_template(text)
        for name in sorted(template.names):
            yield from self._unknown(path, name)
        for name, choice_id in template.comparisons:
            yield from (problem for problem in self._unknown(path, name, choice_id) if problem[1] == "unknown_choice")
        for part in sorted(template.parts - parts.keys()):
            yield path, "invalid_template", f"There is no part {quoted(part)} that can be included here."

    def _unknown(self, path: Path, question_id: str, *choice_ids: str) -> Iterator[Problem]:
        question = next((question for question in self.questions if question.id == question_id), None)
        if question is None:
            offered = ", ".join(question.id for question in self.questions) or "none"
            yield path, "unknown_question", f"There is no question with the ID {quoted(question_id)} (has: {offered})."
            return
        for choice_id in choice_ids:
            if choice_id not in question.choices_by_id:
                yield path, "unknown_choice", f"{quoted(question.question)} has no choice {quoted(choice_id)}."
