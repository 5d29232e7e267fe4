"""From the settings to one of pydantic-ai's models. Only the chosen provider's library is imported."""

from django.conf import settings
from pydantic_ai.models import Model

from .configuration import chosen_model

OLLAMA_URL = "http://127.0.0.1:11434/v1"


def configured_model() -> Model:
    provider, name = chosen_model()
    url, key = settings.MODEL_BASE_URL or None, settings.MODEL_API_KEY or None
    if provider == "anthropic":
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        return AnthropicModel(name, provider=AnthropicProvider(base_url=url, api_key=key))
    if provider == "ollama":
        from pydantic_ai.models.ollama import OllamaModel
        from pydantic_ai.providers.ollama import OllamaProvider

        return OllamaModel(name, provider=OllamaProvider(base_url=url or OLLAMA_URL, api_key=key))
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    # Without a stand-in, OPENAI_API_KEY would be sent to a server that is not OpenAI's.
    return OpenAIChatModel(name, provider=OpenAIProvider(base_url=url, api_key=key or (url and "none")))
