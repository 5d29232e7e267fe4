"""The chain of strategies. The first that has a verdict decides."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from .. import limits
from ..json_input import storable
from ..language.encoder import Encoder
from ..questions import Question
from .outcome import Resolution, failure, from_answer, from_picks
from .reading import Answered, Picked, Reading, Refused, Strategy, Verdict
from .strategies import description, exact, implied, markup, not_an_answer, polar, several, single, stock, written

PROSE: dict[str, Strategy] = {
    "skip": exact.read_skip,
    "text": written.read_written,
    "stock_phrase": stock.read_stock_phrase,
    "doubt": not_an_answer.read_doubt,
    "all": several.read_everything,
    "list": several.read_list,
    "mention": single.read_single,
    "yes_no": polar.read_polar,
    "implied": implied.read_implied,
    "question": not_an_answer.read_question,
    "description": description.read_description,
    "leftovers": not_an_answer.read_leftovers,
}


def _read_unwrapped(reading: Reading) -> Verdict:
    return _first_verdict({"exact": exact.read_exact, **PROSE}, reading)[1]


CHAIN: dict[str, Strategy] = {
    "exact": exact.read_exact,
    "markup": partial(markup.read_markup, then=_read_unwrapped),
    "trimmed": partial(markup.read_trimmed, then=_read_unwrapped),
    **PROSE,
}


def resolve(question: Question, reply: str, *, today: date | None = None, encoder: Encoder | None = None) -> Resolution:
    """The answer that a reply gives, or why it gives none. Relative dates are understood only with `today`."""
    if len(reply) > limits.TEXT_CHARACTERS:
        too_long = f"That is longer than the limit of {limits.TEXT_CHARACTERS:,} characters."
        return failure(question, "no_match", log=[too_long], say=f"{too_long} Please send a shorter reply.")
    method, verdict = _first_verdict(CHAIN, Reading(question, storable(reply), today))
    passed = list(CHAIN)[: list(CHAIN).index(method)] if method else list(CHAIN)
    log = [f"No verdict from: {', '.join(passed)}."] if passed else []
    log.append(f"{method}: {verdict.why}" if method else verdict.why)
    match verdict:
        case Picked():
            return from_picks(question, verdict.picks, method=method, exact=verdict.exact, log=log)
        case Answered():
            return from_answer(question, verdict.answer, method=method, exact=verdict.exact, log=log)
        case Refused(reason, _, candidates, say):
            return failure(question, reason, candidates=candidates, method=method or None, log=log, say=say)


def _first_verdict(chain: Mapping[str, Strategy], reading: Reading) -> tuple[str, Verdict]:
    for name, strategy in chain.items():
        if verdict := strategy(reading):
            return name, verdict
    return "", Refused("no_match", "Nothing in the reply points at a choice.")
