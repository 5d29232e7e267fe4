"""Reading the audit log."""

import csv
import io
from collections.abc import Iterable, Iterator

from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from .. import audit
from ..access import admin_required, user_of
from ..forms import AuditFilter
from ..models import AuditEntry
from ..spreadsheets import as_text

PAGE_SIZE = 50
BATCH = 200
COLUMNS = ["action", "actor", "subject", "detail", "via", "address"]


@require_safe
@admin_required
def index(request: HttpRequest) -> HttpResponse:
    form = AuditFilter(request.GET, user_of(request))
    page = Paginator(form.entries(), PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "accounts/audit.html", {"form": form, "page": page}, status=400 if form.errors else 200)


@require_safe
@admin_required
def export(request: HttpRequest) -> StreamingHttpResponse:
    admin = user_of(request)
    form = AuditFilter(request.GET, admin)
    if form.errors:
        raise BadRequest(f"This filter is not valid: check {', '.join(form.errors)}.")
    audit.record(audit.AuditAction.EXPORTED, "Audit log", request.GET.urlencode(), teams=audit.teams_of(admin))
    disposition = content_disposition_header(True, f"askback-audit-{timezone.localdate()}.csv")
    return StreamingHttpResponse(
        _lines(form.entries()), content_type="text/csv; charset=utf-8", headers={"Content-Disposition": disposition}
    )


def _lines(entries: QuerySet[AuditEntry]) -> Iterator[str]:
    yield "\ufeff" + _csv([["at", *COLUMNS]])  # Without the mark, Excel does not take the file for UTF-8.
    batch = list(entries[:BATCH])
    while batch:
        yield _csv([entry.at.isoformat(), *(as_text(getattr(entry, name)) for name in COLUMNS)] for entry in batch)
        batch = list(entries.filter(pk__lt=batch[-1].pk)[:BATCH])


def _csv(rows: Iterable[list[str]]) -> str:
    text = io.StringIO()
    # Quoted, so that a spreadsheet that splits at semicolons finds no formula inside a cell.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue()
