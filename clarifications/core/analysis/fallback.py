"""What to ask when no playbook fits: the nearest ones as choices, or questions that suit any topic."""

from collections.abc import Sequence

from ..answers import Answer
from ..faults import quoted
from ..findings import AmbiguityType, Analysis, Reasoning
from ..playbooks import Playbook
from ..questions import Choice, Question
from .inquiry import Assessment, Inquiry, first_id, is_shrug, own_words
from .matches import Match

TASK = "task"
OTHER = "something else"  # No slug has a space, so this ID cannot clash with a playbook's.

_CLOSEST = "Which of these is closest to what you want?"
_UNCOVERED = "No playbook covers this request, so I cannot tell what it leaves out."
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
    answer = _task_answer(inquiry)
    return answer.picks[0].id if answer and answer.picks and answer.picks[0].id != OTHER else None


def refused_slugs(inquiry: Inquiry) -> set[str]:
    """What was on offer when the respondent chose something else."""
    return {choice.id for question in _offers(inquiry) for choice in question.choices}


def restatement(inquiry: Inquiry) -> str:
    """What the respondent wants instead of the tasks on offer, if they said."""
    said = own_words(_task_answer(inquiry))
    return "" if is_shrug(said) else said


def _offers(inquiry: Inquiry) -> list[Question]:
    # A model may call a question of its own "task" too.
    return [q for q in inquiry.questions if first_id(q.id) == TASK and OTHER in q.choices_by_id]


def _task_answer(inquiry: Inquiry) -> Answer | None:
    offers = _offers(inquiry)
    return inquiry.answers.get(offers[-1].id) if offers else None


def offer(inquiry: Inquiry, near: Sequence[Match], *, is_tie: bool) -> Assessment:
    choices = [_choice(match.playbook, match.unexpressed) for match in near]
    best = near[0]
    if is_tie or not best.leftovers:
        gap = "The request fits more than one task, or only part of one."
        return _offering(inquiry, "Which of these do you mean?", choices, "action_ambiguous", gap)
    if not best.playbook.gives_commands:
        return _offering(inquiry, _CLOSEST, choices, "missing_context", "Each task needs other questions.")
    if best.recall < 1:
        return _offering(inquiry, _CLOSEST, choices, "domain_unknown", _outside(inquiry.domain or best.playbook.domain))
    return _offering(inquiry, _CLOSEST, choices, "missing_context", f"No playbook can express {best.unexpressed}.")


def offer_domain(inquiry: Inquiry, playbooks: Sequence[Playbook]) -> Assessment:
    """Nothing in the given domain is near, so show what it has."""
    choices = [_choice(playbook, "") for playbook in playbooks]
    return _offering(inquiry, _CLOSEST, choices, "domain_unknown", _outside(inquiry.domain))


def _outside(domain: str | None) -> str:
    return f"No playbook in the {quoted(domain)} domain covers the request." if domain else _UNCOVERED


def _offering(inquiry: Inquiry, asking: str, choices: list[Choice], ambiguity: AmbiguityType, gap: str) -> Assessment:
    other = Choice(id=OTHER, label="Something else", is_other=True, details_prompt="What do you want to do?")
    question = Question(
        id=TASK, header="Task", question=asking, question_type="choice", reason=gap, choices=[*choices, other]
    )
    return _asking(inquiry, [question], ambiguity, gap)


def ask_neutrally(inquiry: Inquiry, ambiguity: AmbiguityType = "missing_context") -> Assessment:
    questions = _NEUTRAL[:1] if inquiry.latest("goal") else _NEUTRAL
    return _asking(inquiry, questions, ambiguity, _UNCOVERED)


def has_goal(inquiry: Inquiry) -> bool:
    goal = own_words(inquiry.latest("goal"))
    return bool(goal) and not is_shrug(goal)


def hand_on(inquiry: Inquiry) -> Assessment:
    """The neutral questions are answered. There is no result, but the enhanced request holds what was said."""
    said = (own_words(inquiry.latest(question.id)) for question in _NEUTRAL)
    meaning = ". ".join(text for text in said if text and not is_shrug(text))
    reasoning = Reasoning(
        what_i_understood=f"You asked for {quoted(inquiry.request)}, meaning {quoted(meaning)}.",
        knowledge_gap="No playbook covers this request, so the answers are handed on unchecked.",
    )
    analysis = Analysis(understood=True, confidence=inquiry.threshold, reasoning=reasoning, source="fallback")
    return Assessment("complete", analysis, model_may_help=True)


def _choice(playbook: Playbook, unexpressed: str) -> Choice:
    description = f"{playbook.description} It leaves out {unexpressed}." if unexpressed else playbook.description
    return Choice(id=playbook.slug, label=playbook.title, description=description.strip()[-2000:] or None)


def _asking(inquiry: Inquiry, questions: list[Question], ambiguity: AmbiguityType, gap: str) -> Assessment:
    reasoning = Reasoning(
        what_i_understood=f"You asked for {quoted(inquiry.request)}.",
        what_is_unclear=["Which task do you mean?" if q.id == TASK else q.question for q in questions],
        ambiguity_type=ambiguity,
        knowledge_gap=gap,
    )
    analysis = Analysis(understood=False, confidence=0.2, reasoning=reasoning, source="fallback")
    return Assessment("ask", analysis, questions=inquiry.with_new_ids(questions), model_may_help=True)
