"""Picking one choice, or several."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from .. import limits
from ..answers import Answer, Selection
from ..faults import Fault, quoted
from ..locales import _
from ..strict import Path
from .kind import Kind, named

if TYPE_CHECKING:
    from ..questions import Question


class ChoiceKind(Kind):
    """What the kinds with choices share."""

    def contradictions(self, question: Question) -> Iterator[tuple[Path, str]]:
        if not question.choices:
            yield ("choices",), f"a {self.name} question needs at least one choice"

    def faults(self, question: Question, answer: Answer, at: str) -> Iterator[Fault]:
        seen: set[str] = set()
        for index, pick in enumerate(answer.picks):
            here = f"{at}/selection" if answer.selection else f"{at}/selections/{index}"
            choice = question.choices_by_id.get(pick.id)
            if choice is None:
                offered = ", ".join(named(choice) for choice in question.choices[:10])
                more = ", and more" if len(question.choices) > 10 else ""
                detail = f"{named(question)} has no choice with the ID {quoted(pick.id)}. It offers {offered}{more}."
                yield Fault("unknown_choice", f"{here}/id", detail)
            elif pick.id in seen:
                yield Fault("duplicate", f"{here}/id", f"{named(choice)} is selected more than once.")
            elif choice.needs_details and not (pick.details or "").strip():
                detail = f"{named(choice)} in {named(question)} needs details: {choice.details_question}"
                yield Fault("details_required", f"{here}/details", detail)
            seen.add(pick.id)

    def tidy(self, question: Question, answer: Answer) -> Answer:
        picks = [pick if (pick.details or "").strip() else Selection(id=pick.id) for pick in answer.picks]
        tidied = {"selection": picks[0]} if answer.selection else {"selections": self.in_order(question, picks)}
        return answer.model_copy(update=tidied)

    def in_order(self, question: Question, picks: list[Selection]) -> list[Selection]:
        by_id = {pick.id: pick for pick in picks}
        return [by_id[choice.id] for choice in question.choices if choice.id in by_id]

    def describe(self, question: Question, answer: Answer) -> str:
        return "; ".join(describe_pick(question, pick) for pick in answer.picks)


class ProseChoiceKind(ChoiceKind):
    """Choices that a reply may name anywhere in its prose."""

    def readers(self, question: Question) -> tuple[str, ...]:
        return (
            *("exact", "markup", "trimmed", "skip", "stock_phrase", "doubt", "all", "list", "mention", "yes_no"),
            *("implied", "other", "near_word", "question", "description", "leaning", "leftovers"),
        )

    def reads_whole(self, question: Question) -> bool:
        return False

    def put(self, question: Question) -> str:
        return ""

    def request(self, question: Question) -> str:
        return _("Please pick any that apply") if self.takes_several else _("Please pick one")


class SingleChoice(ProseChoiceKind):
    name = "choice"
    label = "One choice"
    question_fields = ("choices",)
    answer_fields = ("selection",)
    example = '{"id": "..."}'


class CountedChoices(ChoiceKind):
    """Several choices, between a fewest and a most."""

    question_fields = ("choices", "min_selections", "max_selections")
    answer_fields = ("selections",)
    example = '[{"id": "..."}]'

    def contradictions(self, question: Question) -> Iterator[tuple[Path, str]]:
        yield from super().contradictions(question)
        combinable = max(1, sum(not choice.exclusive for choice in question.choices))
        most = min(combinable, question.max_selections or combinable)
        if question.choices and (question.min_selections or 0) > most:
            why = f'"min_selections" is {question.min_selections}, but at most {most} can be picked'
            yield ("min_selections",), why

    def faults(self, question: Question, answer: Answer, at: str) -> Iterator[Fault]:
        yield from super().faults(question, answer, at)
        picked, at = {pick.id for pick in answer.picks}, f"{at}/selections"
        exclusive = next((choice for choice in question.choices if choice.exclusive and choice.id in picked), None)
        if exclusive:
            # "None of these" is a whole answer, whatever the minimum.
            if len(picked) > 1:
                yield Fault("exclusive_choice", at, f"{named(exclusive)} cannot be combined with another choice.")
        elif len(picked) < (fewest := self.fewest(question)):
            yield Fault("too_few_selections", at, f"{named(question)} needs at least {fewest} choices.")
        elif len(picked) > (question.max_selections or limits.CHOICES):
            yield Fault("too_many_selections", at, f"{named(question)} allows at most {question.max_selections}.")


class MultiChoice(CountedChoices, ProseChoiceKind):
    name = "multi_choice"
    label = "Several choices"
    takes_several = True


def describe_pick(question: Question, pick: Selection) -> str:
    label = question.choices_by_id[pick.id].label
    return f"{label}: {pick.details}" if pick.details else label
