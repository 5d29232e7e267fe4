"""An answer that a model has set apart for machines: JSON, \\boxed{...} or <answer> tags."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from ... import limits
from ...answers import Answer, Selection
from ...json_input import storable
from ...language.words import replies as english
from ..conclusions import Conclusion, Found, Refused
from ..strategy_input import Reading, Strategy

_BOXED = re.compile(
    r"\\boxed\s?\{((?:[^{}]|\{[^{}]{0,300}\}){1,300}+)\}|<answer>([^<]{1,2000})</answer>", re.IGNORECASE
)
_FRACTION = re.compile(r"\\d?frac\{(\w+)\}\{(\w+)\}")
_LATEX = re.compile(r"\\[a-zA-Z]+|[{}$\\]")
_TYPE_STYLE = re.compile(r"\\(?:text|math)[a-z]{0,4}\{([^{}]{0,300})\}")
_END_OF_THOUGHT = re.compile(r"</(?:think|thinking|reasoning)>", re.IGNORECASE)
_START_OF_THOUGHT = re.compile(r"\s*<(?:think|thinking|reasoning)>", re.IGNORECASE)
_MOST_ATTEMPTS = 20
_DEEPEST = 4

Value = tuple[str, str | None]  # What was answered, and its details.


def read_markup(reading: Reading, *, then: Strategy) -> Conclusion | None:
    """Finds the part that is the answer, and has `then` read it."""
    *thoughts, text = _END_OF_THOUGHT.split(reading.text)
    if _START_OF_THOUGHT.match(text):
        return Refused("no_match", "The reply ends before its reasoning does.")
    boxed = [(_unboxed(reading, box) or tagged, None) for box, tagged in _BOXED.findall(text)[-1:]]
    values = list(dict.fromkeys(_json_values(text))) or boxed or ([(text, None)] if thoughts else [])
    if not values:
        return None
    conclusions = []
    for value, details in values[: limits.CHOICES]:
        conclusion = then(replace(reading, text=storable(value))) or Refused("no_match", "It names no choice.")
        if details and (picks := _picks(conclusion)) and isinstance(conclusion, Found):
            conclusion = replace(
                conclusion, answer=[Selection(id=pick.id, details=storable(details)) for pick in picks]
            )
        conclusions.append(replace(conclusion, grounds=None) if isinstance(conclusion, Found) else conclusion)
    return _combined(conclusions)


def read_trimmed(reading: Reading, *, then: Strategy) -> Conclusion | None:
    """The reply less the question echoed back, LaTeX type styles, and a next question that a model has made up."""
    asked = reading.question.question
    text = english.NEXT_TURN.split(reading.text, maxsplit=1)[0]
    text = _TYPE_STYLE.sub(r"\1", text.replace(asked, " ") if asked.endswith(("?", ".")) else text)
    conclusion = then(replace(reading, text=text)) if text != reading.text and reading.question.choices else None
    return (
        replace(conclusion, exact=False, grounds=None) if isinstance(conclusion, Found) and _picks(conclusion) else None
    )


def _unboxed(reading: Reading, box: str) -> str:
    """A formula stays as it is where a label is that formula."""
    formulas = (choice.label for choice in reading.question.choices if choice.label.strip("$ ") == box)
    return next(formulas, _LATEX.sub("", _FRACTION.sub(r"\1/\2", box)))


def _picks(conclusion: Conclusion) -> Sequence[Selection]:
    return conclusion.answer if isinstance(conclusion, Found) and not isinstance(conclusion.answer, Answer) else []


def _combined(conclusions: list[Conclusion]) -> Conclusion:
    why = f"The answer is set apart from the rest. {conclusions[0].why}"
    found = [conclusion for conclusion in conclusions if isinstance(conclusion, Found) and _picks(conclusion)]
    if len(found) == len(conclusions):
        picks, doubt = [pick for conclusion in found for pick in _picks(conclusion)], max(v.doubt or "" for v in found)
        return Found(picks, why, exact=all(conclusion.exact for conclusion in found), doubt=doubt or None)
    if refused := [conclusion for conclusion in conclusions if isinstance(conclusion, Refused)]:
        return refused[0]
    return (
        replace(conclusions[0], why=why) if len(conclusions) == 1 else Refused("ambiguous", "It holds several answers.")
    )


def _json_values(text: str) -> Iterator[Value]:
    reach = 0
    for opening in islice(re.finditer(r'\{\s{0,40}"|^\s{0,40}\[', text), _MOST_ATTEMPTS):
        start = opening.start() + len(opening[0]) - len(opening[0].lstrip())
        if start >= reach:
            with suppress(ValueError, RecursionError):
                document, reach = json.JSONDecoder(strict=False).raw_decode(text, start)
                if isinstance(document, dict) or not text[reach:].strip():
                    yield from _values(document, _DEEPEST)


def _values(value: Any, depth: int) -> Iterator[Value]:
    if isinstance(value, bool):
        yield "yes" if value else "no", None
    elif isinstance(value, str | int | float):
        yield str(value), None
    elif value is None or value == [] or depth == 0:
        yield "", None
    elif isinstance(value, list):
        for item in value:
            yield from _values(item, depth - 1)
    else:
        fields = {re.sub(r"[\W_]", "", name).lower(): item for name, item in value.items()}
        present = [name for name in english.ANSWER_FIELDS if name in fields]
        details = fields.get("details") if isinstance(fields.get("details"), str) else None
        for name in sorted(present, key=lambda name: fields[name] is None)[:1]:
            yield from ((text, inner or details) for text, inner in _values(fields[name], depth - 1))
