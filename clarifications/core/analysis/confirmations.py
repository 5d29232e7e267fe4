"""The confirmation that a destructive request needs, and any command that is not known to be read-only."""

import re
from dataclasses import replace
from textwrap import indent

from ..faults import quoted
from ..findings import Analysis, Reasoning, Result
from ..playbooks import POSIX, shell_named
from ..questions import Choice, Question
from ..shell import Effect, effect_of, is_only_commands, programs
from . import risks
from .inquiry import Assessment, Inquiry, first_id, own_words
from .matches import Match
from .progress import Progress

CONFIRM = "confirm"
COMMAND_QUESTION = "command"  # The answer to this question is run as a command, so it is checked as one.
LONGEST_SHOWN = 9_000  # A command and its listing must fit in one question.

_HEADER = "Confirmation"
_MODEL_RISK = "It may destroy data or interrupt work."
_UNCONFIRMED_CONFIDENCE = 0.5
_UNSEEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069]")


def is_confirmation(question: Question) -> bool:
    return first_id(question.id) == CONFIRM and question.high_stakes and question.header == _HEADER


def refusal(inquiry: Inquiry) -> Assessment | None:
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
    return Assessment("declined", analysis, inquiry.playbook, reason="The destructive action was not confirmed.")


def after_fallback(inquiry: Inquiry, assessment: Assessment) -> Assessment:
    risk = _risk_in_words(inquiry)
    return _gated(inquiry, assessment, Effect(risk)) if risk else assessment


def after_model(inquiry: Inquiry, assessment: Assessment) -> Assessment:
    risk = _risk_in_words(inquiry)
    if not risk and assessment.analysis.reasoning.ambiguity_type == "safety_concern":
        risk = _MODEL_RISK
    if assessment.result and (effect := _effect_of_a_models(assessment.result, inquiry, assessment.analysis)):
        texts = [assessment.result.text, *(alternative.text for alternative in assessment.result.alternatives)]
        return _gated(inquiry, assessment, _explained(effect, risk), "\n".join(texts))
    return _gated(inquiry, assessment, Effect(risk)) if risk else assessment


def after_playbook(following: Progress, assessment: Assessment) -> Assessment:
    inquiry, playbook = following.inquiry, following.playbook
    risk = playbook.risk or _risk_beyond(following)
    if playbook.gives_commands and assessment.result:
        effect = effect_of(assessment.result.text, following.shell or POSIX)
        if not (effect or risk):
            return assessment
        effect = _explained(effect or Effect(programs.UNKNOWN), risk)
        return _gated(inquiry, assessment, replace(effect, risk=playbook.risk or effect.risk), assessment.result.text)
    if not risk:
        return assessment
    # "Delete old files" names nothing that could be confirmed yet, so its scope comes first.
    is_unscoped = playbook.risk and playbook.ambiguity == "scope_ambiguous" and following.is_vague
    if assessment.next == "ask" and is_unscoped and not following.match.leftovers:
        return _forewarned(assessment, risk)
    if assessment.next == "ask" and playbook.gives_commands:
        # The confirmation waits for the exact command. These answers decide what it will touch.
        questions = [q if q.id in assessment.detected else q.changed(high_stakes=True) for q in assessment.questions]
        return _concerned(replace(assessment, questions=questions), f"{risk} You will be shown the command to confirm.")
    return _gated(inquiry, assessment, Effect(risk))


def risk_outside_values(match: Match) -> str | None:
    # Blank out the detected values before judging the risk: searching for "rm -rf" removes nothing. That is safe only
    # if the whole request was understood, and never for the first word, which may be the verb.
    text = list(match.sentence.text)
    for index in [] if match.unexpressed else sorted(match.detection.values - {0}):
        token = match.sentence.tokens[index]
        if token.meaning == "then" or (token.meaning == "and" and not match.playbook.gives_commands):
            break
        text[token.start : token.end] = "_" * (token.end - token.start)
    known = set(match.sentence.tokens) - {*match.leftovers, *match.set_aside}
    familiar = frozenset(word for token in known if token.meaning for word in token.text.lower().split())
    return risks.risk_of("".join(text), familiar)


def _risk_beyond(following: Progress) -> str | None:
    """A risk that a playbook does not declare, in the request's other words or in a command given as an answer."""
    match, inquiry = following.match, following.inquiry
    if command := own_words(following.answers.get(COMMAND_QUESTION)):
        effect = effect_of(command) if following.playbook.gives_commands else None
        if risk := effect.stated if effect else risks.risk_of(command):
            return risk
    is_restated = match.sentence.text != inquiry.request
    return risk_outside_values(match) or (risks.risk_of(inquiry.request) if is_restated else None)


def _risk_in_words(inquiry: Inquiry) -> str | None:
    return risks.risk_of("\n".join([inquiry.request, *map(own_words, inquiry.answers.values())]))


def _effect_of_a_models(result: Result, inquiry: Inquiry, analysis: Analysis) -> Effect | None:
    """The effect of any command in a model's result, which may be a command or prose that holds some."""
    shell = shell_named(analysis.platform_detected or inquiry.known.get("shell", ""))
    for text in (result.text, *(alternative.text for alternative in result.alternatives)):
        # What is in a block with no language, or between backticks, may be a command too.
        parts = [text, *re.findall(r"(?ms)^```\n(.*?)^```", text), *re.findall(r"`([^`\s]+ [^`\n]+)`", text)]
        is_for_a_shell = "```" not in text and (shell or inquiry.domain == "shell")
        commands = [text] if is_for_a_shell else filter(is_only_commands, parts[: risks.MOST_COMMANDS])
        effects = (effect_of(command, shell) for command in commands)
        if effect := next(filter(None, effects), None) or (not is_for_a_shell and risks.effect_in(text)):
            return effect
    return None


def _explained(effect: Effect, risk: str | None) -> Effect:
    """Use the risk found in the request's words when the command's own risk is unknown or general."""
    return replace(effect, risk=risk) if risk and effect.risk in {programs.UNKNOWN, programs.WRITES} else effect


def _is_yes(inquiry: Inquiry, question: Question) -> bool:
    answer = inquiry.answers.get(question.id)
    return answer is not None and [pick.id for pick in answer.picks] == ["yes"]


def _forewarned(assessment: Assessment, risk: str) -> Assessment:
    reasoning = assessment.analysis.reasoning
    gap = f"{reasoning.knowledge_gap} {risk} You will be asked to confirm."
    reasoning = reasoning.model_copy(update={"knowledge_gap": gap})
    return replace(assessment, analysis=assessment.analysis.model_copy(update={"reasoning": reasoning}))


def _concerned(assessment: Assessment, risk: str, *unclear: str) -> Assessment:
    reasoning = assessment.analysis.reasoning
    gap = f"{risk} {assessment.reason}" if assessment.reason else risk
    reasoning = reasoning.model_copy(
        update={
            "ambiguity_type": "safety_concern",
            "knowledge_gap": gap,
            "what_is_unclear": [*reasoning.what_is_unclear, *unclear],
        }
    )
    confidence = min(assessment.analysis.confidence, _UNCONFIRMED_CONFIDENCE)
    update = {"understood": False, "confidence": confidence, "reasoning": reasoning}
    return replace(assessment, analysis=assessment.analysis.model_copy(update=update))


def _gated(inquiry: Inquiry, assessment: Assessment, effect: Effect, command: str = "") -> Assessment:
    """Add the confirmation, unless it was given already.

    A yes counts only for the very command that it showed, and for the answers given before it.
    """
    command = _shown(command)
    if len(command) > LONGEST_SHOWN:
        assessment = replace(
            assessment, next="unresolved", result=None, reason="The command is too long to be confirmed."
        )
    if assessment.next == "unresolved":
        return _concerned(assessment, effect.stated)
    last = inquiry.questions[-1] if inquiry.questions else None
    is_confirmed = last and is_confirmation(last) and _is_yes(inquiry, last) and command in last.question
    if assessment.next == "complete" and is_confirmed:
        result = assessment.result
        warned = result and result.model_copy(update={"explanation": f"{result.explanation} {effect.stated}".strip()})
        return replace(assessment, result=warned)
    so_far = replace(inquiry, questions=[*inquiry.questions, *assessment.questions])
    questions = [*assessment.questions, *so_far.with_new_ids([_confirmation(inquiry, effect, command)])]
    assessment = _concerned(assessment, effect.stated, "Do you accept the risk?")
    return replace(assessment, next="ask", questions=questions, result=None)


def _shown(command: str, lead: str = "This is the command:") -> str:
    """The command as an indented block, with invisible characters written out.

    The block ends in a blank line, so that a confirmed command cannot match the start of a longer one.
    """
    visible = _UNSEEN.sub(lambda sign: ascii(sign[0])[1:-1], command)
    return f"\n\n{lead}\n\n{indent(visible, '    ', lambda _: True)}\n\n" if command else ""


def _confirmation(inquiry: Inquiry, effect: Effect, shown: str) -> Question:
    if shown:
        listing = _shown(effect.listing or "", "This changes nothing, and lists what it would touch:").lstrip()
        text = f"{effect.stated}{shown}{listing if len(listing) <= LONGEST_SHOWN else ''}Do you want to go ahead?"
    else:
        text = f"{effect.stated} Do you want to go ahead with {quoted(inquiry.request)}?"
    changed = " If you change an answer, you are asked again with the new command." if shown else ""
    return Question(
        id=CONFIRM,
        header=_HEADER,
        question=text,
        question_type="choice",
        reason=f"Nothing is handed over without your explicit yes.{changed}",
        high_stakes=True,
        choices=[
            Choice(id="yes", label="Yes, go ahead", description="I understand the risk."),
            Choice(id="no", label="No, stop here", description="Nothing is handed over."),
        ],
    )
