import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from clarifications.core.playbooks import read_yaml, write_yaml
from clarifications.models import Playbook, PlaybookVersion
from clarifications.playbooks import bundled
from tests.editor.support import (
    EVERY_FIELD,
    PICNIC,
    at,
    edit,
    form_data,
    labels,
    newest,
    publish,
    stored,
    text_of,
    told,
)

LUNCH = "slug: lunch\ntitle: Déjeuner\nexamples:\n  - order lunch\n"


def upload(admin, data, **fields):
    return admin.post("/playbooks/import", {"file": SimpleUploadedFile("books.yaml", data), **fields})


def confirm(admin, preview, **actions):
    chosen = {f"action-{slug}": action for slug, action in actions.items()}
    return admin.post("/playbooks/import", form_data(preview, "main form") | chosen)


def pointers():
    return list(Playbook.objects.values_list("slug", "published", "challenger")), PlaybookVersion.objects.count()


def live(slug="picnic"):
    return Playbook.objects.get(slug=slug).published


@pytest.fixture(params=["with origins", "without origins"])
def export(request, admin):
    """Earlier releases wrote no comments, and a YAML tool drops them."""

    def export(url=None):
        data = admin.get(url or at(1, "export")).content
        assert b"# exported from" in data
        return data if request.param == "with origins" else re.sub(rb"  # exported from .*", b"", data)

    return export


@pytest.fixture
def colleague(sign_in_as, picnic):
    """Has a draft, version 2, in which the pie is a tart."""
    client = sign_in_as("colleague")
    edit(client, 1, {"questions-0-choices-0-label": "Tart"})
    return client


def test_an_old_export_changes_only_what_its_author_edited(admin, colleague, install, export):
    install(EVERY_FIELD)
    install(PICNIC | {"slug": "brunch"})
    data = export("/playbooks/export").replace(b"Logs are lost", b"All is lost")
    publish(colleague, 2, replacing=1)
    edit(colleague, 2, {"title": "Feast"})
    colleague.post(at(3, "split"), {"share": 50})
    colleague.post(at(1, "unpublish", "brunch"))
    before = pointers()

    preview = upload(admin, data, publish="on")
    assert pointers() == before
    assert text_of(preview, ".plan .added code") == "risk: All is lost."
    assert "The file has version 1. Version 2, by colleague, stays published" in text_of(preview, "#untouched")
    assert "It stays unpublished" in text_of(preview, "#untouched")

    assert told(confirm(admin, preview)).startswith("Published: every-field v2. Left alone: ")
    after = pointers()
    assert [slug for slug, *_ in set(after[0]) - set(before[0])] == ["every-field"]
    assert after[1] == before[1] + 1


def test_an_export_can_be_read_by_the_library(admin, install):
    install(EVERY_FIELD)
    [book] = read_yaml(admin.get(at(1, "export", "every-field")).text)
    assert book.model_dump(mode="json") == stored(EVERY_FIELD)


def test_an_edited_export_becomes_a_draft_which_a_second_import_publishes(admin, picnic, export):
    data = export().replace(b"Salad", b"Slaw")
    assert told(confirm(admin, upload(admin, data))) == "Saved as a draft: picnic v2."
    assert (newest().note, live().number) == ("Imported from books.yaml", 1)
    assert told(confirm(admin, upload(admin, data, publish="on"))) == "Published: picnic v2."
    assert text_of(upload(admin, data, publish="on"), "h1") == "Nothing to import"


def test_an_edit_to_what_has_moved_on_is_flagged_and_keeps_both_changes(admin, colleague, export):
    publish(colleague, 2, replacing=1)
    preview = upload(admin, export().replace(b"Salad", b"Slaw"), publish="on")
    assert "version 1. Version 2, by colleague, is now published. Its changes are kept" in text_of(preview, ".plan")
    assert form_data(preview, "main form")["action-picnic"] == ["draft"]
    confirm(admin, preview, picnic="publish")
    assert labels(live().content) == ["Tart", "Slaw", "Something else"]


def test_an_edit_that_would_undo_a_later_one_says_so_and_is_not_published(admin, colleague, export):
    publish(colleague, 2, replacing=1)
    preview = upload(admin, export().replace(b"label: Pie", b"label: Pasty"), publish="on")
    assert "would undo that version’s changes" in text_of(preview, ".plan")
    confirm(admin, preview)
    assert (labels(live().content)[0], labels(newest().content)[0]) == ("Tart", "Pasty")


def test_an_import_does_not_undo_a_roll_back(admin, colleague, export):
    publish(colleague, 2, replacing=1)
    data = export(at(2, "export")).replace(b"Salad", b"Slaw")
    publish(colleague, 1, replacing=2)
    confirm(admin, upload(admin, data), picnic="publish")
    assert labels(live().content) == ["Pie", "Slaw", "Something else"]


@pytest.mark.parametrize(
    ("page", "number", "flag"),
    [
        ("split", 2, "Publishing ends the split with version 2"),
        ("unpublish", 1, "It is unpublished"),
        ("archive", 1, "It is archived"),
        ("", 1, "Version 2, by colleague, is a draft that the file lacks"),
    ],
)
def test_what_publishing_would_end_is_flagged_and_left(admin, colleague, export, page, number, flag):
    colleague.post(at(number, page), {"share": 50})
    before = pointers()[0]
    preview = upload(admin, export().replace(b"Salad", b"Slaw"), publish="on")
    assert flag in text_of(preview, ".plan .warning")
    assert told(confirm(admin, preview)) == "Saved as a draft: picnic v3."
    assert pointers()[0] == before


def test_a_bundled_playbook_from_elsewhere_is_flagged(admin):
    book = bundled()[0].model_copy(update={"title": "As an earlier release had it"})
    preview = upload(admin, write_yaml([book]).encode(), publish="on")
    assert "came with Askback" in text_of(preview, ".plan .warning")
    assert form_data(preview, "main form")[f"action-{book.slug}"] == ["draft"]


def test_ending_a_split_on_purpose_is_named(admin, colleague, export):
    colleague.post(at(2, "split"), {"share": 50})
    done = confirm(admin, upload(admin, export().replace(b"Salad", b"Slaw")), picnic="publish")
    assert told(done) == "Published: picnic v3. Split ended: picnic v2."


def test_a_change_during_the_preview_stops_the_whole_import(admin, colleague):
    data = admin.get(at(2, "export")).content.replace(b"Salad", b"Slaw") + b"---\n" + LUNCH.encode()
    preview = upload(admin, data, publish="on")
    colleague.post(at(2, "split"), {"share": 50})
    before = pointers()
    again = confirm(admin, preview)
    assert (again.status_code, pointers()) == (409, before)
    assert "Publishing ends the split" in text_of(again)
    assert told(confirm(admin, again)) == "Published: lunch v1. Saved as a draft: picnic v3."


def test_a_playbook_deleted_after_the_export_stays_deleted(admin, picnic):
    confirm(admin, upload(admin, LUNCH.encode()))
    data = admin.get(at(1, "export")).content + admin.get(at(1, "export", "lunch")).content
    admin.post(at(1, "archive", "lunch"), {"delete": "on"})
    preview = upload(admin, data, publish="on")
    assert "It was deleted after the export" in text_of(preview, ".plan")
    assert told(confirm(admin, preview)) == "Left alone: 2."


def test_an_import_mends_a_version_that_is_no_longer_valid(admin, picnic):
    data = admin.get(at(1, "export")).content
    picnic.versions.update(content={"title": "Old"})
    confirm(admin, upload(admin, data, publish="on"))
    assert live().content == stored(PICNIC)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_read_and_published(admin, encoding):
    confirm(admin, upload(admin, LUNCH.replace("\n", "\r\n").encode(encoding), publish="on"))
    assert live("lunch").content["title"] == "Déjeuner"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (f"{LUNCH}---\nslug: b\ntitle: B\nexamples: [b]\ntitel: B\n".encode(), 'Line 9: "titel" is not a known field'),
        (f"{LUNCH}risk: [\n".encode(), "Line 6: This is not valid YAML"),
        (LUNCH.replace("Dé", '"Dé').encode(), "Line 2: The quote that opens here is never closed"),
        (LUNCH.encode("cp1252"), "Line 2: This is not UTF-8"),
        (b"", "empty"),
        ("".join(f"- {{slug: s{n}, title: T, examples: [e]}}\n" for n in range(501)).encode(), "limit of 500"),
    ],
    ids=["field", "syntax", "quote", "encoding", "empty", "too many"],
)
def test_a_faulty_file_names_the_line_and_changes_nothing(admin, data, words):
    count = PlaybookVersion.objects.count()
    response = upload(admin, data, publish="on")
    assert response.status_code == 422
    assert words in text_of(response)
    assert PlaybookVersion.objects.count() == count
