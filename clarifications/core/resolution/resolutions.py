"""What resolving gives, and the checks that every answer passes: the validator, then `high_stakes`."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from .. import limits
from ..answers import Answer, Selection
from ..questions import Question
from ..validation import check_answer, choose, tidy
from . import reask

Reason = Literal[
    "no_match",
    "ambiguous",
    "negated",
    "counter_question",
    "dont_know",
    "details_required",
    "needs_confirmation",
    "model_unavailable",
]


class Resolution(BaseModel):
    model_config = ConfigDict(frozen=True)

    status: Literal["recovered", "failed"]
    answer: Answer | None = None
    method: str | None = Field(default=None, description="The strategy that decided.")
    reason: Reason | None = None
    candidates: list[str] = Field(default_factory=list, description="Choice IDs, or the readings of a date or number.")
    reask: str | None = Field(default=None, description="The sentence to say next.")
    log: list[str] = Field(default_factory=list)
    pending: Answer | None = Field(default=None, description="The answer so far, if it lacks details or confirmation.")
    proposal: Answer | None = Field(default=None, description="With `needs_confirmation`, what awaits a yes.")
    unused: list[str] = Field(default_factory=list, description="Parts of the reply that are not in the answer.")
    exact: bool = Field(default=False, description="The reply spelt the answer out; nothing was inferred.")
    # For the dialogue only: whether a failed reply was meant for this question, and the part of a value given so far.
    is_attempt: SkipJsonSchema[bool] = Field(default=False, exclude=True)
    so_far: SkipJsonSchema[str | None] = Field(default=None, exclude=True)

    def to_json(self, question: Question | None = None) -> dict[str, Any]:
        """With the question, the answers are as the API delivers them."""
        answers = {"answer": self.answer, "pending": self.pending, "proposal": self.proposal}
        return self.model_dump() | {
            name: answer and (question.kind.delivered(question, answer) if question else answer.to_json())
            for name, answer in answers.items()
        }


def failure(
    question: Question,
    reason: Reason,
    *,
    candidates: Sequence[str] = (),
    method: str | None = None,
    log: Sequence[str] = (),
    say: str | None = None,
) -> Resolution:
    """A failure, with `say` or the usual sentence to ask next."""
    return Resolution(
        status="failed",
        reason=reason,
        method=method,
        candidates=list(candidates),
        reask=say or reask.ask_again(question, reason, candidates),
        log=[*log, f"Failed: {reason}."],
    )


def from_picks(
    question: Question,
    picks: Sequence[Selection],
    *,
    method: str,
    exact: bool = False,
    log: Sequence[str] = (),
    sure: bool = True,
) -> Resolution:
    """Judge the choices that a strategy or a model proposes."""
    unique = list({pick.id: pick for pick in picks}.values())
    if not unique or any(pick.id not in question.choices_by_id for pick in unique):
        return failure(question, "no_match", method=method, log=[*log, "What was proposed is not on offer."])
    if "selection" in question.kind.answer_fields and len(unique) > 1:
        log = [*log, "Only one choice can be picked."]
        return failure(question, "ambiguous", candidates=[pick.id for pick in unique], method=method, log=log)
    return from_answer(question, choose(question, unique), method=method, exact=exact, log=log, sure=sure)


def propose(question: Question, answer: Answer, *, method: str, log: Sequence[str] = ()) -> Resolution:
    """A valid answer, held until the respondent says yes."""
    return from_answer(question, answer, method=method, exact=False, log=log, sure=False)


def from_answer(
    question: Question, answer: Answer, *, method: str, exact: bool, log: Sequence[str], sure: bool = True
) -> Resolution:
    faults = check_answer(question, answer)
    log = [*log, *(f"The validator refused it: {fault.detail}" for fault in faults[: limits.QUESTIONS])]
    ids = [pick.id for pick in answer.picks]
    if refusals := [fault for fault in faults if fault.code != "details_required"]:
        code = refusals[0].code
        reason: Reason = "ambiguous" if code in {"too_many_selections", "exclusive_choice"} else "no_match"
        refused = failure(
            question, reason, candidates=ids, method=method, log=log, say=reask.correct(question, refusals)
        )
        return refused.model_copy(update={"is_attempt": code == "out_of_range" or question.kind.reads_whole(question)})
    if question.kind.grants(answer) and not (exact and sure):
        return failure(question, "no_match", method=method, log=[*log, "An approval is never inferred."])
    answer = tidy(question, answer)
    # An unsure pick fails here, since asking for its details would skip asking whether the pick is right.
    if faults and not sure:
        return failure(question, "no_match", candidates=ids, method=method, log=log)
    if faults:
        lacking = [
            pick.id for pick in answer.picks if question.choices_by_id[pick.id].needs_details and not pick.details
        ]
        say = reask.ask_for_details(question.choices_by_id[lacking[0]])
        held = failure(question, "details_required", candidates=lacking, method=method, log=log, say=say)
    elif not sure or (question.high_stakes and not exact):
        log = [*log, "The stakes are high and the reply was not exact."] if sure else log
        say = reask.ask_to_confirm(question, answer, sure=sure)
        held = failure(question, "needs_confirmation", candidates=ids, method=method, log=log, say=say)
    else:
        return Resolution(status="recovered", answer=answer, method=method, exact=exact, log=[*log, "Recovered."])
    return held.model_copy(update={"pending": answer, "proposal": None if faults else answer, "exact": exact})
