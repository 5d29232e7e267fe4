"""The parts of a message that are not answers: counter-questions, side requests and wishes to go back."""

from ...answers import skip
from ...language import Span, content
from ...language.words import messages as english
from ...questions import Question
from ...resolution import from_answer, is_counter_question, normalise
from ..acts import Act, Ask, Give, Reopen, SideRequest
from ..explanations import glossary_notes
from ..talk import Talk

_MOST_CLAUSES = 12


def is_question(text: str) -> bool:
    said = normalise(text)
    if not said:
        return "?" in text
    is_worded_as_one = text.rstrip().endswith("?") and english.QUESTION_OPENING.match(said)
    return bool(is_worded_as_one or english.PUZZLED.fullmatch(said)) or is_counter_question(text)


def split_off_aside(sentence: Span) -> tuple[Span, Span]:
    """The statement and the aside in "Mutual, but what duration is typical?". Either may be empty."""
    clauses = sentence.split(lambda at: sentence.breaks_at(at) or sentence.word(at).text == "and")[:_MOST_CLAUSES]
    # "Yes, and what is typical?" answers and asks. "Yes, but what is it?" only asks.
    if len(clauses) > 1 and english.PLAIN_SIDE.fullmatch(clauses[0].said) and clauses[1].words[0].text != "but":
        clauses = clauses[1:]
    for clause in clauses:
        head, tail = sentence.part(end=clause.start), sentence.part(clause.start)
        if english.SIDE_REQUEST.match(tail.said) or (
            english.QUESTION_OPENING.match(tail.said) and is_question(tail.typed)
        ):
            # "If it is mutual, who signs?" and "Mutual, what does that mean?" do not choose mutual.
            is_one = english.SCENE_SETTING.match(head.said) or english.POINTS_BACK.search(tail.said)
            return (head.part(end=head.start), sentence) if is_one else (head, tail)
    nothing = sentence.part(sentence.end)
    return (nothing, sentence) if is_question(sentence.typed) else (sentence, nothing)


def read_aside(talk: Talk, text: str) -> Ask | SideRequest:
    said = normalise(text)
    is_errand = english.SIDE_REQUEST.match(said) or (
        not talk.expects_free_text and english.INSTRUCTION.match(said) and " can " in f" {said.replace('could', 'can')}"
    )
    return SideRequest(text) if is_errand else Ask(text, subject_of(talk, text))


def read_command(talk: Talk, said: str) -> Act | None:
    """ "Go back", "I want to change the start date", "skip question 4"."""
    objects = talk.expects_free_text and english.THAT_IS_WRONG.fullmatch(said)
    if (objects or english.GO_BACK.fullmatch(said)) and talk.last_answered:
        return Reopen(talk.last_answered)
    if found := english.REVISIT.fullmatch(said):
        question = talk.topics.called(found["wish"] or found["complaint"])
        if question and question.id in talk.answers and not talk.topics[question].choices_in(said):
            return Reopen(question)
    if (found := english.SKIP.fullmatch(said)) and (question := talk.topics.called(found["topic"])):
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
    if any(not content(note.subject) <= own for note in glossary_notes(talk, text)):
        return talk.focus
    return talk.focus if talk.is_ruled_out(question) else question


def is_about_the_form(talk: Talk, ask: Ask) -> bool:
    """Unlike "Why does it crash?" in the middle of a bug report."""
    said = normalise(ask.text)
    is_addressed = english.ADDRESSES_ASKER.search(said) or english.ADVICE.intersection(said.split())
    return bool(is_addressed or ask.question != talk.focus or glossary_notes(talk, ask.text))
