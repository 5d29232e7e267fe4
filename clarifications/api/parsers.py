"""Reading requests. DRF's serializers drop unknown fields and coerce types, so the core's models judge bodies."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import IO, Any

from rest_framework import serializers
from rest_framework.fields import empty
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from ..core import limits
from ..core.faults import Fault, Invalid
from ..core.json_input import read_json
from ..models import Status

METADATA = "metadata."
_HEADERS: dict[str, serializers.Field] = {
    "Idempotency-Key": serializers.CharField(default="", allow_blank=True, max_length=255),
    "Askback-Channel": serializers.ChoiceField(["api", "terminal", "mcp"], default="api"),
}


class StrictJSONParser(BaseParser):
    media_type = "application/json"

    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        return read_json(stream.read())


class AlwaysJSON(BaseContentNegotiation):
    """`curl -d` labels JSON as a form. The API speaks nothing but JSON, so the labels do not matter."""

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser:
        return next(iter(parsers))

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


class WaitQuery(serializers.Serializer):
    wait = serializers.FloatField(
        default=0,
        min_value=0,
        max_value=limits.WAIT_SECONDS,
        help_text="Seconds to wait for the session to be final, or for a counter-question.",
    )
    after = serializers.IntegerField(
        required=False, min_value=0, help_text="Wait instead until `revision` exceeds this."
    )

    def validate_wait(self, seconds: float) -> float:
        if not seconds >= 0:  # NaN passes the range validators.
            raise serializers.ValidationError("A valid number is required.")
        return seconds


class ListQuery(serializers.Serializer):
    status = serializers.ChoiceField(Status.values, required=False)
    assignee = serializers.CharField(
        required=False, max_length=limits.ID_CHARACTERS, help_text="A username, an e-mail address or `team:SLUG`."
    )


def metadata_filters(query: Mapping[str, Any]) -> dict[str, str]:
    """The value that each `metadata.KEY` asks for, by key."""
    wanted = {name.removeprefix(METADATA): query[name] for name in query if name.startswith(METADATA)}
    if len(wanted) > limits.METADATA_FILTERS:
        raise Invalid([Fault("invalid_parameter", "", f"Give at most {limits.METADATA_FILTERS} filters on metadata.")])
    return wanted


def checked(serializer_class: type[serializers.Serializer], values: Mapping[str, Any]) -> dict[str, Any]:
    """A query string is all text, so here coercion is the job."""
    try:
        return dict(_shared(serializer_class).run_validation(values))
    except serializers.ValidationError as error:
        reasons = serializers.as_serializer_error(error)
        raise Invalid(Fault("invalid_parameter", "", f'"{name}": {why[0]}') for name, why in reasons.items()) from None


@cache
def _shared(serializer_class: type[serializers.Serializer]) -> serializers.Serializer:
    """Each new one copies all its fields. One that is given no `data` keeps nothing of a request."""
    return serializer_class()


def header_of(request: Request, name: str) -> str:
    try:
        return str(_HEADERS[name].run_validation(request.headers.get(name, empty)))
    except serializers.ValidationError as error:
        raise Invalid([Fault("invalid_parameter", "", f'"{name}": {next(iter(error.detail))}')]) from None


def body_of(request: Request) -> object:
    """The decoded body. No body at all counts as an empty object."""
    return request.data if request.stream else {}
