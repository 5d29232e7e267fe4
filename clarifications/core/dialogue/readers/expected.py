"""Messages that are, as a whole, just what was asked for."""

import re
from typing import TypeVar

from ...answers import Selection
from ...language import Span, content, has_substance, names_in, read_quantity, trimmed
from ...language.words import messages as english
from ...questions import Question
from ...resolution import from_picks, is_dont_know, normalise, resolve
from ..acts import Act, Dismiss, Give, Pause, Unused
from ..answer_rules import accepted, repeats
from ..state import Frame
from ..talk import Talk
from .asides import is_question
from .attempts import as_text, attempt, correction_in, unsure
from .bare_values import find_values
from .by_model import side_by_model
from .edits import restated
from .prose import read_prose

_QUOTED = re.compile(r'(?s)["“]([^"“”]*[^"“”\s][^"“”]*)["”]')
_LONGEST_PAUSE = 100
_DETAILS = Question(id="details", question="Please give details.", question_type="text")
Item = TypeVar("Item")


def read_exact(talk: Talk, text: str) -> list[Act]:
    """A label is an answer even if it reads like something else: "Not sure", "Send me a copy", "1a"."""
    focus, said = talk.focus, normalise(text)
    if (
        focus is None
        or talk.topics[focus].reads_whole
        or (talk.top_counter_question and english.ACKNOWLEDGEMENT.fullmatch(said))
    ):
        return []
    names = (name for choice in focus.choices for name in (choice.id, choice.label, *choice.aliases))
    if not any(normalise(name) == said for name in names):
        return []
    given = Give(focus, resolve(focus, text))
    return [given] if given.is_usable or given.resolution.reason == "ambiguous" else []


def read_pause(talk: Talk, text: str) -> list[Act]:
    """Asking for time is no answer, unless an option is called so."""
    said = normalise(text)
    # "Two minutes" is no name.
    wait = read_quantity(text) if talk.expects == "name" else None
    is_pause = (wait and wait.unit and wait.unit.name in {"second", "minute"}) or (
        len(said) <= _LONGEST_PAUSE and english.PAUSE.fullmatch(said) and not english.TAKES_BACK.match(text)
    )
    return [Pause()] if is_pause and not (read_exact(talk, text) or read_quoted(talk, text)) else []


def read_quoted(talk: Talk, text: str) -> list[Act]:
    """Quotation marks make anything the answer to a free-text question."""
    if talk.focus and talk.topics[talk.focus].is_free_text and (found := _QUOTED.fullmatch(text)):
        return [as_text(talk.focus, found[1], method="quoted")]
    return []


def read_which(talk: Talk, text: str) -> list[Act]:
    """The reply to "Which question is that for?"."""
    frame = talk.state.frames[-1] if talk.state.frames else None
    if frame is None or frame.value is None or is_question(text):
        return []
    candidates = [talk.setting.by_id[question_id] for question_id in frame.candidates]
    return [restated(talk, question, frame.value) for question in _meant(talk, candidates, text)]


def read_reading(talk: Talk, text: str) -> list[Act]:
    """The reply "the first one" to "Do you mean 4 March or 3 April?", or "CET" to "Which time zone?"."""
    frame = talk.state.frames[-1] if talk.state.frames else None
    question = talk.setting.by_id.get(frame.question_id or "") if frame else None
    if frame and question and frame.so_far and not talk.resolve(question, text).answer:
        whole = Give(question, talk.resolve(question, f"{frame.so_far} {text}"))
        adds = whole.resolution.reask != talk.resolve(question, frame.so_far).reask
        return [whole] if adds and not whole.is_unrelated else []
    if frame is None or question is None or len(frame.readings) < 2:
        return []
    return [Give(question, talk.resolve(question, reading)) for reading in _by_position(frame.readings, text)]


def _meant(talk: Talk, candidates: list[Question], text: str) -> list[Question]:
    said = _key_words(text)
    if said in (["both"], ["all"]) or (len(candidates) == 1 and talk.yes_or_no(text)):
        return candidates
    named = talk.topics.called(f"question {text}" if text.isdecimal() else text)
    return _by_position(candidates, text) or [each for each in candidates if each == named or each.id == text]


def _by_position(items: list[Item], text: str) -> list[Item]:
    position = english.ORDINALS.get(" ".join(_key_words(text)), len(items))
    return [items[position]] if position < len(items) else []


def _key_words(text: str) -> list[str]:
    return [word for word in normalise(text).split() if word not in english.AROUND_A_POINTER]


def read_essay(talk: Talk, text: str) -> list[Act]:
    """A message too long to take apart is all for the question being asked."""
    if talk.focus and talk.held:
        return [with_details(talk.focus, talk.held, text)]
    return [Give(talk.focus, talk.resolve(talk.focus, text))] if talk.focus else [Unused(text)]


def read_held(talk: Talk, text: str) -> list[Act]:
    """The reply to "Did you mean ...?", or to a request for details."""
    return read_side(talk, text) or read_details(talk, text)


def read_side(talk: Talk, text: str) -> list[Act]:
    """The reply to "Did you mean ...?". What follows the yes or no is read as a message of its own."""
    put, message = talk.put, Span.of(text)
    if not put or _is_detour(talk, text):
        return []
    proposed = [talk.question_of(frame) for frame in put]
    side, rest = _side_in(talk, message)
    if side is None and len(message) <= 2 and not find_values(talk, message):
        side = None if proposed[0].high_stakes else side_by_model(talk, text)
        if side is None and len(message) == 1 and talk.expects_free_text:
            return [unsure(act) for act in read_prose(talk, text)]  # It may be a yes in another language.
    if side is None:
        return []
    more = _after_side(talk, rest, proposed[0])
    more = more if rest and rest.is_set_off else [unsure(act) for act in more]
    if not side:
        return [*map(Dismiss, proposed), *more]
    if rest and talk.yes_or_no(text) is None and not (more and all(_is_clear(act) for act in more)):
        return [Pause(), *more]  # As in "yes, once legal agrees".
    more = [act for act in more if not isinstance(act, Give) or act.question not in proposed or _is_news(act, put)]
    changed = [act.question for act in more if isinstance(act, Give)]
    return [*(accepted(talk, frame) for frame in put if talk.question_of(frame) not in changed), *more]


def _side_in(talk: Talk, message: Span) -> tuple[bool | None, Span]:
    """The yes or no that the message opens with, and what follows it."""
    nothing = message.part(message.end)
    if not message or not find_values(talk, message.part(1)):
        whole = talk.yes_or_no(message.message)
        if whole or (whole is False and not names_in(message)):
            return whole, nothing
    for opening in [
        *message.clauses()[:1],
        *[message.part(end=1)] * bool(english.OPENS_WITH_SIDE.match(message.said)),
    ]:
        if (
            not find_values(talk, opening)
            and not names_in(opening.part(1))
            and (side := talk.yes_or_no(opening.typed)) is not None
        ):
            return side, message.part(opening.end)
    return None, nothing


def _after_side(talk: Talk, rest: Span, question: Question) -> list[Act]:
    if not rest or not has_substance(rest):
        return []
    names = names_in(rest)
    if (
        question.choices
        and len(names) == 1
        and content(rest.typed) == content(names[0].typed)
        and english.NEGATIONS.isdisjoint(rest.said.split())
        and not find_values(talk, rest)
    ):
        return [unsure(attempt(talk, question, trimmed(names[0])))]
    aimed_at, talk.aimed_at = talk.aimed_at, question
    acts = read_prose(talk, rest.typed)
    talk.aimed_at = aimed_at
    # "No, ignore that" is not a new answer.
    is_remark = talk.topics[question].is_free_text and not names
    return [
        Unused(rest.typed, matters=False)
        if isinstance(act, Give)
        and act.question == question
        and (is_remark or not act.is_usable or (act.is_unrelated and not names))
        else act
        for act in acts
    ]


def _is_clear(act: Act) -> bool:
    return act.is_usable if isinstance(act, Give) else not isinstance(act, Unused)


def _is_detour(talk: Talk, text: str) -> bool:
    message = Span.of(text)
    asks = is_question(message.sentences()[0].typed if message else text)
    return asks or bool(talk.top_counter_question and english.SATISFIED.fullmatch(message.said))


def read_details(talk: Talk, text: str) -> list[Act]:
    """The reply to a request for details."""
    question, held, said = talk.focus, talk.held, normalise(text)
    if question is None or held is None or talk.put or not text or is_question(text) or _is_detour(talk, text):
        return []
    if english.ACKNOWLEDGEMENT.fullmatch(said) or english.SIDE_REQUEST.match(said):
        return []
    if (
        said == "skip"
        or said == normalise(held.lacking(question).label)
        or (len(said.split()) <= 5 and is_dont_know(text))
    ):
        return []
    if correction_in(said) or english.TAKES_BACK.match(text):
        changes = [act for act in read_prose(talk, text) if isinstance(act, Give) and _is_news(act, [held])]
        if changes:
            return list(changes)
    # "No, not Delaware" does not say what is wanted instead.
    topic = talk.topics[question]
    says_more = content(text, ignoring=english.NEGATIONS) - topic.vocabulary - topic.wording
    if not says_more and topic.choices_in(text) and english.NEGATIONS.intersection(said.split()):
        return [Pause()]
    given = with_details(question, held, text)
    return [given if talk.resolve(_DETAILS, text).answer else unsure(given)]


def with_details(question: Question, held: Frame, details: str) -> Give:
    assert held.pending
    lacking = held.lacking(question).id
    picks = [Selection(id=pick.id, details=details) if pick.id == lacking else pick for pick in held.pending.picks]
    return Give(question, from_picks(question, picks, method="details", exact=held.exact))


def _is_news(act: Give, held: list[Frame]) -> bool:
    """Whether the attempt does more than fail, or name again what is being held."""
    answer = act.answer
    return answer is not None and not any(frame.pending and repeats(frame.pending, answer) for frame in held)
