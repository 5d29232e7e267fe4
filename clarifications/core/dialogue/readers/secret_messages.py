"""Messages in a session that asks for a secret. Words that could be one are kept nowhere but in its answer."""

import re
from collections.abc import Callable

from ...kinds import MASK
from ...language import content, normalise, term
from ...language.words import messages as english
from ...language.words import secret_cues
from ...locales import _
from ...resolution import failure
from .. import speech
from ..acts import Act, Ask, Give, SideRequest, Unplaced, Unused
from ..talk import Talk
from ..topics import Topic
from .attempts import unsure
from .expected import read_quoted

# Six characters or more, with letters and either digits or a sign that no word has.
_CREDENTIAL = re.compile(r"(?=\S{6})(?=.*[^\W\d_])(?=.*(?:\d|[_$%^&*+=#@!~]\w))|(?=.*[a-z][A-Z].*[a-z][A-Z])")
_HARMLESS = re.compile(r"(?i)\W?(?:[\w.+-]{1,64}@[\w-]+(?:\.[a-z-]+)+|\d{1,4}-?[a-z]{1,7}|\d[\d:.+-]+t[\d:.+-]+z?)\W*")
_NAMES = frozenset(map(term, secret_cues.NAMES))
_COMMON = frozenset(map(term, english.ASKING | english.ADVICE | english.HARMLESS | secret_cues.ABOUT)) | _NAMES


def read_with_secrets(talk: Talk, text: str, read: Callable[[Talk, str], list[Act]]) -> list[Act]:
    topic = talk.topics[talk.focus] if talk.focus else None
    if topic and topic.has_secret and (own := _own_reply(talk, topic, text)):
        return [own]
    if quoted := read_quoted(talk, text):
        return quoted
    blanked = _blanked(talk, text)
    is_suspect = blanked != text and ((topic and topic.has_secret) or _may_hold_one(talk, text))
    acts = read(talk, blanked if is_suspect else text)
    if not is_suspect and (blanked == text or acts) and all(_is_plain(talk, act, blanked == text) for act in acts):
        return acts
    talk.is_private = talk.points_to_form = True
    talk.say(_(speech.WITHHELD))
    if is_suspect and talk.expects_free_text:
        talk.say(_(speech.QUOTE_IT))
    return [unsure(_wordless(talk, act)) if is_suspect else _wordless(talk, act) for act in acts]


def read_counter_question(talk: Talk, text: str) -> Ask:
    if talk.topics.secrets and _may_hold_one(talk, text) and (blanked := _blanked(talk, text)) != text:
        talk.is_private, text = True, blanked
    return Ask(text, talk.aimed_at)


def _own_reply(talk: Talk, topic: Topic, text: str) -> Give | None:
    given = Give(topic.question, talk.resolve(topic.question, text))
    if given.answer and given.answer.skipped:
        return given
    is_set_apart = talk.aimed_at or text.startswith(("{", "[", "`", '"', "“", "-----BEGIN"))
    is_for_it = is_set_apart or (len(text.split()) == 1 and not _is_known(talk, text))
    if not is_for_it or not (given.is_usable or given.resolution.is_attempt):
        return None
    talk.is_private = True
    if talk.setting.in_form:  # In the form, an understood answer is saved as a draft, and a secret must never be.
        return Give(topic.question, failure(topic.question, "no_match", say=_(speech.WITHHELD)))
    return given


def _may_hold_one(talk: Talk, text: str) -> bool:
    topics, numbered = talk.topics, talk.setting.numbered
    names = _NAMES.union(*(_names_of(talk, topic) for topic in topics.secrets))
    numbers = "|".join(str(at) for at, question in enumerate(numbered, 1) if topics[question].has_secret)
    if content(text) & names or (numbers and re.search(rf"(?i)(?<![^\s,;#q])(?:{numbers})(?:[:=)]|\.\s| - )", text)):
        return True
    is_own_format = talk.focus and talk.focus.format and talk.resolve(talk.focus, text).exact
    return not is_own_format and any(
        _CREDENTIAL.match(piece[:200]) and not _HARMLESS.fullmatch(piece) and not _is_known(talk, piece)
        for piece in text.split()
    )


def _names_of(talk: Talk, topic: Topic) -> set[str]:
    fields = topic.question.kind.secret_fields(topic.question)
    return topic.wording - talk.topics.background | content(" ".join(fields))


def _blanked(talk: Talk, text: str) -> str:
    """With a mask for each stretch between spaces that is not made of the session's words or everyday ones."""
    return re.sub(
        r"\S+", lambda found: found[0] if _is_known(talk, found[0]) else MASK + "?" * found[0].endswith("?"), text
    )


def _is_known(talk: Talk, piece: str) -> bool:
    if re.fullmatch(r"(?i)q?\d{1,2}[a-z]?[,:.)]?", piece):
        return True
    unknown = content(piece, ignoring=secret_cues.REPLIES) - _COMMON - talk.topics.vocabulary
    is_one_word = re.fullmatch(r"""["“(]?[^\W_]+(?:['’-][^\W_]+)?["”)]?[,.:;!?]{0,3}|[-–—&/>?]""", piece)
    return not unknown and bool(is_one_word or normalise(piece) in talk.topics.labels)


def _is_plain(talk: Talk, act: Act, has_only_known_words: bool) -> bool:
    """Whether the act accounts for its words as something other than a secret."""
    if not isinstance(act, Give):
        return has_only_known_words or not isinstance(act, Unused | Unplaced)
    if talk.topics[act.question].has_secret:
        return has_only_known_words and (act.answer is None or act.answer.skipped)
    return has_only_known_words or not act.is_unrelated


def _wordless(talk: Talk, act: Act) -> Act:
    if isinstance(act, Unused | Unplaced):
        return Unused(MASK)
    if isinstance(act, SideRequest) and MASK in act.text:
        return Unused(MASK)
    if not isinstance(act, Give):
        return act
    answer, question = act.answer, act.question
    has_words = answer is None or not answer.picks or any(pick.details for pick in answer.picks)
    return Give(question, failure(question, "no_match")) if has_words else act
