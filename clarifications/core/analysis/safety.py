"""Whether a request is destructive, and the confirmation that it then needs."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from ..faults import quoted
from ..findings import Analysis, Reasoning
from ..questions import Choice, Question
from . import dangers
from .inquiry import Inquiry, Verdict, first_id

CONFIRM = "confirm"
_HEADER = "Confirmation"
_UNCONFIRMED_CONFIDENCE = 0.5
_REACH = 7

_CLAUSE_END = re.compile(r"[;!?\n]|[.:,](?:\s|$)")
_WORD = re.compile(r"[\w~/*.:'-]+")
_NOT_ASKED = re.compile(
    r"""(?:\b(?<!why[ ])(?:not|never|without|
           don'?t|doesn'?t|didn'?t|won'?t|can'?t|cannot|avoid|prevent|instead[ ]of|rather[ ]than)
           (?:[ ](?:want[ ]to|actually|ever|accidentally|really|be))*
         |\b(?:when|whenever|after|before|if|while)(?:[ ](?:i|we|you|users?))?
         |\b(?:the|a|an|my|their|its|keeps|is|are|was|safe[ ]to|can[ ]be|accidentally|click|clicking|press))$""",
    re.VERBOSE,
)
_WANTED_DONE = re.compile(
    r"\b(?:want|need|needs|like|get|have)\b(?!.*\b(?:i|that|which|been|was|were|of|see)\b).|\bbe$"
)
_DESCRIBES_A_COMMAND = re.compile(r"^(?:\w+ly)?$|\b(?:that|which|then|and)$")
_ADJECTIVES = {"empty", "blank", "zero", "clean", "junk", "bin", "trash", "partition", "image", "flash", "scrap"}
_STARTS_AN_ORDER = re.compile(r"(?:^|\b(?:to|please|and|then|you|i|just|now|me|let's|\w+ly|sudo))$")


def _any(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


def _forms(verb: str) -> Iterator[tuple[str, str]]:
    yield verb, "base"
    yield re.sub(r"(?<=sh)$|(?<=zero)$|(?<=do)$", "e", re.sub(r"(?<![aeiou])y$", "ie", verb)) + "s", "s"
    doubles = re.search(r"^[^aeiou]*[aeiou][bdgnpt]$|format$|set$|get$|quit$", verb)
    root = verb + verb[-1] if doubles else verb.removesuffix("e")
    yield from ((f"{root}ing", "ing"), (f"{root}ed", "ed"))
    irregular = {"empty": "emptied", "overwrite": "overwritten", "throw": "thrown", "blow": "blown", "tear": "torn"}
    if verb in irregular:
        yield irregular[verb], "ed"


def _actions() -> dict[str, list[tuple[str, re.Pattern[str] | None, str]]]:
    actions = defaultdict(list)
    for verbs, target, risk in dangers.ACTIONS:
        pattern = _any(rf"(?<!\S)(?:{target})(?![\w-])") if target else None
        for verb in verbs.split():
            for word, form in _forms(verb):
                actions[word].append((form, pattern, risk))
    return dict(actions)


_ACTIONS = _actions()
_COMMANDS = [(_any(pattern), risk) for pattern, risk in dangers.COMMANDS]
_PHRASES = [(_any(pattern), risk) for pattern, risk in dangers.PHRASES]
_ACCESS, _WHOLESALE = _any(dangers.ACCESS), _any(dangers.WHOLESALE)
_HARMLESS = _any(
    rf"""(?:(?:{dangers.HARMLESS_MODIFIERS})[ ]){{0,4}}?(?:{dangers.HARMLESS_OBJECTS})
         (?:$|[ ](?:from|in|on|at|of|to|for|while|and|with|that|without)\b)"""
)
_NOUN = _any(rf"(?:{dangers.NOUN_SIGNS})(?!\S)")


def risk_of(text: str) -> str | None:
    """What could be lost by doing what the text says, or None."""
    text = re.sub(r"[^\S\n]+", " ", text.replace("’", "'"))
    return risk_of_command(text) or next(_risks_in_english(text.lower()), None)


def risk_of_command(text: str) -> str | None:
    return next((risk for pattern, risk in _COMMANDS if pattern.search(text)), None)


def _risks_in_english(text: str) -> Iterator[str]:
    yield from (risk for pattern, risk in _PHRASES if pattern.search(text))
    for clause in _CLAUSE_END.split(text):
        if _WHOLESALE.search(clause) and _ACCESS.search(clause):
            yield dangers.CHANGES_ACCESS
        words = _WORD.findall(re.sub(r"\b(force|hard|auto|mass|bulk|re|shut|power|zero|wipe)-", r"\1 ", clause))
        words = [word.strip("'").removesuffix(".") for word in words]
        for index, word in enumerate(words):
            if word in _ACTIONS:
                before, after = words[max(0, index - _REACH) : index], words[index + 1 : index + 1 + _REACH]
                yield from _risks_of_verb(word, " ".join(before), " ".join(after))


def _risks_of_verb(word: str, before: str, after: str) -> Iterator[str]:
    for form, target, risk in _ACTIONS[word]:
        is_aimed = target is None or target.search(after) or (form == "ed" and target.search(before))
        if is_aimed and _is_an_order(word, form, before, after) and not _HARMLESS.match(after):
            yield risk


def _is_an_order(word: str, form: str, before: str, after: str) -> bool:
    """Tells "delete the logs" from "find deleted logs", "don't delete them" and "the delete button"."""
    if _NOUN.match(after) and before:
        return False
    if form == "base" and re.search(r"\b(?:do|run|perform|need|want) an?$", before):
        return word not in _ADJECTIVES
    if _NOT_ASKED.search(before):
        return False
    if form == "ed":
        is_adjective = after and not re.match(
            r"(?:\w+ly|from|now|please|right|for|and|out|away|down|with|by|in)\b", after
        )
        return bool(_WANTED_DONE.search(before)) and not is_adjective
    if form == "s":
        return bool(_DESCRIBES_A_COMMAND.search(before))
    return word not in _ADJECTIVES or bool(_STARTS_AN_ORDER.search(before) and not re.match(r"files\b", after))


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
    unclear = [*reasoning.what_is_unclear, "Whether you accept the risk"]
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
        reason=f"{understood} Nothing is handed over without your explicit yes.",
        high_stakes=True,
        choices=[
            Choice(id="yes", label="Yes, go ahead", description="I understand the risk."),
            Choice(id="no", label="No, stop here", description="Nothing is handed over."),
        ],
    )
