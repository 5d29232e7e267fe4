"""Changes to an answer. One to free text is exact, or else it is shown for a yes."""

import re

from ...answers import Selection
from ...descriptions import describe_answer
from ...language import (
    Span,
    contains,
    content,
    has_substance,
    is_a_remark,
    names_in,
    normalise,
    reads_as_a_name,
    trimmed,
)
from ...language.words import messages as english
from ...questions import Question
from ...resolution import from_picks, read_yes_no
from ..acts import Act, Give, Reopen, Unplaced
from ..talk import Talk
from ..topics import Topic, name_of
from .attempts import Amendment, as_text, attempt, correction_in, unsure
from .bare_values import find_values

_MOST_SHORT = 3


def named_answer(talk: Talk, topic: Topic, value: Span) -> Give:
    """What follows "the name is"."""
    text = english.COMPLAINT.sub("", value.typed if topic.kind == "account" else trimmed(value))
    given = restated(talk, topic.question, text)
    return unsure(given) if topic.kind == "name" and not reads_as_a_name(Span.of(text)) else given


def restated(talk: Talk, question: Question, text: str) -> Give:
    """Where the answer was a list, one name takes the place of just one item: the likeliest, so it is only proposed."""
    before = talk.answers.get(question.id)
    items = english.LIST_LINK.split(before.text or "") if before and talk.topics[question].kind == "name" else []
    if len(items) < 2 or english.LIST_LINK.search(text):
        return attempt(talk, question, text)
    items[max(reversed(range(0, len(items), 2)), key=lambda at: len(content(items[at]) & content(text)))] = text
    return unsure(as_text(question, "".join(items)))


def read_correction(talk: Talk, text: str) -> Act | None:
    """A correction that names no question is about the answer that it resembles, or the one just given."""
    focus, last = talk.focus, talk.last_answered
    correction, lead = correction_in(normalise(text)), english.CORRECTION_LEAD.match(text)
    if focus and talk.expects_free_text and talk.topics[focus].is_open and english.TAKES_BACK.match(text):
        correction = max(correction, Amendment.PERHAPS)
    value = text[lead.end() if lead else 0 :] or ("no" if read_yes_no(text) is False else "")
    if not correction or not (span := Span.of(value)) or talk.aimed_at or value == text or last is None:
        return None
    is_sure, is_short = correction is Amendment.SURELY, len(span) <= _MOST_SHORT
    if not is_sure and focus and not talk.expects_free_text and not Give(focus, talk.resolve(focus, text)).is_unrelated:
        # "Actually, no" after a yes could be for either question.
        overturns = talk.topics[last].sides.get(span.said) not in (None, *talk.picked(last))
        return Unplaced(value, [last, focus]) if overturns else None
    alike = next((topic.question for topic in talk.topics.all if _resembles(talk, topic, span)), None)
    given = restated(talk, alike or last, value)
    if given.question.kind.decisions and (is_sure or "make it" in text.lower()):
        return given  # Even if it fails, the action was not approved as it stands.
    if not given.is_usable or (given.is_unrelated and not is_sure and names_in(span) != [span]):
        return None
    if talk.topics[given.question].is_free_text:
        given = given if is_sure and reads_as_a_name(span) else unsure(given)
    elif is_short:
        return given
    if is_sure or alike:
        return given
    if not is_short:
        return None
    return Unplaced(value, [last, focus]) if focus and talk.expects_free_text else given


def _resembles(talk: Talk, topic: Topic, value: Span) -> bool:
    answer, said = talk.answers.get(topic.question.id), content(value.typed)
    before = content(answer.text or "") if answer and topic.is_free_text and not is_a_remark(value) else set()
    return bool(before) and 2 * len(before & said) >= max(len(before), len(said) - 1)


def read_swap(talk: Talk, sentence: Span, correction: Amendment) -> tuple[Span, list[Act]] | None:
    """ "Initech, not Globex", where Globex is in an answer. It gives the words that say so, and what they do."""
    # Where free text is expected, the same words could be the answer, so a swap needs a word such as "actually".
    is_announced = bool(correction) or not talk.expects_free_text
    for found in (found for pattern in english.SWAPS for found in pattern.finditer(sentence.typed)):
        old, new = (_core(sentence.covering(*found.span(part))) for part in ("old", "new"))
        holders = [
            topic for topic in talk.topics.all if old and has_substance(new) and _holds(talk, topic.question, old)
        ]
        if len(holders) != 1 or talk.aimed_at not in (None, holders[0].question):
            continue
        topic = holders[0]
        takers = [taker for value in find_values(talk, new) if value.span == new for taker in value.takers]
        if takers and (topic not in takers or (not correction and any(t.question == talk.focus for t in takers))):
            continue
        if not topic.is_free_text:
            acts = _swap_choice(talk, topic, old, new) if is_announced else []
        elif is_announced:
            acts = [_swap_text(talk, topic, old, new)]
        else:
            is_likely = new.is_capital(new.words[0]) and talk.expects != "account"
            acts = [unsure(_swap_text(talk, topic, old, new))] if is_likely else []
        if acts:
            return sentence.covering(*found.span()), acts
    return _guess_swap(talk, sentence, correction)


def _guess_swap(talk: Talk, sentence: Span, correction: Amendment) -> tuple[Span, list[Act]] | None:
    """However it is worded, a correction with one name from an answer and one new name may swap them."""
    is_prose = talk.expects_free_text and talk.expects in {None, "account"}
    if not (correction or (not is_prose and (english.RENAMES.search(sentence.said) or "->" in sentence.typed))):
        return None
    names = names_in(sentence)
    for topic in talk.topics.all if len(names) == 2 else []:
        old, new = sorted(names, key=lambda name: not (topic.kind == "name" and _holds(talk, topic.question, name)))
        is_swap = topic.kind == "name" and _holds(talk, topic.question, old) and not _holds(talk, topic.question, new)
        is_list = english.LIST_LINK.search(sentence.message, names[0].words[-1].end, names[1].words[0].start + 1)
        if is_swap and not (is_list and names[1].start - names[0].end < 2) and not find_values(talk, sentence):
            return sentence, [unsure(_swap_text(talk, topic, old, new))]
    return None


def _core(span: Span) -> Span:
    """The name at the heart of a phrase: "Initech" in "the other party is Initech"."""
    plain = [
        at
        for at, word in enumerate(span.words[:-1], span.start)
        if not span.is_capital(word) or at == span.start or word.start == span.word(at - 1).start
    ]
    start = max((at + 1 for at in plain if span.word(at).text in english.COPULAS), default=span.start)
    while start in plain and span.word(start).text in english.LEADING - {"one"}:
        start += 1
    return span.part(start)


def _holds(talk: Talk, question: Question, old: Span) -> bool:
    answer, topic = talk.answers.get(question.id), talk.topics[question]
    if answer is None or not content(old.typed):
        return False
    if topic.is_free_text:
        return len(_around(answer.text or "", old)) == 2
    name = tuple(key for key in name_of(old.said) if not content(key) or not content(key) <= topic.wording)
    return contains(name_of(describe_answer(question, answer)), name) or any(
        choice in talk.picked(question) for choice in topic.choices_in(old.typed)
    )


def _around(text: str, old: Span) -> list[str]:
    name = re.sub(r"['’]s$|\.$", "", trimmed(old))
    return re.split(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", text)


def _swap_text(talk: Talk, topic: Topic, old: Span, new: Span) -> Give:
    """It is exact if one whole item of the answer makes way for a name."""
    head, tail = _around(talk.answers[topic.question.id].text or "", old)
    name = Span.of(trimmed(new))
    is_whole = not english.LIST_LINK.split(head)[-1] and not english.LIST_LINK.split(tail)[0].strip(".")
    given = as_text(topic.question, head + name.message + tail, method="edit")
    return given if is_whole and all(map(name.is_capital, name.words)) else unsure(given)


def _swap_choice(talk: Talk, topic: Topic, old: Span, new: Span) -> list[Act]:
    question = topic.question
    while len(new) > 1 and content(new.words[-1].text) & topic.title and not topic.choices_in(new.typed):
        new = new.part(end=new.end - 1)
    given = attempt(talk, question, trimmed(new))
    if not given.resolution.answer:
        # The respondent denied the old answer, so reopen the question while the new one is in doubt.
        return [Reopen(question), given] if given.is_usable and not question.kind.takes_several else []
    if not question.kind.takes_several:
        return [given]
    gone = {choice.id for choice in topic.choices_in(old.typed)}
    picks: list[Selection] = [pick for pick in talk.answers[question.id].picks if pick.id not in gone]
    return [Give(question, from_picks(question, picks + given.resolution.answer.picks, method="edit"))]
