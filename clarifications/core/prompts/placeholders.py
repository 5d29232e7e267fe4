"""A prompt is plain text with `{{ name }}` placeholders. Single braces are left alone, so it can quote JSON."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from .. import limits
from ..faults import Fault, Invalid, quoted
from ..strict import UNSTORABLE, UNSTORABLE_DETAIL

_PLACEHOLDER = re.compile(r"\{\{ *(\w+) *\}\}")
_ATTEMPT = re.compile(r"\{\{[^{}\n]*\}{0,2}|\{ *\w+ *\}\}?")


@dataclass(frozen=True)
class Placeholder:
    name: str
    meaning: str
    required: bool = False


@dataclass(frozen=True)
class PromptKind:
    title: str
    purpose: str
    placeholders: tuple[Placeholder, ...]


PROMPTS = {
    "analyse": PromptKind(
        "Analyse a request",
        "Decides whether a request that no playbook plainly fits is clear, and writes the questions if it is not.",
        (
            Placeholder("request", "The agent's request.", required=True),
            Placeholder("answers", "The questions answered so far, each with its answer.", required=True),
            Placeholder("context", "What the agent gave as context, or null."),
            Placeholder("domain", "The domain that the request should fall in, or null."),
            Placeholder("known", "What the agent already knows."),
            Placeholder("examples", "The nearest playbooks, each with its questions."),
            Placeholder("threshold", "The confidence at which no questions are asked."),
        ),
    ),
    "resolve": PromptKind(
        "Resolve a reply",
        "Reads a reply that the rules could not, as an answer to one question.",
        (
            Placeholder("question", "The question, with its choices and their IDs.", required=True),
            Placeholder("reply", "What the respondent wrote.", required=True),
        ),
    ),
    "explain": PromptKind(
        "Explain a counter-question",
        "Answers a respondent who asks back, when neither the glossary nor the agent can.",
        (
            Placeholder("counter_question", "What the respondent asked.", required=True),
            Placeholder("question", "The question that they were answering, or null."),
            Placeholder("request", "The agent's request."),
            Placeholder("context", "What the agent gave as context, or null."),
            Placeholder("glossary", "The session's terms and their meanings."),
        ),
    ),
}


def check(slug: str, text: str) -> None:
    """Raise `Invalid` unless the text can serve as this prompt."""
    if len(text) > limits.TEXT_CHARACTERS:
        detail = f"The prompt is longer than the limit of {limits.TEXT_CHARACTERS:,} characters."
        raise Invalid([Fault("too_long", "", detail)])
    if faults := list(_faults(PROMPTS[slug], text)):
        raise Invalid(faults)


def render(text: str, values: Mapping[str, object]) -> str:
    """Fill in a checked prompt. Values go in as JSON and in one pass, so none can pose as a part of the prompt."""
    return _PLACEHOLDER.sub(lambda found: _as_data(values[found[1]]), text)


def _as_data(value: object) -> str:
    # Local servers read markers such as <|im_end|> as the end of a turn, wherever they stand.
    return json.dumps(value, ensure_ascii=False).replace("<", r"\u003c")


def _faults(kind: PromptKind, text: str) -> Iterator[Fault]:
    if UNSTORABLE.search(text):
        yield Fault("invalid_character", "", f"The prompt {UNSTORABLE_DETAIL}.")
    names = [placeholder.name for placeholder in kind.placeholders]
    for number, line in enumerate(text.splitlines(), 1):
        for attempt in _ATTEMPT.findall(line):
            if advice := _advice(attempt, names):
                yield Fault("unknown_placeholder", "", f"Line {number}: {quoted(attempt)} is no placeholder. {advice}")
    used = set(_PLACEHOLDER.findall(text))
    for placeholder in kind.placeholders:
        if placeholder.required and placeholder.name not in used:
            yield Fault("missing_placeholder", "", f"The prompt must contain {_spelt(placeholder.name)}.")


def _advice(attempt: str, names: list[str]) -> str | None:
    name = attempt.strip("{} ")
    if name in names and _PLACEHOLDER.fullmatch(attempt):
        return None
    if close := get_close_matches(name.lower(), names, n=1, cutoff=0.75):
        return f"Did you mean {_spelt(close[0])}?"
    return f"You can use {', '.join(map(_spelt, names))}." if attempt.startswith("{{") else None


def _spelt(name: str) -> str:
    return "{{ " + name + " }}"
