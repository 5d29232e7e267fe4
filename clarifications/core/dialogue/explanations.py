"""Explanations from the session's own text: descriptions, reasons and the glossary."""

from dataclasses import dataclass

from ..language import content, longest_in, terms
from ..language.words import messages as english
from ..locales import _
from ..questions import Choice, Question
from ..resolution import normalise, resolve
from .state import Source
from .talk import Talk

_POSITIONS = frozenset({"first", "second", "third", "fourth", "fifth", "last", "option", "choice"})


@dataclass(frozen=True)
class Gloss:
    source: Source
    text: str
    subject: str = ""
    # The choice's label or the glossary's term that the note defines.
    defines: tuple[str, ...] = ()


@dataclass(frozen=True)
class FoundText:
    """Notes on the subject. They may be related without settling what was asked."""

    notes: list[Gloss]
    settles: bool

    @property
    def text(self) -> str:
        """A glossary often says again what a description does."""
        kept: list[Gloss] = []
        for note in self.notes:
            if note.source != "glossary" or not any(_says_again(note, earlier) for earlier in kept):
                kept.append(note)
        return "\n".join(dict.fromkeys(note.text for note in kept))


def _says_again(note: Gloss, earlier: Gloss) -> bool:
    said = content(note.text)
    return note.defines == earlier.defines or 5 * len(said & content(earlier.text)) > 4 * len(said)


def look_up(talk: Talk, question: Question | None, text: str) -> FoundText:
    """A form already shows each reason and description, and text that is on screen is no explanation."""
    found = _written_about(talk, question, text)
    if not talk.setting.in_form:
        return found
    shown = [*_descriptions(question.choices), *_reason(question)] if question else []
    news = [note for note in found.notes if note.source == "glossary" and not any(_says_again(note, s) for s in shown)]
    return FoundText(news, settles=found.settles and bool(news))


def _written_about(talk: Talk, question: Question | None, text: str) -> FoundText:
    said = normalise(text)
    if question and english.ASKS_WHY.search(said):
        return FoundText(_reason(question), settles=bool(question.reason))

    subject = english.AFTER_THE_SUBJECT.sub("", said)
    defined = glossary_notes(talk, subject)
    named = talk.topics[question].choices_in(subject) if question else []
    if question and question.choices and not named and not defined:
        named = _pointed_at(question, subject)
    notes = [*_descriptions(named), *defined]
    known = content(" ".join(note.subject for note in notes)) | talk.topics.background
    if question:
        known |= talk.topics[question].wording | (talk.topics[question].vocabulary if notes else set())
    unknown = content(english.QUESTION_NUMBER.sub("", subject), ignoring=english.ASKING | english.ADVICE) - known
    if question and not notes and not named and not unknown:
        notes = overview(talk, question)
    elif question and "difference" in said and len(named) == 1:
        notes += _descriptions(question.choices)

    offered = normalise(" ".join(note.text for note in notes))
    if english.ADVICE.intersection(said.split()):
        advice = _advice(talk, question)
        return FoundText([*_descriptions(named), *advice] if advice else notes, settles=bool(advice) and not unknown)
    if english.ASKS_WHICH_TO_PICK.search(said):
        notes += _advice(talk, question)
    # A reason says why something is asked, not what it means.
    return FoundText(notes, settles=any(note.source != "reason" for note in notes) and unknown <= content(offered))


def overview(talk: Talk, question: Question) -> list[Gloss]:
    """All that is written about a question."""
    notes = [*_descriptions(question.choices), *_reason(question)]
    return notes + glossary_notes(talk, question.question)


def glossary_notes(talk: Talk, text: str) -> list[Gloss]:
    glossary = talk.setting.glossary
    found = longest_in(terms(text), {terms(term) for term in glossary})
    return [
        Gloss("glossary", f"{term}: {glossary[term]}", term, terms(term)) for term in glossary if terms(term) in found
    ]


def _pointed_at(question: Question, text: str) -> list[Choice]:
    """As in "What does option b mean?" or "What is the second one?"."""
    rest = [word for word in text.split() if word in _POSITIONS or content(word, ignoring=english.ASKING)]
    if not rest or len(rest) > 2:
        return []
    resolution = resolve(question, " ".join(rest))
    answer = resolution.answer or resolution.pending
    return [question.choices_by_id[pick.id] for pick in answer.picks] if answer else []


def _descriptions(choices: list[Choice]) -> list[Gloss]:
    return [
        Gloss(
            "description",
            f"{choice.label}: {choice.description}",
            f"{choice.label} {' '.join(_POSITIONS)}",
            terms(choice.label),
        )
        for choice in choices
        if choice.description
    ]


def _reason(question: Question) -> list[Gloss]:
    return [Gloss("reason", question.reason)] if question.reason else []


def _advice(talk: Talk, question: Question | None) -> list[Gloss]:
    """What is recommended, and whatever is written about what is usual."""
    if question is None:
        return []
    picks = [
        Gloss("description", _("{label} is recommended.", label=choice.label))
        for choice in question.choices
        if choice.recommended
    ]
    return picks + [
        note for note in overview(talk, question) if english.ADVICE.intersection(normalise(note.text).split())
    ]
