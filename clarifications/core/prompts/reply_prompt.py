"""A model's reading of a reply that the rules could not settle. It passes the same validator as any other."""

from datetime import date
from typing import Literal

from pydantic import ConfigDict, Field

from ..answers import Answer, Selection
from ..language import normalise
from ..language.words import leftovers
from ..questions import Question
from ..resolution import Reason, Resolution, failure, from_answer, from_picks
from ..strict import StrictModel
from .outputs import FilledWords, Words

METHOD = "model"
# The methods that guess at an answer, where the others read one that was stated.
_GUESSES = {None, "other", "near_word", "description", "leaning"}
_WARNINGS = (leftovers.OPERATORS, leftovers.CONDITION, leftovers.POSTPONEMENT)


class ProposedPick(StrictModel):
    id: FilledWords
    details: Words | None = None


class ProposedAnswer(StrictModel):
    """What a reply means, and the choices or the value that it gives."""

    # A small model leaves out whatever the schema lets it.
    model_config = ConfigDict(json_schema_extra={"required": ["meaning", "picks", "value"]})

    meaning: Literal["answer", "ambiguous", "negated", "counter_question", "dont_know", "no_match"]
    picks: list[ProposedPick] = Field(max_length=50)
    value: Words | None = None

    def resolution(self, question: Question, reply: str, by_rules: Resolution) -> Resolution:
        log = [*by_rules.log, f"The model read the reply as: {self.meaning}."]
        offered = [pick.id for pick in self.picks if pick.id in question.choices_by_id]
        value = self.value if question.format else _if_said(self.value, reply)
        if self.meaning != "answer" or (len(offered) < len(self.picks) if question.choices else not value):
            reason: Reason = "no_match" if self.meaning == "answer" else self.meaning
            return failure(
                question, reason, candidates=offered if reason == "ambiguous" else (), method=METHOD, log=log
            )
        sure = _may_commit(question, reply, by_rules, offered)
        if not question.choices:
            answer = Answer(question_id=question.id, text=value)
            return from_answer(question, answer, method=METHOD, exact=False, log=log, sure=sure)
        picks = [Selection(id=pick.id, details=_if_said(pick.details, reply)) for pick in self.picks]
        return from_picks(question, picks, method=METHOD, log=log, sure=sure)


def model_may_help(question: Question, reply: str, by_rules: Resolution) -> bool:
    """Whether to ask a model. It cannot settle an ambiguous date, "I don't know" or a `high_stakes` confirmation."""
    if question.kind.reads_whole(question) or by_rules.is_attempt or not reply.strip():
        return False
    if by_rules.reason == "needs_confirmation":
        return not question.high_stakes or by_rules.method in _GUESSES or bool(by_rules.unused)
    return by_rules.reason == "no_match" or (by_rules.reason == "ambiguous" and bool(question.choices))


def unavailable(question: Question, by_rules: Resolution, why: str) -> Resolution:
    """The resolution when the model cannot be reached: the rules' own proposal if there is one, else a failure."""
    log = [*by_rules.log, why]
    if by_rules.proposal:
        return by_rules.model_copy(update={"log": log})
    return failure(question, "model_unavailable", candidates=by_rules.candidates, log=log, say=by_rules.reask)


def values(question: Question, reply: str, today: date | None = None) -> dict[str, object]:
    shown = question.kind.for_model(question)
    if today and question.format == "date":
        shown["today"] = f"{today:%A} {today}"
    return {"question": shown, "reply": reply}


def _may_commit(question: Question, reply: str, by_rules: Resolution, ids: list[str]) -> bool:
    """A model settles what the rules could not read. Where they saw cause for doubt, it only proposes."""
    is_warned = any(warning.search(normalise(reply)) for warning in _WARNINGS)
    if not question.choices:  # Working with figures, or spelling an address, is where a model slips.
        is_in_words = question.format in {"integer", "number"} and not any(map(str.isdigit, reply))
        return is_in_words and not by_rules.proposal and not is_warned
    if by_rules.method in _GUESSES:
        return True
    return by_rules.proposal is not None and not is_warned and {pick.id for pick in by_rules.proposal.picks} == set(ids)


def _if_said(words: str | None, reply: str) -> str | None:
    """Details and free text are the respondent's own words. Any that the model made up are dropped."""
    return words if words and words.casefold() in reply.casefold() else None
