"""The confirmation that a destructive request needs."""

from dataclasses import replace

from ..faults import quoted
from ..findings import Analysis, Reasoning
from ..questions import Choice, Question
from .inquiry import Inquiry, Verdict, first_id

CONFIRM = "confirm"
_HEADER = "Confirmation"
_UNCONFIRMED_CONFIDENCE = 0.5


def is_confirmation(question: Question) -> bool:
    return first_id(question.id) == CONFIRM and question.high_stakes and question.header == _HEADER


def _is_yes(inquiry: Inquiry, question: Question) -> bool:
    answer = inquiry.answers.get(question.id)
    return answer is not None and [pick.id for pick in answer.picks] == ["yes"]


def refusal(inquiry: Inquiry) -> Verdict | None:
    """The end of a session whose confirmation was refused."""
    asked = [question for question in inquiry.questions if is_confirmation(question)]
    if not asked or asked[-1].id not in inquiry.answers or _is_yes(inquiry, asked[-1]):
        return None
    reasoning = Reasoning(
        what_i_understood=f"You asked for {quoted(inquiry.request)}, and then chose not to go ahead.",
        ambiguity_type="safety_concern",
    )
    source = "playbook" if inquiry.playbook else "fallback"
    analysis = Analysis.parse(
        {"understood": True, "confidence": 1, "reasoning": reasoning, "source": source, "playbook": inquiry.playbook}
    )
    return Verdict("declined", analysis, inquiry.playbook, reason="The destructive action was not confirmed.")


def forewarned(verdict: Verdict, risk: str) -> Verdict:
    """Say the risk now, though the confirmation comes later."""
    reasoning = verdict.analysis.reasoning
    gap = f"{reasoning.knowledge_gap} {risk} You will be asked to confirm."
    reasoning = reasoning.model_copy(update={"knowledge_gap": gap})
    return replace(verdict, analysis=verdict.analysis.model_copy(update={"reasoning": reasoning}))


def gated(inquiry: Inquiry, verdict: Verdict, risk: str) -> Verdict:
    """The verdict of a destructive request. A yes covers only what was asked up to it, so it must come last."""
    last = inquiry.questions[-1] if inquiry.questions else None
    is_confirmed = last is not None and is_confirmation(last) and _is_yes(inquiry, last)
    reasoning = verdict.analysis.reasoning
    if verdict.next == "complete" and is_confirmed:
        result = verdict.result
        warned = result and result.model_copy(update={"explanation": f"{result.explanation} {risk}".strip()})
        return replace(verdict, result=warned)
    unclear = [*reasoning.what_is_unclear, "Do you accept the risk?"]
    reasoning = reasoning.model_copy(
        update={"ambiguity_type": "safety_concern", "knowledge_gap": risk, "what_is_unclear": unclear}
    )
    confidence = min(verdict.analysis.confidence, _UNCONFIRMED_CONFIDENCE)
    analysis = verdict.analysis.model_copy(
        update={"understood": False, "confidence": confidence, "reasoning": reasoning}
    )
    if verdict.next == "unresolved":
        return replace(verdict, analysis=analysis)
    so_far = replace(inquiry, questions=[*inquiry.questions, *verdict.questions])
    questions = [*verdict.questions, *so_far.with_new_ids([_confirmation(inquiry, verdict, risk)])]
    return replace(verdict, next="ask", analysis=analysis, questions=questions, result=None)


def _confirmation(inquiry: Inquiry, verdict: Verdict, risk: str) -> Question:
    understood = verdict.analysis.reasoning.what_i_understood[:2_000]
    return Question(
        id=CONFIRM,
        header=_HEADER,
        question=f"{risk} Do you want to go ahead with {quoted(inquiry.request)}?",
        question_type="choice",
        reason=f"Nothing is handed over without your explicit yes. What I understood: {understood}",
        high_stakes=True,
        choices=[
            Choice(id="yes", label="Yes, go ahead", description="I understand the risk."),
            Choice(id="no", label="No, stop here", description="Nothing is handed over."),
        ],
    )
