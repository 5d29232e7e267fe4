"""The parts of a message that are not answers: counter-questions, side requests and wishes to go back."""

from ...answers import skip
from ...questions import Question
from ...resolution import from_answer, is_counter_question, normalise
from .. import words
from ..acts import Act, Ask, Give, Reopen, SideRequest
from ..explaining import glossary_notes
from ..talk import Talk
from .spans import Span, phrases
from .values import expects_free_text

_MOST_PHRASES = 12


def is_question(text: str) -> bool:
    said = normalise(text)
    if not said:
        return "?" in text
    is_worded_as_one = text.rstrip().endswith("?") and words.QUESTION_OPENING.match(said)
    return bool(is_worded_as_one or words.PUZZLED.fullmatch(said)) or is_counter_question(text)


def split_off_aside(text: str, sentence: Span) -> tuple[Span | None, Span | None]:
    """The statement and the aside in "Mutual, but what duration is typical?". Either may be missing."""
    whole = sentence.of(text)
    parts = phrases(text, sentence)[:_MOST_PHRASES]
    # "Yes, and what is typical?" answers and asks. "Yes, but what is it?" only asks.
    opens_with_answer = (
        len(parts) > 1
        and words.PLAIN_VERDICT.fullmatch(normalise(parts[0].of(text)))
        and not normalise(parts[1].of(text)).startswith("but")
    )
    for index, part in enumerate(parts):
        tail = Span(part.start, sentence.end)
        said = normalise(tail.of(text))
        opens_aside = words.SIDE_REQUEST.match(said) or (
            words.QUESTION_OPENING.match(said) and is_question(tail.of(text))
        )
        if not opens_aside or (index == 0 and opens_with_answer):
            continue
        if index == 0:
            return None, sentence
        head = Span(sentence.start, parts[index - 1].end)
        # "If it is mutual, who signs?" and "Mutual, what does that mean?" do not choose mutual.
        if words.SCENE_SETTING.match(normalise(head.of(text))) or words.POINTS_BACK.search(said):
            return None, sentence
        return head, tail
    return (None, sentence) if is_question(whole) else (sentence, None)


def read_aside(talk: Talk, text: str) -> Ask | SideRequest:
    said = normalise(text)
    is_errand = words.SIDE_REQUEST.match(said) or (
        not expects_free_text(talk) and words.INSTRUCTION.match(said) and " can " in f" {said.replace('could', 'can')}"
    )
    return SideRequest(text) if is_errand else Ask(text, subject_of(talk, text))


def read_command(talk: Talk, text: str) -> Act | None:
    """ "Go back", "I want to change the start date", "skip question 4"."""
    said = normalise(text)
    objects = expects_free_text(talk) and words.THAT_IS_WRONG.fullmatch(said)
    if (objects or words.GO_BACK.fullmatch(said)) and talk.last_answered:
        return Reopen(talk.last_answered)
    if found := words.REVISIT.fullmatch(said):
        question = talk.topics.called(found["wish"] or found["complaint"])
        if question and question.id in talk.answers and not _names_a_choice(talk, question, said):
            return Reopen(question)
    if (found := words.SKIP.fullmatch(said)) and (question := talk.topics.called(found["topic"])):
        return Give(question, from_answer(question, skip(question.id), method="skip", exact=True, log=[]))
    return None


def subject_of(talk: Talk, text: str) -> Question | None:
    """The question that a counter-question belongs above."""
    if talk.aimed_at:
        return talk.aimed_at
    question = talk.topics.raised_by(text, talk.focus)
    if question is None or question == talk.focus or talk.topics.numbered(text):
        return question
    # A glossary term that merely shares a word with another question does not change the subject.
    own = talk.topics[question].title | talk.topics[question].vocabulary
    if any(not words.content(note.subject) <= own for note in glossary_notes(talk, text)):
        return talk.focus
    return talk.focus if talk.is_ruled_out(question) else question


def is_about_the_form(talk: Talk, ask: Ask) -> bool:
    """Unlike "Why does it crash?" in the middle of a bug report."""
    said = normalise(ask.text)
    is_addressed = words.ADDRESSES_ASKER.search(said) or words.ADVICE.intersection(said.split())
    return bool(is_addressed or ask.question != talk.focus or glossary_notes(talk, ask.text))


def _names_a_choice(talk: Talk, question: Question, text: str) -> bool:
    return bool(talk.topics[question].choices_in(text))
