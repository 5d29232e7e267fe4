"""Answers by question number: "1a 2b", "1: Acme and Globex, 2b", "Q3) next Monday"."""

import re
from itertools import dropwhile, takewhile
from string import ascii_lowercase

from ...answers import Selection
from ...language import Span
from ...language.words import messages as english
from ...questions import Question
from ...resolution import Resolution, failure, from_picks, named_choices, normalise
from ..acts import Act, Ask, Give
from ..talk import Talk
from .asides import is_question, read_aside, split_off_aside
from .attempts import attempt

_ENTRY = re.compile(
    r"(?i)(?:^|(?<=[\s,;]))(?P<prefix>(?:question|q|#) ?)?(?P<number>[0-9]{1,3})"
    r"(?:(?P<mark> ?[:=)](?![0-9])|[.-](?=[\sa-z])| - )|(?= ?[a-z](?![\w'’-]))|(?=[a-z]{2,6}\b)"
    r"|(?P<side>(?= (?:yes|no)(?:[,;.]|\s+[0-9]|$)))|(?(prefix)\s|(?!)))"
)
_LETTERS = re.compile(
    r"(?is)(?P<letters>[a-z](?:(?:\s*[,+&/]\s*| and | )?[a-z])*?)(?:\s*[:(–-]\s*(?P<details>.+?)\)?)?"
)
_RUN_TOGETHER = re.compile(r"(?i)(?:[0-9]{1,2}[a-z]){2,}")
_TRAILING = re.compile(r"(?i)(?:\s+and)?[\s,;.]{0,8}$")
_LISTED = re.compile(r"(?i)[,;./\n]|\band\b")
_MOST_LETTERS = 26
_LONGEST_ASIDE = 500


def read_numbered(talk: Talk, text: str) -> list[Act]:
    if _RUN_TOGETHER.fullmatch(text):
        text = re.sub(r"(?<=\D)(?=\d)", " ", text)
    text, asides = _without_asides(talk, text)
    marks = _marks(talk, text)
    if not marks:
        return []
    ends = [mark.start() for mark in marks[1:]] + [len(text)]
    values = [text[mark.end() : end].strip() for mark, end in zip(marks, ends, strict=True)]
    # "1 yes 2 no" goes through the questions, although it also spells out the options.
    are_sides = len(values) > 1 and all(english.PLAIN_SIDE.fullmatch(normalise(value)) for value in values)
    acts: list[Act] = []
    for mark, value in zip(marks, values, strict=True):
        number = int(mark["number"])
        question = talk.setting.numbered[number - 1]
        if not value or (not are_sides and _echoes_an_option(talk, number, value)):
            return []
        acts.append(
            Ask(value, question)
            if len(value) <= _LONGEST_ASIDE and is_question(value)
            else Give(question, _resolve(talk, question, value))
        )
    return [*acts, *asides] if _is_convincing(talk, marks, acts) else []


def read_sides(talk: Talk, text: str) -> list[Act]:
    """ "Yes, no, yes" or "yes to all", for a run of yes-or-no questions. A high-stakes one is asked alone."""
    if talk.aimed_at or talk.held or talk.proposals:
        return []
    run = list(takewhile(lambda each: talk.topics[each].sides, dropwhile(lambda each: each != talk.focus, talk.open)))
    same = english.SAME_TO_ALL.fullmatch(said := normalise(text))
    sides = [same[1]] * len(run) if same else [word for word in said.split() if word != "and"]
    if (
        len(run) < 2
        or len(sides) != len(run)
        or not {"yes", "no"}.issuperset(sides)
        or not (same or _LISTED.search(text))
    ):
        return []
    return [Give(each, talk.resolve(each, word)) for each, word in zip(run, sides, strict=True) if not each.high_stakes]


def _without_asides(talk: Talk, text: str) -> tuple[str, list[Act]]:
    """ "1a 2b. What is typical?" ends in a counter-question."""
    if not _ENTRY.match(text) or not Span.of(text[-_LONGEST_ASIDE:]):
        return text, []
    aside = split_off_aside(Span.of(text[-_LONGEST_ASIDE:]).sentences()[-1])[1].typed
    head = text.removesuffix(aside)
    # In "3. What is this?" the question is the entry itself.
    if aside and not _ENTRY.match(aside) and re.search(r"[^\W\d][.,;!]?\s+$", head[-8:]):
        return head, [read_aside(talk, aside)]
    return text, []


def _marks(talk: Talk, text: str) -> list[re.Match[str]]:
    """The numbers that open entries. The message must begin with one, and none comes twice."""
    marks: dict[int, re.Match[str]] = {}
    for mark in _ENTRY.finditer(text) if _ENTRY.match(text) else ():
        number = int(mark["number"])
        if not 0 < number <= len(talk.setting.numbered) or number in marks:
            continue
        # With no punctuation, only letters follow the number: "2b", but not "2nd" or "3 x".
        letters = re.match(r" ?([a-zA-Z]+)", text[mark.end() : mark.end() + 8])
        question = talk.setting.numbered[number - 1]
        is_marked = mark["prefix"] or mark["mark"] or mark["side"] is not None
        if is_marked or (letters and _are_letters(question, letters[1].lower())):
            marks[number] = mark
    found = list(marks.values())
    return found if found and found[0].start() == 0 else []


def _are_letters(question: Question, letters: str) -> bool:
    if len(letters) == 1:
        return bool(question.choices)
    return question.kind.takes_several and set(letters) <= set(ascii_lowercase[: len(question.choices)])


def _echoes_an_option(talk: Talk, number: int, value: str) -> bool:
    """In "2. One-way", the number is that of the option on offer."""
    focus = talk.focus
    if focus is None or number > len(focus.choices) or len(value) == 1:
        return False
    named = named_choices(focus, value[:_LONGEST_ASIDE].splitlines()[0])
    return focus.choices[number - 1].id in named and not (talk.topics[focus].reads_whole and named[1:])


def _resolve(talk: Talk, question: Question, value: str) -> Resolution:
    trimmed = value[:-16] + _TRAILING.sub("", value[-16:])
    if talk.topics[question].reads_whole:
        return talk.resolve(question, trimmed)
    if talk.topics[question].is_free_text:
        return talk.resolve(question, value if value.endswith(".") else trimmed)
    found = _LETTERS.fullmatch(trimmed) if len(trimmed.partition(":")[0]) <= 3 * _MOST_LETTERS else None
    letters = re.sub(r" and |[^a-z]", "", found["letters"].lower()) if found else ""
    if not found or not _are_letters(question, letters) or (len(letters) > 1 and named_choices(question, trimmed)):
        return attempt(talk, question, trimmed).resolution
    positions = [ascii_lowercase.index(letter) for letter in letters if letter in ascii_lowercase]
    if max(positions) >= len(question.choices):
        return failure(question, "no_match", method="numbered")
    picks = [Selection(id=question.choices[position].id) for position in positions]
    picks[-1] = Selection(id=picks[-1].id, details=found["details"])
    return from_picks(question, picks, method="numbered", exact=True)


def _is_convincing(talk: Talk, marks: list[re.Match[str]], acts: list[Act]) -> bool:
    """A numbered list can also be one free-text answer, such as the steps that lead to a bug."""
    if all(mark["prefix"] for mark in marks):
        return True
    given = [act for act in acts if isinstance(act, Give)]
    checked = [act.is_usable for act in given if not talk.topics[act.question].is_free_text]
    by_colon = all((mark["mark"] or "").strip() in {":", "="} for mark in marks)
    if talk.focus and talk.topics[talk.focus].is_free_text:
        by_letter = len(marks) > 1 and not any(mark["mark"] for mark in marks)
        return by_letter or (all(checked) and (bool(checked) or by_colon or _fills_the_form(talk, talk.focus, given)))
    return any(checked) or by_colon or talk.focus is None or not marks[0]["mark"]


def _fills_the_form(talk: Talk, focus: Question, given: list[Give]) -> bool:
    """One entry for each question that needs one, where no list was asked for."""
    needed = {question.id for question in talk.open if question.required}
    is_complete = len(needed) > 1 and needed <= {act.question.id for act in given}
    return is_complete and talk.topics[focus].kind != "account"
