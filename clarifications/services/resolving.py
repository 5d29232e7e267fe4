"""The resolver's `model` strategy. Nothing is stored, not even in the cache."""

from .. import llm
from ..core.prompts import render, resolving
from ..core.questions import Question
from ..core.resolution import Resolution
from .library import prompt_for


def resolve_with_model(question: Question, reply: str, by_rules: Resolution) -> Resolution:
    """Blocks as `llm.ask` does."""
    version = prompt_for("resolve")
    if version is None:
        return resolving.unavailable(question, by_rules, "No version of the resolve prompt is published.")
    call = llm.ask(render(version.content, resolving.values(question, reply)), resolving.ProposedAnswer)
    if call.output:
        return call.output.resolution(question, reply, by_rules)
    return resolving.unavailable(question, by_rules, f"{call.why}.")
