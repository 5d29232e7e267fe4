"""What the editor and the exports enter in the audit log."""

from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import AuditEntry
from tests.editor.support import at, edit, publish
from tests.support.forms import hidden_fields, soup_of


def test_publishing_imports_and_exports_are_on_record(admin, picnic):
    edit(admin, 1, {"title": "Lunch"})
    admin.post(at(2, "split"), {"share": 20})
    publish(admin, 2, replacing=1)
    publish(admin, 1, replacing=1)  # Refused, since the page is out of date.
    publish(admin, 1, replacing=2)
    whole = admin.get(at(1, "export")).content
    preview = admin.post(
        "/playbooks/import", {"file": SimpleUploadedFile("a.yaml", whole.replace(b"picnic", b"supper"))}
    )
    admin.post("/playbooks/import", hidden_fields(soup_of(preview)) | {"action-supper": "draft"})
    admin.get("/reviews/export.csv?status=open")

    entries = (
        AuditEntry.objects.filter(actor="admin")
        .exclude(action="signed_in")
        .order_by("pk")
        .values_list("action", "subject", "detail")
    )
    assert list(entries) == [
        ("published", "Playbook picnic", "Version 2: split, at 20%"),
        ("published", "Playbook picnic", "Version 2: published"),
        ("published", "Playbook picnic", "Version 1: rolled back"),
        ("exported", "Playbooks", "picnic-v1.yaml"),
        ("imported", "Playbook supper", "Version 1: Imported from a.yaml"),
        ("exported", "Sessions", "csv ?status=open"),
    ]
