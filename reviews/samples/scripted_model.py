"""Samples of analysis by a model. The demo has none, so its output is scripted, and is recorded as such."""

from typing import Any

from django.utils import timezone

from clarifications.core.prompts import ProposedAnalysis
from clarifications.core.validation import validate_submission
from clarifications.llm import Call, Failure
from clarifications.models import Session
from clarifications.services import SYSTEM, Actor, Change, after_call, cancel, carry_out, changing, examine, prompt_for

from .backdates import LIFETIME
from .stories import IN_THE_FORM, Cast, picked

MODEL = "a scripted sample"
PAGES = ["pricing", "checkout", "search results"]


def plan_with_a_model(cast: Cast) -> Session:
    page = cast.in_turn(PAGES)
    agent = Actor("agent", "api", cast.agent.name)
    request = f"Make the {page} page snappier"
    session = Session.objects.create(
        agent=cast.agent, request=request, is_sample=True, expires_at=timezone.now() + LIFETIME
    )
    failure = {4: Failure.TIMEOUT, 7: Failure.MALFORMED, 9: Failure.TIMEOUT}.get(cast.turn)
    with changing(session, agent) as change:
        change.record("created")
        _analyse(
            change, Call(failure=failure) if failure else _answer(cast, _unsure(page, flags_other=cast.turn % 4 > 0))
        )
    if failure:
        cancel(session=session, reason="The agent asked its own questions instead.", actor=agent)
        return session
    with changing(session, IN_THE_FORM) as change:
        body = {"answers": [picked("slow_part", cast.chance.choice(["first_load", "first_load", "clicks"]))]}
        change.commit_answers(validate_submission(change.snapshot.questions, body).values())
        change.actor = SYSTEM
        _analyse(change, _answer(cast, _proposal(f"Profile the {page} page and fix its slowest part.", 0.9, "none")))
    cast.wrap_up(session)
    return session


def _unsure(page: str, *, flags_other: bool) -> ProposedAnalysis:
    choices = [
        {"id": "first_load", "label": "The first load"},
        {"id": "clicks", "label": "Responding to clicks"},
        {"id": "other", "label": "Other (please specify)", "is_other": flags_other},
    ]
    question = {"id": "slow_part", "question": "Which part feels slow?", "question_type": "choice", "choices": choices}
    return _proposal(f"The {page} page should feel faster.", 0.45, "scope_ambiguous", question)


def _proposal(understood: str, confidence: float, ambiguity: str, *questions: dict[str, Any]) -> ProposedAnalysis:
    unclear = [question["question"] for question in questions]
    reasoning = {"what_i_understood": understood, "what_is_unclear": unclear, "ambiguity_type": ambiguity}
    return ProposedAnalysis.parse({"reasoning": reasoning, "questions": list(questions), "confidence": confidence})


def _answer(cast: Cast, proposal: ProposedAnalysis) -> Call[ProposedAnalysis]:
    return Call(proposal, retries=int(cast.turn == 2))


def _analyse(change: Change, call: Call[ProposedAnalysis]) -> None:
    version = prompt_for("analyse")
    assert version, "The bundled prompts are installed with the database."
    change.session.prompt_version = version
    change.session.model_calls.create(
        purpose="analyse",
        prompt_version=version,
        model=MODEL,
        output=call.output and call.output.model_dump(),
        failure=call.failure or "",
        retries=call.retries,
        repairs=call.output.repairs if call.output else 0,
    )
    carry_out(change, after_call(examine(change.snapshot), call, version.number), model_failure=call.failure)
