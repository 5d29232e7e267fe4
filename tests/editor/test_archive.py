import pytest

from clarifications.models import Playbook, Session
from clarifications.models.bundles import Bundle
from clarifications.playbooks import bundled
from clarifications.services.bundled import load_bundled
from clarifications.services.shelves import published_shelf
from tests.editor.support import at, edit, labels, open_picnic, publish, text_of, told
from tests.support.questions import picked


@pytest.fixture
def own(picnic):
    picnic.versions.update(author="admin")


def listed(admin, query=""):
    return text_of(admin.get(f"/playbooks/?q=picnic{query}"), ".listing .badge")


def test_an_archived_playbook_leaves_the_list_and_its_sessions_go_on(admin, api, picnic):
    session = open_picnic(api)
    edit(admin, 1, {"title": "Picnic"})
    admin.post(at(2, "split"), {"share": 99})
    admin.post(at(2, "archive"))
    assert (listed(admin), listed(admin, "&archived=on")) == ("", "Archived")
    assert not Session.objects.filter(pk=open_picnic(api)["id"], playbook_version__owner=picnic).exists()
    assert api.answer(session, picked("food", "pie")).json()["result"]["text"] == "Bring Pie."
    fields = {"playbook": "picnic", "question_id": "food", "label": "Soup"}
    assert "is archived" in told(admin.post("/playbooks/drafts/choice", fields))

    admin.post(at(2, "restore"))
    assert listed(admin) == "Not published"


def test_publishing_takes_it_out_of_the_archive(admin, api, picnic):
    admin.post(at(1, "archive"))
    publish(admin, 1, replacing="")
    assert (listed(admin), labels(open_picnic(api))[0]) == ("Published v1", "Pie")


def test_a_bundled_playbook_cannot_be_deleted_and_stays_archived_through_an_upgrade(admin):
    slug = bundled()[0].slug
    admin.post(at(1, "archive", slug))
    assert "came with Askback" in told(admin.post(at(1, "archive", slug), {"delete": "on"}))
    Playbook.objects.get(slug=slug).versions.update(content={"title": "As an earlier release had it"})
    Bundle.objects.all().delete()
    load_bundled()
    assert slug not in published_shelf().playbooks
    assert Playbook.objects.get(slug=slug).archived


def test_an_unused_playbook_is_deleted_once_it_is_out_of_use(admin, own):
    assert "Archive it first" in told(admin.post(at(1, "archive"), {"delete": "on"}))
    admin.post(at(1, "archive"))
    admin.post(at(1, "playground"), {"request": "Plan a picnic"})
    assert "is deleted" in told(admin.post(at(1, "archive"), {"delete": "on"}))
    assert not Playbook.objects.filter(slug="picnic").exists()


def test_a_playbook_that_sessions_used_is_not_deleted(admin, api, own):
    open_picnic(api)
    admin.post(at(1, "archive"))
    assert "Delete for good" not in text_of(admin.get(at(1, "archive")))
    assert "Sessions have used it" in told(admin.post(at(1, "archive"), {"delete": "on"}))
