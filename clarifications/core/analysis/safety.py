"""The confirmation that a destructive request needs."""

import re
from dataclasses import replace

from ..faults import quoted
from ..findings import Analysis, Reasoning
from ..questions import Choice, Question
from . import risks
from .following import Following
from .inquiry import Inquiry, Verdict, first_id, own_words
from .matching import Match

CONFIRM = "confirm"
COMMAND_QUESTION = "command"  # Its answer is itself run, so it is never just data.
_MODEL_RISK = "It may destroy data or interrupt work."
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


def after_fallback(inquiry: Inquiry, verdict: Verdict) -> Verdict:
    risk = _risk_in_words(inquiry)
    return gated(inquiry, verdict, risk) if risk else verdict


def after_model(inquiry: Inquiry, verdict: Verdict) -> Verdict:
    result = verdict.result
    commands = [result.text, *(alternative.text for alternative in result.alternatives)] if result else []
    risk = _risk_in_words(inquiry) or risks.risk_of_command("\n".join(commands))
    if not risk and verdict.analysis.reasoning.ambiguity_type == "safety_concern":
        risk = _MODEL_RISK
    return gated(inquiry, verdict, risk) if risk else verdict


def after_playbook(following: Following, verdict: Verdict) -> Verdict:
    match, inquiry = following.match, following.inquiry
    playbook = match.playbook
    risk = playbook.risk or _risk_beyond(following, verdict)
    # "Delete old files" names nothing that could be confirmed yet, so its scope comes first.
    is_too_early = playbook.risk and playbook.ambiguity == "scope_ambiguous" and following.is_vague
    if not risk:
        return verdict
    if is_too_early and verdict.next == "ask" and not match.leftovers:
        return forewarned(verdict, risk)
    return gated(inquiry, verdict, risk)


def _risk_beyond(following: Following, verdict: Verdict) -> str | None:
    """A risk that a playbook does not declare: in the request's other words, or in its own command."""
    match, inquiry = following.match, following.inquiry
    if risk := risks.risk_of(own_words(following.answers.get(COMMAND_QUESTION))):
        return risk
    if verdict.result and match.playbook.gives_commands:
        unquoted = re.sub(r"'[^']*'", "''", verdict.result.text)
        if risk := risks.risk_of_command(unquoted):
            return risk
    is_restated = match.sentence.text != inquiry.request
    return risk_outside_values(match) or (risks.risk_of(inquiry.request) if is_restated else None)


def risk_outside_values(match: Match) -> str | None:
    # A value is only data: searching for "rm -rf" removes nothing. But that reading must be sure, and no verb's place.
    text = list(match.sentence.text)
    for index in [] if match.unexpressed else sorted(match.detection.values - {0}):
        token = match.sentence.tokens[index]
        if token.meaning == "then" or (token.meaning == "and" and not match.playbook.gives_commands):
            break
        text[token.start : token.end] = "_" * (token.end - token.start)
    known = set(match.sentence.tokens) - {*match.leftovers, *match.set_aside}
    familiar = {word for token in known if token.meaning for word in token.text.lower().split()}
    return risks.risk_of("".join(text), familiar)


def _risk_in_words(inquiry: Inquiry) -> str | None:
    return risks.risk_of("\n".join([inquiry.request, *map(own_words, inquiry.answers.values())]))
