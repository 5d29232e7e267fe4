"""What a route answers with."""

from collections.abc import Mapping

from django.http import HttpResponse
from pydantic_core import to_json


class JsonReply(HttpResponse):
    """The API speaks only JSON, so it needs none of DRF's late rendering. pydantic's encoder is the quicker one too."""

    def __init__(self, document: object = None, status: int = 200, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(to_json(document), "application/json", status, headers=headers)
