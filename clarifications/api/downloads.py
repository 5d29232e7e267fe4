"""The one way in which an uploaded file leaves the server."""

from django.http import FileResponse, Http404

from ..models import Upload
from ..services import UNKNOWN_TYPE


def download(upload: Upload | None) -> FileResponse:
    """Never under its own type, so that no browser shows or runs it on this origin. The caller checks who asks."""
    if upload is None:
        raise Http404("This session has no file with this ID.")
    try:
        content = upload.file.storage.open(upload.file.name or "")
    except FileNotFoundError:
        raise Http404("This file is missing from the server's storage.") from None
    response = FileResponse(content, as_attachment=True, filename=upload.name, content_type=UNKNOWN_TYPE)
    response["Content-Security-Policy"] = "default-src 'none'; sandbox"
    response["Cache-Control"] = "no-store"
    return response
