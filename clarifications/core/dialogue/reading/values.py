"""Whether a few words are an answer to some question other than the one being asked.

The test is strict: every word must belong to the value, to the question's own wording, or be filler. That is
what tells "it should be mutual" from "Liberty Mutual".
"""

import re
from dataclasses import dataclass

from ...answers import Answer, Selection
from ...questions import Choice, Question
from ...resolution import Resolution, from_answer, from_picks, normalise, resolve
from .. import words
from ..talk import Talk
from ..topics import Topic

_ADDRESSES = {"email": re.compile(r"\S+@\S+\w"), "url": re.compile(r"(?i)(?:https?://|www\.)\S+")}
_NUMBER = re.compile(r"[0-9]+(?:st|nd|rd|th|k|m)?")
_WRITTEN_DATE = re.compile(r"[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}")
_KIND_WORDS = {"date": words.DATE_WORDS, "duration": words.TIME_UNITS, "money": words.CURRENCIES}
_PLACING = frozenset(map(words.term, words.PLACING))
_SPARE_WORDS = 2
# Each phrase is tried against each question. At the limits of both, that product needs a bound of its own.
_MOST_CHOICES_WEIGHED = 60_000
_COST_OF_RESOLVING = 5


class TooInvolved(Exception):
    """The message cannot be taken apart in reasonable time."""


@dataclass(frozen=True)
class Fit:
    question: Question
    resolution: Resolution
    # How strongly the words name the question itself, as in "Delaware law".
    cue: int = 0
    # Too little to go on alone, such as a bare number.
    is_faint: bool = False


def is_free_text(question: Question) -> bool:
    return question.question_type == "text" and not question.format


def expects_free_text(talk: Talk) -> bool:
    return talk.focus is not None and is_free_text(talk.focus)


def expects_anything(talk: Talk) -> bool:
    """Free text of no particular kind, unlike "When does it start?"."""
    return talk.focus is not None and is_free_text(talk.focus) and not talk.topics[talk.focus].expects


def expects_an_account(talk: Talk) -> bool:
    """Running text, such as a bug report, in which questions and "the browser is frozen" are at home."""
    asked = normalise(talk.focus.question) if talk.focus else ""
    return bool(words.ASKS_FOR_A_LIST.search(asked) or words.ASKS_FOR_QUESTIONS.search(asked))


def as_text(question: Question, text: str, *, method: str) -> Resolution:
    return from_answer(question, Answer(question_id=question.id, text=text.strip()), method=method, exact=True, log=[])


def holds_a_value(text: str) -> bool:
    """A figure, or a word for a date, a time or money."""
    marks = {words.term(word) for kind in _KIND_WORDS.values() for word in kind}
    return any(term[0].isdigit() or term in marks for term in words.content(text))


def resolve_for(talk: Talk, question: Question, text: str) -> Resolution:
    return resolve(question, text, today=talk.setting.today)


def fits(talk: Talk, text: str, *, is_correction: bool) -> list[Fit]:
    said = words.content(text, ignoring=words.EDITING)
    is_lenient = is_correction or not (talk.focus and is_free_text(talk.focus))
    found = []
    for topic in talk.topics.all:
        if talk.is_ruled_out(topic.question) and not is_correction:
            continue
        cue = talk.topics.cue(topic, said - topic.vocabulary)
        rest = said - topic.wording - talk.topics.background - _PLACING
        if topic.question.choices:
            spare = _SPARE_WORDS if is_lenient and (cue or is_correction) else 0
            fit = _choice_fit(talk, topic, text, cue, rest, spare) or _yes_no_fit(talk, topic, text, cue, rest)
        else:
            fit = _text_fit(talk, topic, text, cue, rest)
        if fit:
            found.append(fit)
    return found


def addressed(talk: Talk, text: str, *, is_correction: bool) -> tuple[Question, str] | None:
    """The question and the value in "the start date is Monday", "law: Delaware" or "change question 1 to ..."."""
    found = words.ADDRESSED.fullmatch(re.sub(r"(?i)^(?:correction|update|actually|sorry):\s*", "", text))
    if found and (found["verb"] or "").lower() == "to" and words.content(found["topic"]) <= {"answer"}:
        found = words.ADDRESSED.fullmatch(found["value"])
    if not found or not (question := talk.topics.called(found["topic"])):
        return None
    value = found["value"]
    if (found["verb"] or "").lower() == "to" and not re.search(r"(?i)\b(change|set|switch|update)\b", text):
        return None
    if talk.focus and is_free_text(talk.focus) and is_free_text(question) and not (found["mark"] or is_correction):
        # "The browser is frozen" describes a problem. It does not answer "Which browser?".
        is_specific = value[0].isupper() or value[0].isdigit() or len(words.content(found["topic"])) > 1
        if not is_specific and not _is_of_kind(talk.topics[question].expects, value, words.content(value)):
            return None
    return question, value


def _weigh(talk: Talk, question: Question, times: int = 1) -> None:
    talk.choices_weighed += times * len(question.choices)
    if talk.choices_weighed > _MOST_CHOICES_WEIGHED:
        raise TooInvolved


def _choice_fit(talk: Talk, topic: Topic, text: str, cue: int, rest: set[str], spare: int) -> Fit | None:
    question = topic.question
    if topic.vocabulary.isdisjoint(words.terms(text)):
        return None
    _weigh(talk, question)
    head, colon, _ = text.partition(":")
    if colon and any(choice.needs_details for choice in topic.choices_in(head)):
        _weigh(talk, question, _COST_OF_RESOLVING)
        return Fit(question, resolve_for(talk, question, text), cue)
    strays = rest - topic.vocabulary
    if len(strays) > spare or any(_belongs_elsewhere(talk, topic, stray) for stray in strays):
        return None
    named = topic.choices_in(text)
    spelt = words.terms(text)
    is_exact = bool(named) and any(name == spelt for name, _ in topic.names)
    if not named or not (is_exact or words.content(text)):
        return None
    # In "Cloud, AWS" the first word is not part of the option "Google Cloud".
    unused = rest - {term for name, choice in topic.names if choice in named for term in name}
    if any(unused & other.vocabulary for other in talk.topics.all if other is not topic):
        return None
    resolution = _read_named(talk, topic, text, named, is_exact=is_exact)
    is_faint = not cue and all(term.isdigit() for term in words.content(text))
    return Fit(question, resolution, cue, is_faint) if resolution else None


def _read_named(talk: Talk, topic: Topic, text: str, named: list[Choice], *, is_exact: bool) -> Resolution | None:
    question, said = topic.question, normalise(text)
    previous = talk.answers.get(question.id)
    if previous and previous.selection and len(named) == 2 and words.FROM_ONE_TO_ANOTHER.search(said):
        named = [choice for choice in named if choice.id != previous.selection.id]
    if words.NEGATIONS.intersection(said.removesuffix(" instead").split()) - topic.vocabulary:
        _weigh(talk, question, _COST_OF_RESOLVING)
        resolution = resolve_for(talk, question, text)
        rules_one_out = resolution.reason == "negated" and len(named) == 1
        return resolution if resolution.answer or resolution.pending or rules_one_out else None
    if len(named) > 1 and question.question_type == "choice":
        return None
    return from_picks(question, _picks(talk, question, named, said), method="volunteered", exact=is_exact)


def _yes_no_fit(talk: Talk, topic: Topic, text: str, cue: int, rest: set[str]) -> Fit | None:
    """A yes or a no that says what it is to: "no insurance", "yes to the newsletter"."""
    if not cue or rest - {"yes", "no"}:
        return None
    said = re.sub(r"\bnot (?:want|need)\b", "no", normalise(text)).split()
    verdicts = [word for word in said if word == "yes" or word in words.NEGATIONS]
    named = [Selection(id=choice.id) for choice in topic.question.choices if [normalise(choice.label)] == verdicts]
    return Fit(topic.question, from_picks(topic.question, named, method="volunteered"), cue) if named else None


def _belongs_elsewhere(talk: Talk, topic: Topic, term: str) -> bool:
    """A spare word must not be another question's answer, which would then be lost."""
    is_a_value = term in {"yes", "no"} or term[0].isdigit() or term in map(words.term, words.DATE_WORDS)
    return is_a_value or any(term in other.vocabulary for other in talk.topics.all if other is not topic)


def _picks(talk: Talk, question: Question, named: list[Choice], said: str) -> list[Selection]:
    """ "Add Slack" and "drop email" amend a multiple choice; anything else replaces it."""
    picks = {choice.id: Selection(id=choice.id) for choice in named}
    previous = talk.answers.get(question.id)
    if previous and question.question_type == "multi_choice":
        if words.REMOVES.search(said):
            return [pick for pick in previous.picks if pick.id not in picks]
        if words.ADDS.search(said):
            picks |= {pick.id: pick for pick in previous.picks}
    return list(picks.values())


def _text_fit(talk: Talk, topic: Topic, text: str, cue: int, rest: set[str]) -> Fit | None:
    question, kind = topic.question, topic.expects
    if kind in _ADDRESSES:
        rest &= words.content(_ADDRESSES[kind].sub("", text))
    if _is_of_kind(kind, text, rest):
        address = _ADDRESSES[kind].search(text) if kind in _ADDRESSES else None
        resolution = resolve_for(talk, question, address[0] if address else _value_in(topic, text))
        if resolution.answer or resolution.pending or len(resolution.candidates) > 1:
            return Fit(question, resolution, cue, is_faint=kind in {"integer", "number"} and not cue)
    elif is_free_text(question) and not kind and cue and words.term(normalise(text).split()[-1]) in topic.wording:
        # "Under Delaware law": a name, followed by the question's own word for it.
        value = _value_in(topic, text)
        if 0 < len(rest) <= _SPARE_WORDS and value[:1].isupper() and not words.OPENS_ANOTHER_PHRASE.search(value):
            return Fit(question, as_text(question, value, method="volunteered"), cue, is_faint=expects_anything(talk))
    return None


def _is_of_kind(kind: str | None, text: str, rest: set[str]) -> bool:
    if kind is None:
        return False
    if kind in _ADDRESSES:
        return not rest and bool(_ADDRESSES[kind].search(text))
    marks = {words.term(word) for word in _KIND_WORDS.get(kind, ())}
    if not all(term in marks or _NUMBER.fullmatch(term) for term in rest):
        return False
    said = set(words.terms(text))
    has_number = any(_NUMBER.fullmatch(term) for term in said)
    if kind == "date":
        return bool(rest & marks - {"first", "next"} or _WRITTEN_DATE.search(text) or ("may" in said and has_number))
    if kind == "money":
        return has_number and bool(said & marks or re.search("[$€£¥]", text))
    return has_number and bool(said & marks) if kind == "duration" else bool(rest)


def _value_in(topic: Topic, text: str) -> str:
    """The text from its first word of substance: "2 years" of "and it should last 2 years"."""
    for word in re.finditer(r"\S+", text):
        if words.content(word[0]) - topic.wording or normalise(word[0]) in {"one", "may"}:
            return text[word.start() :].rstrip(" .,;!")
    return text
