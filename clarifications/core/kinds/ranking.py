"""Putting choices in order, best first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..answers import Answer, Selection
from ..locales import _
from .choice import CountedChoices, describe_pick

if TYPE_CHECKING:
    from ..questions import Question


class Ranking(CountedChoices):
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
        most = question.max_selections
        return (
            _("Put your top {most} in order, best first.", most=most) if most else _("Put these in order, best first.")
        )

    def readers(self, question: Question) -> tuple[str, ...]:
        return "skip", "order", "question"

    def put(self, question: Question) -> str:
        return self.instruction(question)

    def request(self, question: Question) -> str:
        return (
            _("Please put your top {most} in order, best first", most=most)
            if (most := question.max_selections)
            else _("Please put these in order, best first")
        )

    def describe(self, question: Question, answer: Answer) -> str:
        return "; ".join(f"{place}. {describe_pick(question, pick)}" for place, pick in enumerate(answer.picks, 1))

    def tallied(self, question: Question, answer: Answer) -> list[str]:
        return [pick.id for pick in answer.picks[:1]]
