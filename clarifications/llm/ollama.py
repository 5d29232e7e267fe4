"""Ollama cuts a prompt that is longer than its context and says nothing. Its OpenAI route cannot ask for more."""

from contextlib import suppress

import httpx2
from django.conf import settings
from pydantic_ai.usage import RequestUsage

DEFAULT_ADDRESS = "http://127.0.0.1:11434"
DEFAULT_CONTEXT = 4096
BYTES_PER_TOKEN = 3  # Deliberately low for English, so that a borderline prompt counts as cut.


class PromptCutError(Exception):
    pass


def address() -> str:
    return str(settings.MODEL_BASE_URL).rstrip("/").removesuffix("/v1") or DEFAULT_ADDRESS


async def require_whole(prompt: str, usage: RequestUsage, model: str, http: httpx2.AsyncClient) -> None:
    """After a call, when the model is loaded and Ollama can say what context it was given."""
    context = await _context_of(model, http)
    needed = max(usage.input_tokens, len(prompt.encode()) // BYTES_PER_TOKEN) + usage.output_tokens
    if usage.input_tokens <= context <= needed:
        raise PromptCutError(
            f"The prompt and its answer need about {needed:,} tokens, and Ollama's context holds {context:,}. "
            "Start Ollama with a larger OLLAMA_CONTEXT_LENGTH."
        )


async def _context_of(model: str, http: httpx2.AsyncClient) -> int:
    with suppress(httpx2.HTTPError, ValueError, KeyError):  # Older versions and some proxies do not tell.
        for loaded in (await http.get(f"{address()}/api/ps")).json()["models"]:
            if loaded["name"].lower() in {model.lower(), f"{model.lower()}:latest"}:
                return int(loaded["context_length"])
    return DEFAULT_CONTEXT
