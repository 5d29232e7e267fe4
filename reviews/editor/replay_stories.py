"""How a past session would go now, as lines of text that can be compared."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from clarifications.core.analysis import MAX_ROUNDS, Assessment, Inquiry
from clarifications.core.answers import Answer, skip
from clarifications.core.descriptions import describe_answer
from clarifications.core.faults import quoted
from clarifications.core.json_values import as_text
from clarifications.core.questions import Question
from clarifications.core.resolution import resolve
from clarifications.core.validation import check_answer, is_asked
from clarifications.services import Previewer

from .playground import next_round


class ModelFailed(Exception):
    """What the session would be asked is unknown."""


@dataclass(frozen=True)
class Past:
    inquiry: Inquiry
    context: str
    answers: Mapping[str, Answer]
    words: Mapping[str, Sequence[str]]
    """By question ID, what the respondent typed and the choices did not cover."""


@dataclass(frozen=True)
class Story:
    rounds: list[list[str]]
    is_cut_short: bool


def stories(past: Past, *previewers: Previewer, use_model: bool) -> list[str]:
    """The session's story under each previewer.

    If one runs out of recorded answers, all stop at that round, so that the missing rounds do not look like a change.
    """
    told = [_story(previewer, past, use_model) for previewer in previewers]
    known_rounds = min((len(story.rounds) for story in told if story.is_cut_short), default=None)
    return ["\n".join(line for lines in story.rounds[:known_rounds] for line in lines) for story in told]


def _story(previewer: Previewer, past: Past, use_model: bool) -> Story:
    inquiry = past.inquiry
    rounds = []
    # A confirmation may follow the last round, and the result follows that.
    for _ in range(MAX_ROUNDS + 2):
        preview = previewer.preview(inquiry, context=past.context, use_model=use_model)
        if preview.call and preview.call.failure:
            raise ModelFailed(f"{preview.call.why}.")
        assessment = preview.assessment
        rounds.append(list(_round(assessment, past)))
        if assessment.next != "ask":
            return Story(rounds, is_cut_short=False)
        # A model writes new questions each time, which the old answers do not belong to.
        if use_model or (answers := _recorded_answers(inquiry, assessment, past)) is None:
            break
        inquiry = next_round(inquiry, assessment, answers)
    return Story(rounds, is_cut_short=True)


def _recorded_answers(inquiry: Inquiry, assessment: Assessment, past: Past) -> dict[str, Answer] | None:
    """None if the respondent never answered something that is now required."""
    answers = {**inquiry.answers, **assessment.detected}
    for question in assessment.to_ask:
        given = past.answers.get(question.id)
        if not is_asked(question, answers):
            answers[question.id] = skip(question.id)
        elif given and not given.is_empty and not check_answer(question, given):
            answers[question.id] = given
        elif question.required:
            return None
        else:
            answers[question.id] = skip(question.id)
    return answers


def _round(assessment: Assessment, past: Past) -> Iterator[str]:
    source = f"the playbook {assessment.playbook}" if assessment.playbook else f"the {assessment.analysis.source}"
    yield f"Analysed by {source}; ambiguity: {assessment.analysis.reasoning.ambiguity_type.replace('_', ' ')}"
    for question in assessment.questions:
        if detected := assessment.detected.get(question.id):
            yield f"Detects: {question.question} → {describe_answer(question, detected)}"
        else:
            yield from _asking(question)
        for text in past.words.get(question.id, ()):
            answer = resolve(question, text).answer
            yield f"  Reads {quoted(text)} as: {describe_answer(question, answer) if answer else 'none of the choices'}"
    if assessment.next != "ask":
        yield f"Ends {assessment.next}" + (f": {assessment.reason}" if assessment.reason else "")
    if assessment.result:
        yield f"Result: {assessment.result.text}"
        yield from (f"For {other.label}: {other.text}" for other in assessment.result.alternatives)
        if assessment.result.explanation:
            yield f"Explained as: {assessment.result.explanation}"


def _asking(question: Question) -> Iterator[str]:
    yield f"Asks: {question.question} ({question.kind.label.lower()}{'' if question.required else ', optional'})"
    if question.reason:
        yield f"  Because: {question.reason}"
    if instruction := question.kind.instruction(question):
        yield f"  {instruction}"
    shown = question.model_dump(include={"action", "schema", "initial"}, exclude_none=True)
    for name, value in (shown | question.own_fields).items():
        yield f"  {name.capitalize()}: {as_text(value)}"
    for choice in question.choices:
        description = f" ({choice.description})" if choice.description else ""
        yield f"  ○ {choice.label}{description}" + (
            f", then: {choice.details_question}" if choice.needs_details else ""
        )
