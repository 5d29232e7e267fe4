"""A model's reading of a reply that the rules could not settle. It passes the same validator as any other."""

from typing import Literal

from pydantic import Field

from ..answers import Selection
from ..questions import Question
from ..resolution import Resolution, failure, from_picks
from ..resolution.reask import ask_to_confirm
from ..strict import StrictModel
from .outputs import FilledWords, Words, question_for_model

METHOD = "model"


class ProposedPick(StrictModel):
    id: FilledWords
    details: Words | None = None


class ProposedAnswer(StrictModel):
    """What a reply means, and which choices it picks."""

    meaning: Literal["answer", "ambiguous", "negated", "counter_question", "dont_know", "no_match"]
    picks: list[ProposedPick] = Field(max_length=50)

    def resolution(self, question: Question, reply: str, by_rules: Resolution) -> Resolution:
        log = [*by_rules.log, f"The model read the reply as: {self.meaning}."]
        offered = [pick.id for pick in self.picks if pick.id in question.choices_by_id]
        if self.meaning != "answer" or len(offered) < len(self.picks):
            reason = "no_match" if self.meaning == "answer" else self.meaning
            return failure(
                question, reason, candidates=offered if reason == "ambiguous" else (), method=METHOD, log=log
            )
        picks = [Selection(id=pick.id, details=_if_said(pick.details, reply)) for pick in self.picks]
        resolution = from_picks(question, picks, method=METHOD, log=log)
        if resolution.answer is None or by_rules.reason != "ambiguous":
            return resolution
        # Where the words fit several choices, a model's pick is a guess, so it is put to the respondent.
        say = ask_to_confirm(question, resolution.answer)
        held = failure(question, "needs_confirmation", candidates=offered, method=METHOD, log=log, say=say)
        return held.model_copy(update={"pending": resolution.answer})


def model_may_help(question: Question, reply: str, by_rules: Resolution) -> bool:
    """A date that reads two ways, or a plain "I don't know", is no clearer to a model."""
    return bool(question.choices and reply.strip()) and by_rules.reason in {"no_match", "ambiguous"}


def unavailable(question: Question, by_rules: Resolution, why: str) -> Resolution:
    return failure(
        question, "model_unavailable", candidates=by_rules.candidates, log=[*by_rules.log, why], say=by_rules.reask
    )


def values(question: Question, reply: str) -> dict[str, object]:
    return {"question": question_for_model(question), "reply": reply}


def _if_said(details: str | None, reply: str) -> str | None:
    """Details are the respondent's own words. Any that the model made up are dropped, and so asked for."""
    return details if details and details.casefold() in reply.casefold() else None
