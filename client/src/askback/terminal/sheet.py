"""The answers so far. Nothing here reaches the agent until it is sent from the review screen."""

import re
from collections.abc import Iterable
from string import ascii_lowercase

from ..models import Answer, Choice, Question, Selection, Session

_PAIR = r"([0-9]{1,3})[ .:)]?([a-z]+)"
_SHORTHAND = re.compile(rf"(?:{_PAIR}(?:[\s,;.]+|(?=[0-9])|$))+")


class Sheet:
    def __init__(self, session: Session) -> None:
        self.numbered = session.current_questions
        self._questions = [*(found.question for found in session.detected), *self.numbered]
        self._committed = {question.id: answer for question, answer in session.answered}
        shown = {question.id for question in self._questions}
        self._earlier_rounds = {key: answer for key, answer in self._committed.items() if key not in shown}
        self.drafts: dict[str, Answer] = {}

    def get(self, question: Question) -> Answer | None:
        return self.drafts.get(question.id) or self._committed.get(question.id)

    def fill(self, answers: Iterable[Answer]) -> None:
        self.drafts |= {answer.question_id: answer for answer in answers}

    def number(self, question: Question) -> int | None:
        return self.numbered.index(question) + 1 if question in self.numbered else None

    @property
    def asked(self) -> list[Question]:
        """The questions whose `depends_on` is met, by answers to questions that are themselves asked."""
        asked: list[Question] = []
        answers = dict(self._earlier_rounds)
        for question in self._questions:
            if question.applies(answers):
                asked.append(question)
                answers |= {question.id: answer} if (answer := self.get(question)) else {}
        return asked

    def first_unfinished(self) -> Question | None:
        unfinished = (
            question
            for question in self.asked
            if (answer := self.get(question)) is None or lacking_details(question, answer)
        )
        return next(unfinished, None)

    def before(self, question: Question | None) -> Question:
        """The question before this one, or the last one if given None. The first question returns itself."""
        asked = self.asked
        return asked[max(asked.index(question) - 1, 0)] if question else asked[-1]

    def to_send(self) -> list[Answer]:
        return [self.drafts[question.id] for question in self.asked if question.id in self.drafts]

    def picked(self, question: Question, choices: Iterable[Choice]) -> Answer:
        """These choices as an answer, with any details or edit that were given for them before."""
        earlier = self.get(question)
        details = {pick.id: pick.details for pick in earlier.picks} if earlier else {}
        answer = question.answer_with([Selection(id=choice.id, details=details.get(choice.id)) for choice in choices])
        if earlier and earlier.value == answer.value == "edit":
            answer.arguments = earlier.arguments
        return answer

    def read_keys(self, text: str, current: Question | None) -> list[Answer] | None:
        """Answers typed as the screen names them: a label, "b", "a, c" or "1a 2bc". None for any other text.

        Raises `ValueError` for keys that are not on offer.
        """
        text = text.casefold()
        if current:
            if len(labelled := [choice for choice in current.choices if choice.label.casefold() == text]) == 1:
                return [self.picked(current, labelled)]
            if re.fullmatch(r"[a-z]([\s,]+[a-z])*", text):
                return [self._lettered(current, text)]
        if not _SHORTHAND.fullmatch(text):
            return None
        letters: dict[int, str] = {}
        for number, more in re.findall(_PAIR, text):
            letters[int(number)] = letters.get(int(number), "") + more
        if unknown := [number for number in letters if not 1 <= number <= len(self.numbered)]:
            raise ValueError(f"There is no question {unknown[0]}.")
        return [self._lettered(self.numbered[number - 1], typed) for number, typed in letters.items()]

    def _lettered(self, question: Question, typed: str) -> Answer:
        offered = dict(zip(ascii_lowercase, question.choices, strict=False))
        wanted = dict.fromkeys(key for key in typed if key in ascii_lowercase)
        if unknown := sorted(wanted.keys() - offered.keys()):
            raise ValueError(f"Question {self.number(question)} has no option {unknown[0]}.")
        choices = [offered[letter] for letter in (wanted if question.is_ranked else sorted(wanted))]
        if problem := count_problem(question, choices):
            raise ValueError(f"Question {self.number(question)}: {problem}")
        return self.picked(question, choices)


def letter(position: int) -> str:
    return ascii_lowercase[position : position + 1]


def lacking_details(question: Question, answer: Answer) -> bool:
    if question.action:
        return answer.value == "edit" and answer.arguments is None
    return any(question.choice(pick.id).needs_details and not pick.details for pick in answer.picks)


def count_problem(question: Question, choices: list[Choice]) -> str | None:
    """Said early, as a courtesy. The server's validator has the last word."""
    most = 1 if question.takes_one else question.max_selections
    if alone := next((choice for choice in choices if choice.exclusive), None):
        return f'"{alone.label}" cannot go with another choice.' if len(choices) > 1 else None
    fewest = question.min_selections or 0
    if question.is_ranked and question.min_selections is None:
        rankable = sum(not (choice.exclusive or choice.is_other) for choice in question.choices)
        fewest = min(rankable, most or rankable)
    if len(choices) < fewest:
        return f"Pick at least {fewest}."
    return f"Pick at most {most}." if most and len(choices) > most else None
