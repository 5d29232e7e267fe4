"""What a language model read. The core only notes its doubts, and the turn is played again with the results."""

from ...language import Span
from ...questions import Question
from ...resolution import Resolution, failure
from ..acts import Give
from ..moves import Doubt
from ..talk import Talk
from .attempts import unsure

_YES_OR_NO = Question.parse(
    {
        "id": "_confirmation",
        "question": "Is that right?",
        "question_type": "choice",
        "choices": [{"id": "yes", "label": "Yes"}, {"id": "no", "label": "No"}],
    }
)
_LONGEST_SIDE = 5
_QUESTIONS_AHEAD = 2


def read_by_model(talk: Talk, failed: Give, text: str) -> list[Give]:
    """A message in several clauses may also answer the next questions. Those readings are only proposed."""
    reading = _consult(talk, failed.question, text, failed.resolution)
    given = [Give(failed.question, reading)] if reading and reading.reason != "no_match" else []
    if (failed.is_unrelated or talk.expects_free_text) and len(Span.of(text).clauses()) > 1:
        ahead = [question for question in talk.open if question != failed.question and question.choices]
        for question in ahead[:_QUESTIONS_AHEAD]:
            reading = _consult(talk, question, text, failure(question, "no_match"))
            given += [unsure(Give(question, reading))] if reading and (reading.answer or reading.pending) else []
    return [failed, *given] if given and given[0].question != failed.question else given


def side_by_model(talk: Talk, text: str) -> bool | None:
    """A yes or no in another language."""
    if len(text.split()) > _LONGEST_SIDE:
        return None
    reading = _consult(talk, _YES_OR_NO, text, failure(_YES_OR_NO, "no_match"))
    return reading.answer.picks[0].id == "yes" if reading and reading.answer else None


def _consult(talk: Talk, question: Question, text: str, by_rules: Resolution) -> Resolution | None:
    if talk.topics.secrets:  # Unread words may be a secret, which no model may see.
        return None
    talk.doubts.append(Doubt(question, text, by_rules))
    return talk.setting.by_model.get((question.id, text))
