"""What a message says about a session's questions, whatever its channel."""

from django.utils.translation import gettext as _

from ..core.descriptions import describe_answer
from ..core.json_values import as_text, visible
from ..core.questions import Choice, Question
from ..services import Snapshot


def action_text(question: Question) -> str:
    """All that an approval would run, with nothing invisible."""
    action = question.action
    return f"{visible(action.name)}\n{as_text(action.arguments, indent=2)}" if action else ""


def label_of(question: Question, choice: Choice) -> str:
    """An approval's decisions are Askback's words. All other labels are the agent's."""
    return _(choice.label) if question.action else choice.label


def choice_line(question: Question, choice: Choice) -> str:
    label = label_of(question, choice)
    label = _("%(label)s (recommended)") % {"label": label} if choice.recommended else label
    return f"{label}: {choice.description}" if choice.description else label


def condition_of(snapshot: Snapshot, question: Question) -> str:
    if question.depends_on is None:
        return ""
    parent = next(each for each in snapshot.questions if each.id == question.depends_on.question_id)
    labels = ", ".join(label_of(parent, parent.choices_by_id[key]) for key in question.depends_on.choice_ids)
    return _("Only if your answer to “%(question)s” is: %(labels)s") % {"question": parent.question, "labels": labels}


def answer_lines(snapshot: Snapshot, questions: list[Question]) -> list[str]:
    given = [(each, snapshot.answers[each.id]) for each in questions if each.id in snapshot.answers]
    return [f"{each.question} → {describe_answer(each, answer)}" for each, answer in given if not answer.skipped]
