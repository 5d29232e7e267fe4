"""The reply to a text question."""

from ...answers import Answer
from ...language.words import replies as english
from ..intents import is_counter_question, is_dont_know
from ..reading import Answered, Reading, Refused, Verdict
from ..spellings import read_format


def read_written(reading: Reading) -> Verdict | None:
    question, text = reading.question, reading.text.strip()
    if question.question_type != "text":
        return None
    readings = read_format(question.format, text, reading.today) if question.format else []
    if readings != [text]:
        if text[0] + text[-1] in {'""', "“”"} and len(text) > 2 and is_counter_question(text) and not question.format:
            return Answered(Answer(question_id=question.id, text=text[1:-1]), "It is in quotes.", exact=True)
        if is_counter_question(text) and not (readings and english.PROPOSAL.search(reading.clauses[0].said)):
            return Refused("counter_question", "The reply asks something back.")
        if is_dont_know(text):
            return Refused("dont_know", "The reply says that the respondent does not know.")
    if not question.format:
        return Answered(Answer(question_id=question.id, text=text), "Any text will do.", exact=True)
    if len(readings) != 1:
        why = f"It has {len(readings)} readings in the format {question.format}."
        return Refused("ambiguous" if readings else "no_match", why, readings)
    answer = Answer(question_id=question.id, text=readings[0])
    return Answered(answer, f"It reads as {readings[0]}.", exact=readings == [text])
