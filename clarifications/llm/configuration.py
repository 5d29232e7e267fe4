"""The model settings, and what is wrong with them, without importing any provider's library."""

from collections.abc import Iterator
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core import checks

LIBRARIES = {"openai": "openai", "anthropic": "anthropic", "ollama": "openai"}
OUTPUT_MODES = ("native", "tool", "prompted")


def is_configured() -> bool:
    return bool(settings.MODEL)


def chosen_model() -> tuple[str | None, str]:
    """The provider, if one is named, and the model. A model's own name may hold a colon, as "qwen3:8b" does."""
    provider, _, name = settings.MODEL.partition(":")
    return (provider.lower(), name) if provider.lower() in LIBRARIES else (None, settings.MODEL)


def problems() -> Iterator[str]:
    provider, name = chosen_model()
    address = urlsplit(settings.MODEL_BASE_URL)
    if not (find_spec("pydantic_ai") and find_spec(LIBRARIES[provider or "openai"])):
        yield 'ASKBACK_MODEL is set, but the model extra is missing. Run: pip install "askback-server[model]"'
    if not name or not (provider or settings.MODEL_BASE_URL):
        yield (
            "ASKBACK_MODEL must be openai:NAME, anthropic:NAME or ollama:NAME. "
            "For any other OpenAI-compatible server, also set ASKBACK_MODEL_BASE_URL."
        )
    if settings.MODEL_BASE_URL and not (address.scheme in {"http", "https"} and address.hostname):
        yield "ASKBACK_MODEL_BASE_URL must look like http://127.0.0.1:8080/v1."
    if settings.MODEL_OUTPUT not in OUTPUT_MODES:
        yield f"ASKBACK_MODEL_OUTPUT must be one of: {', '.join(OUTPUT_MODES)}."


@checks.register("askback")
def check_model_settings(**kwargs: Any) -> list[checks.CheckMessage]:
    return [checks.Error(problem, id="askback.E001") for problem in problems()] if is_configured() else []
