"""The OpenAPI schema and its docs page."""

import json
from typing import Any

from csp.constants import SELF, UNSAFE_INLINE
from csp.decorators import csp_update
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.renderers import OpenApiJsonRenderer2, OpenApiYamlRenderer2
from drf_spectacular.utils import OpenApiResponse
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.negotiation import DefaultContentNegotiation

from ..documents import shapes
from .authentication import KeyAuthentication
from .problems import MEDIA_TYPE

_PROBLEMS = {
    400: "The body is not readable.",
    401: "The key is missing, unknown or revoked.",
    403: "This needs an assignee's own sign-in.",
    404: "There is no such session, or it is another agent's.",
    409: "The session is already closed, or is being analysed.",
    413: "The body is over the size limit.",
    422: "The input is refused. `errors` lists every fault.",
    429: "Past the rate limit. See `Retry-After`.",
    503: "The database is unavailable. See `Retry-After`.",
}
READ_PROBLEMS = (401, 404, 422, 429, 503)
WRITE_PROBLEMS = (*READ_PROBLEMS, 400, 403, 413)

schema = SpectacularAPIView.as_view(
    renderer_classes=[OpenApiJsonRenderer2, OpenApiYamlRenderer2],
    content_negotiation_class=DefaultContentNegotiation,
    throttle_classes=[],
)
# Swagger UI styles its elements inline.
docs = csp_update({"style-src": [SELF, UNSAFE_INLINE]})(
    SpectacularSwaggerSplitView.as_view(url_name="schema", throttle_classes=[])
)


def responses(shape: type, *problems: int, status: int = 200) -> dict[Any, Any]:
    return {status: OpenApiResponse(shape, "Success."), **failures(*problems)}


def failures(*problems: int) -> dict[Any, Any]:
    return {(code, MEDIA_TYPE): OpenApiResponse(shapes.Problem, _PROBLEMS[code]) for code in sorted(problems)}


class KeyScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = KeyAuthentication
    name = "apiKey"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


def without_slashed_twins(endpoints: list[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    return [endpoint for endpoint in endpoints if not endpoint[0].endswith("/")]


def allow_null_for_absent(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    """Say in the schema what `StrictModel` does: null and absent mean the same."""
    null = {"type": "null"}
    for component in result["components"]["schemas"].values():
        for name, field in component.get("properties", {}).items():
            if name not in component.get("required", ()) and null not in field.get("anyOf", ()):
                notes = {key: field.pop(key) for key in ("title", "description") if key in field}
                component["properties"][name] = {"anyOf": [field, null], **notes}
    return result


def describe_defaults(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    """In words, since openapi-typescript takes a field with a `default` for a required one."""
    for component in result["components"]["schemas"].values():
        for field in component.get("properties", {}).values():
            if (default := field.pop("default", None)) not in (None, "", [], {}):
                field["description"] = f"{field.get('description', '')} Default: `{json.dumps(default)}`.".strip()
    return result
