from collections.abc import Callable, Iterator

from django.core.exceptions import BadRequest
from django.http import HttpRequest, StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from accounts import audit
from accounts.access import analyst_required

from ..exports import csv_lines, json_lines
from ..facts import catch_up, catch_up_for_page
from ..filter_links import query
from ..filters import SessionFilter
from .lookups import filter_of

FORMATS: dict[str, tuple[Callable[[SessionFilter], Iterator[str]], str]] = {
    "csv": (csv_lines, "text/csv; charset=utf-8"),
    "jsonl": (json_lines, "application/x-ndjson"),
}


@analyst_required
@require_safe
def export(request: HttpRequest, extension: str) -> StreamingHttpResponse:
    chosen = filter_of(request)
    if not chosen.is_valid():
        faults = (f"{name}: {' '.join(errors)}" for name, errors in chosen.errors.items())
        raise BadRequest(f"This filter is not valid. {' '.join(faults)}")
    if catch_up_for_page(chosen.sight):
        catch_up()  # A file cannot say that it is incomplete, as a page can.
    detail = f"{extension} {query(chosen.applied)}".strip()
    audit.record(audit.AuditAction.EXPORTED, "Sessions", detail, teams=audit.teams_of(chosen.sight.user))
    lines, content_type = FORMATS[extension]
    disposition = content_disposition_header(True, f"askback-sessions-{timezone.localdate()}.{extension}")
    return StreamingHttpResponse(lines(chosen), content_type=content_type, headers={"Content-Disposition": disposition})
