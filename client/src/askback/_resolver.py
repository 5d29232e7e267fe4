"""The re-ask loop around the server's resolver.

The resolver keeps no state, so this remembers what was last asked: "yes" to "Do you mean No?" is not a vote for Yes.
"""

from collections.abc import Awaitable, Callable, Mapping
from itertools import count
from typing import Any

from ._http import Connection
from .models import Answer, Choice, Question, Resolution

Retry = Callable[[str], str | Awaitable[str]]

_YES_OR_NO = [Choice(id="yes", label="Yes"), Choice(id="no", label="No")]


class Resolver:
    def __init__(self, connection: Connection, question: Question | Mapping[str, Any], strategy: str) -> None:
        self._connection = connection
        self._question = question
        self._strategy = strategy

    async def run(self, reply: str, retry: Retry | None, max_retries: int) -> Resolution:
        resolution = await self._read(self._question, reply)
        log, attempts = list(resolution.log), 1
        while retry and resolution.reask and resolution.status == "failed" and attempts <= max_retries:
            log.append(f"Asked again: {resolution.reask}")
            resolution = await self._read_next(resolution, await self._connection.settle(retry(resolution.reask)))
            log += resolution.log
            attempts += 1
        return resolution.model_copy(update={"log": log, "attempts": attempts})

    async def _read(self, question: Question | Mapping[str, Any], reply: str) -> Resolution:
        body = {"question": question, "reply": reply, "strategy": self._strategy}
        return await self._connection.call(Resolution, "/resolve", body)

    async def _read_next(self, previous: Resolution, reply: str) -> Resolution:
        if previous.pending is None:
            return await self._read(self._question, reply)
        if previous.reason == "details_required":
            return await self._read_details(previous, previous.pending, reply)
        return await self._read_confirmation(previous, previous.pending, reply)

    async def _read_confirmation(self, previous: Resolution, pending: Answer, reply: str) -> Resolution:
        asked = Question(question=previous.reask or "", question_type="choice", choices=_YES_OR_NO)
        resolution = await self._read(asked, reply)
        if resolution.answer is None:
            return await self._read(self._question, reply)
        [said] = resolution.answer.picks
        if said.id == "yes":
            return Resolution(status="recovered", answer=pending, method=previous.method, log=["Confirmed."])
        if said.details:  # "No, staging"
            return await self._read(self._question, said.details)
        reask = in_full(self._identified())
        return Resolution(status="failed", reason="negated", reask=reask, log=["Not confirmed."])

    async def _read_details(self, previous: Resolution, pending: Answer, reply: str) -> Resolution:
        details = await self._read(Question(question=previous.reask or "", question_type="text"), reply)
        if details.answer is None:
            return previous.model_copy(update={"log": details.log})
        question, (given, *lacking) = self._identified(), previous.candidates
        for pick in pending.picks:
            if pick.id == given:
                pick.details = details.answer.text
        held: dict[str, Any] = {"log": ["Took the reply as the details."], "candidates": lacking}
        if lacking:
            choice = question.choice(lacking[0])
            held["reask"] = f'You picked "{choice.label}". {choice.details_question}'
        elif question.high_stakes and not previous.exact:
            held["reason"], held["proposal"] = "needs_confirmation", pending
            held["reask"] = f'Do you mean "{question.describe(pending)}"? Please say yes or no.'
        else:
            return Resolution(status="recovered", answer=pending, method=previous.method, log=held["log"])
        return previous.model_copy(update=held)

    def _identified(self) -> Question:
        """The question with the IDs that the server gives to choices that have none: the next free one of c1, c2..."""
        question = Question.model_validate(self._question).model_copy(deep=True)
        taken = {choice.id for choice in question.choices}
        for position, choice in enumerate(question.choices, 1):
            choice.id = choice.id or next(name for n in count(position) if (name := f"c{n}") not in taken)
            taken.add(choice.id)
        return question


def in_full(question: Question) -> str:
    """The question with its choices, numbered as the resolver reads them."""
    return "\n".join([question.question, *(f"{n}. {choice.label}" for n, choice in enumerate(question.choices, 1))])
