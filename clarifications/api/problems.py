"""Every API error, as RFC 9457 problem details."""

from collections.abc import Mapping
from dataclasses import asdict
from http import HTTPStatus
from typing import Any

from django.http import Http404, JsonResponse
from rest_framework.exceptions import APIException

from ..core.faults import Invalid
from ..core.json_input import NotJson
from ..services import Forbidden, NotOpen, TooLarge

MEDIA_TYPE = "application/problem+json"


def problem(status: int, detail: str, **extensions: Any) -> JsonResponse:
    body = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status, "detail": detail}
    return JsonResponse(body | extensions, status=status, content_type=MEDIA_TYPE)


def handle_exception(error: Exception, context: Mapping[str, Any]) -> JsonResponse | None:
    match error:
        case NotJson():
            return problem(400, str(error))
        case NotOpen():
            return problem(409, str(error), session_status=error.status)
        case Forbidden():
            return problem(403, str(error))
        case Http404():
            return problem(404, str(error))
        case Invalid():
            status = 413 if isinstance(error, TooLarge) else 422
            return problem(status, str(error), errors=[asdict(fault) for fault in error.faults])
        case APIException():
            response = problem(error.status_code, str(error.detail))
            for header, attribute in (("WWW-Authenticate", "auth_header"), ("Retry-After", "wait")):
                if value := getattr(error, attribute, None):
                    response[header] = str(value)
            return response
    return None
