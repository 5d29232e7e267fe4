"""Uploading a file for a `file` question, and fetching it."""

from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request

from ..core.faults import Fault, Invalid
from ..documents import file_json, shapes
from ..services import UNKNOWN_TYPE, attachment_of, find_upload, store_upload
from .base_views import BaseView
from .downloads import download
from .json_reply import JsonReply
from .openapi import READ_PROBLEMS, WRITE_PROBLEMS, failures, responses

FORM = {"type": "object", "required": ["file"], "properties": {"file": {"type": "string", "format": "binary"}}}
STORED_FILE = responses(shapes.File, *WRITE_PROBLEMS, 409, status=201)


class Files(BaseView):
    role = "respondent"
    parser_classes = (MultiPartParser,)

    @extend_schema(operation_id="upload_file", request={MultiPartParser.media_type: FORM}, responses=STORED_FILE)
    def post(self, request: Request, **route: Any) -> JsonReply:
        """Upload one file. Then name its `id` in an answer."""
        session = self.session()
        upload = store_upload(session=session, file=_the_file(request), actor=self.actor())
        file = file_json(attachment_of(upload).model_dump(), session)
        return JsonReply(file, 201, headers={"Location": file["url"]})


class Download(BaseView):
    @extend_schema(
        operation_id="download_file",
        responses={(200, UNKNOWN_TYPE): OpenApiResponse(OpenApiTypes.BINARY, "The file."), **failures(*READ_PROBLEMS)},
    )
    def get(self, request: Request, file_id: str, **route: Any) -> FileResponse:
        """A file's content, as a download."""
        return download(find_upload(self.session(), file_id))


def _the_file(request: Request) -> UploadedFile:
    is_form = request.content_type.lower().startswith(MultiPartParser.media_type)
    files: list[UploadedFile] = request.FILES.getlist("file") if is_form else []
    if len(files) != 1:
        detail = 'Send one file as the multipart/form-data field "file", as in: curl -F file=@report.pdf'
        raise Invalid([Fault("invalid_value" if files else "missing_field", "/file", detail)])
    return files[0]
