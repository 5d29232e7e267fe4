"""Calling the model for a session: with its version of the prompt, through the cache, and on record."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import cache, cached_property
from typing import Generic

from django.conf import settings
from django.utils import timezone
from django.utils.translation import get_language_info
from pydantic import BaseModel

from .. import llm
from ..core.prompts import render
from ..llm import Output
from ..models import ModelCall, PromptVersion, Session

CACHE_LIFETIME = timedelta(days=1)


@dataclass(frozen=True)
class Consultation(Generic[Output]):
    session: Session
    purpose: str
    version: PromptVersion
    values: Mapping[str, object]
    shape: type[Output]

    @cached_property
    def prompt(self) -> str:
        """The language is asked for after the stored text, so that it holds under every version."""
        prompt = render(self.version.content, self.values)
        return f"{prompt}\n\n{language_rule(self.session.locale)}" if self.session.locale else prompt

    @cached_property
    def cache_key(self) -> str:
        model = [settings.MODEL, settings.MODEL_BASE_URL]
        parts = [self.session.agent_id, self.version.pk, model, _schema(self.shape), self.prompt]
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()

    def from_cache(self) -> llm.Call[Output] | None:
        """The output of an identical call: this session's at any age, or else a recent one by the same agent."""
        same = ModelCall.objects.filter(cache_key=self.cache_key, failure="").values_list("output", flat=True)
        recent = same.filter(cached=False, created_at__gt=timezone.now() - CACHE_LIFETIME)
        output = same.filter(session=self.session).last() or recent.last()
        return llm.Call(self.shape.model_validate(output), cached=True) if output else None

    def ask(self) -> llm.Call[Output]:
        return self.from_cache() or llm.ask(self.prompt, self.shape)

    def record(self, call: llm.Call[Output], *, repairs: int = 0) -> None:
        ModelCall.objects.create(
            session=self.session,
            purpose=self.purpose,
            prompt_version=self.version,
            model=settings.MODEL,
            cache_key=self.cache_key,
            output=call.output and call.output.model_dump(),
            failure=call.failure or "",
            detail=call.detail,
            cached=call.cached,
            latency_ms=call.latency_ms,
            input_tokens=call.input_tokens,
            output_tokens=call.output_tokens,
            retries=call.retries,
            repairs=0 if call.cached else repairs,
        )


def language_rule(tag: str) -> str:
    language = f'the language with the tag "{tag}"'
    with suppress(KeyError):
        language = f"{get_language_info(tag.lower())['name']} ({tag})"
    return (
        f"Write all that the person will read (questions, headers, labels, descriptions, reasons and explanations) "
        f"in {language}. Keep field names, IDs, fixed values, code and commands as they are."
    )


@cache
def _schema(shape: type[BaseModel]) -> str:
    """Part of the key, so that an upgrade never reads an output of an older shape."""
    return json.dumps(shape.model_json_schema())


def deadline() -> timedelta:
    """How long anyone waits for a job that calls the model: enough to queue, or to lose a worker, once."""
    return timedelta(seconds=2 * settings.MODEL_TIMEOUT_SECONDS + settings.JOB_LEASE_SECONDS)
