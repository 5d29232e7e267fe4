"""The chain of strategies. The first that has a conclusion decides, and the gate vets what it found."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from .. import limits
from ..answers import Answer
from ..formats import FORMATS
from ..json_input import storable
from ..language import Encoder
from ..locales import _, current
from ..questions import Choice, Question, TextFormat
from .conclusions import Conclusion, Refused
from .gate import vet
from .resolutions import Resolution, failure, from_answer, from_picks
from .strategies import (
    consent,
    exact,
    literal,
    machine_markup,
    not_an_answer,
    order,
    paraphrase,
    polar,
    several,
    single,
    stock,
    verbatim,
    written,
)
from .strategy_input import Reading, Strategy

# Each kind of question names those that read its replies.
STRATEGIES: dict[str, Strategy] = {
    "exact": exact.read_exact,
    "skip": exact.read_skip,
    "text": written.read_written,
    "stock_phrase": stock.read_stock_phrase,
    "doubt": not_an_answer.read_doubt,
    "all": several.read_everything,
    "list": several.read_list,
    "mention": single.read_single,
    "yes_no": polar.read_polar,
    "implied": polar.read_implied,
    "other": paraphrase.read_unlisted,
    "near_word": paraphrase.read_near_word,
    "question": not_an_answer.read_question,
    "description": paraphrase.read_description,
    "leaning": polar.read_leaning,
    "leftovers": not_an_answer.read_leftovers,
    "consent": consent.read_consent,
    "order": order.read_order,
    "json": verbatim.read_data,
    "value": verbatim.read_value,
    "secret": verbatim.read_secret,
    "literal": literal.read_literally,
    "aside": not_an_answer.read_aside,
}
_YES_OR_NO = Question(
    id="q", question="?", question_type="choice", choices=[Choice(id="yes", label="Yes"), Choice(id="no", label="No")]
)


def _read_unwrapped(reading: Reading) -> Conclusion:
    readers = reading.question.kind.readers(reading.question)
    return _first_conclusion([name for name in readers if name not in {"markup", "trimmed"}], reading)[1]


STRATEGIES |= {
    "markup": partial(machine_markup.read_markup, then=_read_unwrapped),
    "trimmed": partial(machine_markup.read_trimmed, then=_read_unwrapped),
}


def resolve(question: Question, reply: str, *, today: date | None = None, encoder: Encoder | None = None) -> Resolution:
    """The answer that a reply gives, one to propose, or why it gives none.

    In a locale other than English, only what is spelt out is read. Relative dates are understood only with `today`.
    Without `encoder`, more is proposed or asked again.
    """
    if len(reply) > limits.TEXT_CHARACTERS:
        too_long = _(
            "That is longer than the limit of {most} characters.", most=current().count(limits.TEXT_CHARACTERS)
        )
        return failure(question, "no_match", log=[too_long], say=f"{too_long} " + _("Please send a shorter reply."))
    readers = question.kind.readers(question) if current().is_english else ("literal",)
    method, conclusion = _first_conclusion(readers, Reading(question, storable(reply), today, encoder))
    passed = readers[: readers.index(method)] if method else readers
    log = [f"No conclusion from: {', '.join(passed)}."] if passed else []
    log.append(f"{method}: {conclusion.why}" if method else conclusion.why)
    if isinstance(conclusion, Refused):
        refused = failure(
            question,
            conclusion.reason,
            candidates=conclusion.candidates,
            method=method or None,
            log=log,
            say=conclusion.say,
        )
        return refused.model_copy(update={"is_attempt": conclusion.is_attempt, "so_far": conclusion.so_far})
    log += [conclusion.doubt] if conclusion.doubt else []
    settle = (
        partial(from_answer, question, conclusion.answer)
        if isinstance(conclusion.answer, Answer)
        else partial(from_picks, question, conclusion.answer)
    )
    resolution = settle(method=method, exact=conclusion.exact, log=log, sure=not conclusion.doubt)
    return resolution.model_copy(update={"unused": list(conclusion.unused)}) if conclusion.unused else resolution


def read_yes_no(text: str, encoder: Encoder | None = None) -> bool | None:
    """True for yes and False for no. None if the text is neither, both, or a yes that says more."""
    _, conclusion = _first_conclusion(["yes_no"], Reading(_YES_OR_NO, text, encoder=encoder))
    if isinstance(conclusion, Refused) or isinstance(conclusion.answer, Answer) or conclusion.doubt:
        return None
    return conclusion.answer[0].id == "yes"


def read_format(format: TextFormat, text: str, today: date | None = None) -> list[str]:
    """The text's canonical form if that is sure, its readings if it is ambiguous, and otherwise nothing."""
    resolution = resolve(Question(id="q", question="?", question_type="text", format=format), text, today=today)
    if (
        format == "date"
        and today
        and resolution.proposal
        and (day := resolution.proposal.text or "")[:4] != str(today.year)
    ):
        return sorted(filter(FORMATS["date"].accepts, [day, f"{today.year}{day[4:]}"]))
    return [resolution.answer.text or ""] if resolution.answer else resolution.candidates


def _first_conclusion(names: Sequence[str], reading: Reading) -> tuple[str, Conclusion]:
    for name in names:
        if conclusion := STRATEGIES[name](reading):
            return name, conclusion if isinstance(conclusion, Refused) else vet(reading, conclusion)
    return "", Refused("no_match", "Nothing in the reply gives an answer.")
