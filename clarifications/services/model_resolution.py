"""The resolver's `model` strategy. Nothing is stored, not even in the cache."""

from django.utils import timezone

from .. import llm
from ..core.prompts import render, reply_prompt
from ..core.questions import Question
from ..core.resolution import Resolution
from .shelves import prompt_for


def resolve_with_model(
    question: Question, reply: str, by_rules: Resolution, *, timeout: float | None = None
) -> Resolution:
    """Blocks as `llm.ask` does."""
    version = prompt_for("resolve")
    if version is None:
        return reply_prompt.unavailable(question, by_rules, "No version of the resolve prompt is published.")
    prompt = render(version.content, reply_prompt.values(question, reply, timezone.localdate()))
    call = llm.ask(prompt, reply_prompt.ProposedAnswer, timeout=timeout)
    if call.output:
        return call.output.resolution(question, reply, by_rules)
    return reply_prompt.unavailable(question, by_rules, f"{call.why}.")
