"""From the settings to one of pydantic-ai's models. Only the chosen provider's library is imported."""

import httpx2
from django.conf import settings
from pydantic_ai.models import Model

from . import ollama
from .configuration import chosen_model


def configured_model(http: httpx2.AsyncClient) -> Model:
    provider, name = chosen_model()
    url, key = settings.MODEL_BASE_URL.rstrip("/") or None, settings.MODEL_API_KEY or None
    if provider == "anthropic":
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        url = url and url.removesuffix("/v1")  # Anthropic's library appends /v1 itself.
        return AnthropicModel(name, provider=AnthropicProvider(base_url=url, api_key=key, http_client=http))
    if provider == "ollama":
        from pydantic_ai.models.ollama import OllamaModel
        from pydantic_ai.providers.ollama import OllamaProvider

        url = f"{ollama.address()}/v1"
        return OllamaModel(name, provider=OllamaProvider(base_url=url, api_key=key, http_client=http))
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    key = key or (url and "none")  # Without a stand-in, OPENAI_API_KEY would be sent to a server that is not OpenAI's.
    return OpenAIChatModel(name, provider=OpenAIProvider(base_url=url, api_key=key, http_client=http))
