import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from clarifications.models import PlaybookVersion
from tests.editor.support import EVERY_FIELD, at, newest, stored, text_of, told

LUNCH = "slug: lunch\ntitle: Déjeuner\nexamples:\n  - order lunch\n"


def upload(admin, data, **fields):
    return admin.post("/playbooks/import", {"file": SimpleUploadedFile("books.yaml", data), **fields})


def test_an_export_imports_without_a_change(admin, install):
    install(EVERY_FIELD)
    count = PlaybookVersion.objects.count()
    assert f"0 new or changed, {count} unchanged" in told(upload(admin, admin.get("/playbooks/export").content))
    assert PlaybookVersion.objects.count() == count


def test_an_edited_export_becomes_a_draft(admin, install):
    install(EVERY_FIELD)
    upload(admin, admin.get(at(1, "export", "every-field")).content.replace(b"Logs are", b"All is"))
    version = newest("every-field")
    assert version.content == stored(EVERY_FIELD | {"risk": "All is lost."})
    assert (version.note, version.owner.published.number) == ("Imported from books.yaml", 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_read_and_published(admin, encoding):
    upload(admin, LUNCH.replace("\n", "\r\n").encode(encoding), publish="on")
    assert newest("lunch").owner.published.content["title"] == "Déjeuner"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (f"{LUNCH}---\nslug: b\ntitle: B\nexamples: [b]\ntitel: B\n".encode(), 'Line 9: "titel" is not a known field'),
        (f"{LUNCH}risk: [\n".encode(), "Line 6: This is not valid YAML"),
        (LUNCH.encode("cp1252"), "Line 2: This is not UTF-8"),
        (b"", "empty"),
        ("".join(f"- {{slug: s{n}, title: T, examples: [e]}}\n" for n in range(501)).encode(), "limit of 500"),
    ],
    ids=["field", "syntax", "encoding", "empty", "too many"],
)
def test_a_faulty_file_names_the_line_and_changes_nothing(admin, data, words):
    count = PlaybookVersion.objects.count()
    response = upload(admin, data, publish="on")
    assert response.status_code == 422
    assert words in text_of(response)
    assert PlaybookVersion.objects.count() == count
