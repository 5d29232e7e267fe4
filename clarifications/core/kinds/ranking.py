"""Putting choices in order, best first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..answers import Answer, Selection
from .choice import Counted, describe_pick

if TYPE_CHECKING:
    from ..questions import Question


class Ranking(Counted):
    name = "ranking"
    label = "Ranking"

    def fewest(self, question: Question) -> int:
        """Every place is filled, unless the question asks for fewer. Other need not be ranked."""
        if question.min_selections is not None:
            return question.min_selections
        rankable = sum(not (choice.exclusive or choice.is_other) for choice in question.choices)
        return min(rankable, question.max_selections or rankable)

    def in_order(self, question: Question, picks: list[Selection]) -> list[Selection]:
        return picks

    def instruction(self, question: Question) -> str:
        which = f"your top {question.max_selections}" if question.max_selections else "these"
        return f"Put {which} in order, best first."

    def readers(self, question: Question) -> tuple[str, ...]:
        return "skip", "order", "question"

    def put(self, question: Question) -> str:
        return self.instruction(question)

    def request(self, question: Question) -> str:
        return f"Please {self.instruction(question).lower().removesuffix('.')}"

    def describe(self, question: Question, answer: Answer) -> str:
        return "; ".join(f"{place}. {describe_pick(question, pick)}" for place, pick in enumerate(answer.picks, 1))

    def tallied(self, question: Question, answer: Answer) -> list[str]:
        return [pick.id for pick in answer.picks[:1]]
