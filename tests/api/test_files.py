"""Uploads: storing, answering with them, downloading and erasing."""

import hashlib
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client

from clarifications.core import limits
from clarifications.models import Agent, Upload
from clarifications.services.api_keys import issue_key
from tests.support.api import Api, codes

pytestmark = pytest.mark.django_db(transaction=True)

QUESTION = {"id": "notes", "question": "Attach the notes", "question_type": "file"}


@pytest.fixture(autouse=True)
def stored(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "files"
    return lambda: [path.read_bytes() for path in Path(settings.MEDIA_ROOT).rglob("*") if path.is_file()]


def upload(api, session, name="notes.txt", content=b"Hello", content_type="text/plain"):
    file = SimpleUploadedFile(name, content, content_type)
    return api.client.post(f"/api/v1/sessions/{session['id']}/files", {"file": file})


def attaching(*files):
    return {"question_id": "notes", "files": list(files)}


def test_a_file_comes_back_described_and_only_as_a_download(api):
    session, page = api.create(QUESTION), b"<script>alert(1)</script>"
    response = upload(api, session, '../Résumé "1".html', page, "text/html")
    file = response.json()
    assert response.status_code == 201
    assert file == {
        "id": file["id"],
        "name": 'Résumé "1".html',
        "size": len(page),
        "content_type": "text/html",
        "sha256": hashlib.sha256(page).hexdigest(),
        "url": f"http://127.0.0.1:8000/api/v1/sessions/{session['id']}/files/{file['id']}",
    }
    claimed = {"id": file["id"], "name": "other.pdf", "size": 1, "url": "https://example.com/"}
    assert api.answer(session, attaching(claimed)).json()["answers"][0]["files"] == [file]
    assert api.answer(session, attaching({"id": file["id"]})).status_code == 200
    assert "example.com" not in str(api.events(session))

    download = api.client.get(file["url"])
    assert download.getvalue() == page
    assert download["Content-Type"] == "application/octet-stream"
    assert download["Content-Disposition"].startswith("attachment")
    assert download["X-Content-Type-Options"] == "nosniff"
    assert Client().get(file["url"]).status_code == 401
    assert Api(issue_key(Agent.objects.create(name="Other"))).client.get(file["url"]).status_code == 404
    assert api.get(f"/sessions/{api.create()['id']}/files/{file['id']}").status_code == 404
    assert api.get(f"/sessions/{session['id']}/files/nonsense").status_code == 404


def test_the_link_alone_can_upload_and_answer(api):
    link = "/api/v1/links/" + api.create(QUESTION)["answer_url"].rsplit("/", 1)[1]
    file = Client().post(f"{link}/files", {"file": SimpleUploadedFile("a.txt", b"a")}).json()
    body = {"answers": [attaching({"id": file["id"]})]}
    assert Client().post(f"{link}/answers", body, "application/json").json()["answers"][0]["files"] == [file]


def test_another_sessions_file_is_refused_at_its_pointer(api):
    session, other = api.create(QUESTION | {"max_files": 3}), api.create(QUESTION)
    ids = [upload(api, session).json()["id"], upload(api, other).json()["id"], "nonsense"]
    errors = api.answer(session, attaching(*({"id": each} for each in ids))).json()["errors"]
    assert [(error["code"], error["pointer"]) for error in errors] == [
        ("unknown_file", "/answers/0/files/1/id"),
        ("unknown_file", "/answers/0/files/2/id"),
    ]


def test_accept_goes_by_what_was_uploaded_not_by_what_the_answer_claims(api):
    session = api.create(QUESTION | {"accept": ["image/*"]})
    script = upload(api, session, "run.sh").json()
    assert codes(api.answer(session, attaching(script | {"content_type": "image/png"}))) == ["wrong_file_type"]
    unlabelled = upload(api, session, "chart.PNG", content_type="application/octet-stream").json()
    assert api.answer(session, attaching(unlabelled)).status_code == 200


def test_what_is_refused_leaves_nothing_behind(api, settings, stored):
    settings.MAX_FILE_SIZE = 1000
    session = api.create(QUESTION)
    for size in (1001, 3 * 2**20):
        response = upload(api, session, content=b"x" * size)
        assert (response.status_code, "1,000 bytes" in response.json()["detail"]) == (413, True)
    assert codes(api.post(f"/sessions/{session['id']}/files", {"file": "x"})) == ["missing_field"]
    assert codes(upload(api, api.create())) == ["no_file_question"]
    api.post(f"/sessions/{session['id']}/cancel")
    assert upload(api, session, content=b"x" * 1000).status_code == 409
    assert (stored(), Upload.objects.count()) == ([], 0)


def test_a_session_takes_only_so_many(api, monkeypatch):
    monkeypatch.setattr(limits, "SPARE_UPLOADS", 1)
    session = api.create(QUESTION | {"max_files": 2})
    assert [upload(api, session).status_code for _ in range(4)] == [201, 201, 201, 422]


def test_unused_files_go_on_closing_and_the_rest_with_their_session(api, stored):
    session, withdrawn = api.create(QUESTION), api.create(QUESTION)
    upload(api, session, content=b"replaced")
    upload(api, withdrawn, content=b"withdrawn")
    api.answer(session, attaching(upload(api, session, content=b"final").json()))
    api.post(f"/sessions/{withdrawn['id']}/cancel")
    assert stored() == [b"final"]
    call_command("retention", older_than=0)
    assert stored() == []
