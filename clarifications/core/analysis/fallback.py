"""What to ask when no playbook fits: the nearest ones as choices, or questions that suit any topic."""

from collections.abc import Sequence

from ..faults import quoted
from ..findings import AmbiguityType, Analysis, Reasoning
from ..playbooks import Playbook
from ..questions import Choice, Question
from .inquiry import Inquiry, Verdict, is_shrug, own_words
from .matching import Match

TASK = "task"
OTHER = "something else"  # No slug has a space.
MOST_OFFERS = 4

_NEUTRAL = [
    Question(
        id="goal",
        header="Goal",
        question="What outcome do you want?",
        question_type="text",
        reason="The request can be read in more than one way.",
    ),
    Question(
        id="scope",
        header="Scope",
        question="What should it cover, and what should it leave out?",
        question_type="text",
        required=False,
        reason="It keeps the work from being too wide or too narrow.",
    ),
    Question(
        id="constraints",
        header="Constraints",
        question="Are there limits to respect, such as a deadline, budget, format or tool?",
        question_type="text",
        required=False,
        reason="They rule out answers that you could not use.",
    ),
]


def chosen_slug(inquiry: Inquiry) -> str | None:
    answer = inquiry.latest(TASK)
    return answer.picks[0].id if answer and answer.picks and answer.picks[0].id != OTHER else None


def restatement(inquiry: Inquiry) -> str:
    """The request in the respondent's own later words, if there are any."""
    said = [own_words(inquiry.latest(question.id)) for question in _NEUTRAL] if inquiry.latest("goal") else []
    return ". ".join(text for text in said or [own_words(inquiry.latest(TASK))] if text and not is_shrug(text))


def nearest(matches: Sequence[Match], *, is_domain_given: bool) -> list[Match]:
    near = [match for match in matches if match.evidence >= 0.9 and match.coverage > 0.2 and match.recall >= 0.3]
    if not is_domain_given:
        # The request could be about anything, so a shared verb alone ("fix it") is no reason to offer a playbook.
        near = [
            match for match in near if match.coverage >= 0.5 and len(match.leftovers) <= 1 and _shares_a_topic(match)
        ]
    return [match for match in near if match.coverage >= near[0].coverage * 0.7][:MOST_OFFERS]


def _shares_a_topic(match: Match) -> bool:
    return any(not token.is_light and token not in match.leftovers for token in match.sentence.tokens[1:])


def offer(inquiry: Inquiry, near: Sequence[Match], *, others: Sequence[Playbook] = ()) -> Verdict:
    """Offer the nearest playbooks or, when none is near, some `others` of the domain."""
    choices = [_choice(match.playbook, match.unexpressed) for match in near]
    choices = choices or [_choice(playbook, "") for playbook in others]
    choices.append(Choice(id=OTHER, label="Something else", is_other=True, details_prompt="What do you want to do?"))
    if near and not near[0].leftovers:
        ambiguity: AmbiguityType = "action_ambiguous"
        asking, gap = "Which of these do you mean?", "The request fits more than one task, or only part of one."
    else:
        is_outside = not near or near[0].recall < 1
        ambiguity = "domain_unknown" if is_outside else "missing_context"
        domain = inquiry.domain or near[0].playbook.domain
        scope = f"what I can do in the {quoted(domain)} domain" if domain else "what I have playbooks for"
        asking = "I cannot do that as asked. Would one of these help instead?"
        gap = f"It is outside {scope}." if is_outside else f"No playbook can express {near[0].unexpressed or 'it'}."
    question = Question(id=TASK, header="Task", question=asking, question_type="choice", reason=gap, choices=choices)
    return _asking(inquiry, [question], ambiguity, gap)


def ask_neutrally(inquiry: Inquiry, ambiguity: AmbiguityType = "missing_context") -> Verdict:
    questions = _NEUTRAL[:1] if inquiry.latest("goal") else _NEUTRAL
    return _asking(
        inquiry, questions, ambiguity, "No playbook covers this request, so I cannot tell what it leaves out."
    )


def has_goal(inquiry: Inquiry) -> bool:
    goal = own_words(inquiry.latest("goal"))
    return bool(goal) and not is_shrug(goal)


def hand_on(inquiry: Inquiry) -> Verdict:
    """The neutral questions are answered. There is no result, but the enhanced request holds what was said."""
    reasoning = Reasoning(
        what_i_understood=f"You asked for {quoted(inquiry.request)}, meaning {quoted(restatement(inquiry))}.",
        knowledge_gap="No playbook covers this request, so the answers are handed on unchecked.",
    )
    analysis = Analysis(understood=True, confidence=inquiry.threshold, reasoning=reasoning, source="fallback")
    return Verdict("complete", analysis, model_may_help=True)


def _choice(playbook: Playbook, unexpressed: str) -> Choice:
    description = f"{playbook.description} It leaves out {unexpressed}." if unexpressed else playbook.description
    return Choice(id=playbook.slug, label=playbook.title, description=description.strip()[-2000:] or None)


def _asking(inquiry: Inquiry, questions: list[Question], ambiguity: AmbiguityType, gap: str) -> Verdict:
    reasoning = Reasoning(
        what_i_understood=f"You asked for {quoted(inquiry.request)}.",
        what_is_unclear=["Which task do you mean?" if q.id == TASK else q.question for q in questions],
        ambiguity_type=ambiguity,
        knowledge_gap=gap,
    )
    analysis = Analysis(understood=False, confidence=0.2, reasoning=reasoning, source="fallback")
    return Verdict("ask", analysis, questions=inquiry.with_new_ids(questions), model_may_help=True)
