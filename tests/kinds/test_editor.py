"""Every kind of question in a playbook: through YAML, the form and the playground."""

import pytest

from clarifications.core.kinds.kind import MASK
from clarifications.models import Playbook
from clarifications.services.versions import publish, save_version
from reviews.editor.yaml_files import entries_in
from reviews.models.trials import Trial
from tests.editor.support import at, edit, newest, run_jobs, stored, text_of
from tests.support.forms import Tab
from tests.support.kinds import EXAMPLES, every_kind


@pytest.fixture
def admin(client, make_user):
    client.force_login(make_user("admin", "Admin"))
    return client


def installed(question):
    content = stored({"slug": "picnic", "title": "Picnic", "examples": ["plan a picnic"], "questions": [question]})
    publish(save_version(Playbook.objects.create(slug="picnic"), content=content))
    return content


def playground_for(admin, question):
    installed(question)
    started = admin.post(at(1, "playground"), {"request": "Plan a picnic", "named": "on"})
    run_jobs()
    return Tab(admin, started.url)


def submitted(tab):
    [(address, _)] = tab.press().response.redirect_chain
    run_jobs()
    return tab.open(address)


@every_kind
def test_it_comes_through_yaml_and_the_form_unchanged(admin, kind):
    content = installed(EXAMPLES[kind].question)
    assert EXAMPLES[kind].question["question"] in text_of(admin.get(at(1)))
    assert [entry.content for entry in entries_in(admin.get(at(1, "export")).text)] == [content]
    edit(admin, 1, {"title": "Lunch"})
    assert newest().content == content | {"title": "Lunch"}


@every_kind
def test_it_can_be_answered_in_the_playground(admin, kind):
    tab, is_upload = playground_for(admin, EXAMPLES[kind].question), kind == "file"
    if not is_upload:
        assert tab.press().page.select("#error-summary")
        EXAMPLES[kind].fill_in(tab)
    assert ("sample file" if is_upload else EXAMPLES[kind].words) in submitted(tab).page.select_one(".stage pre").text


def test_adding_a_row_in_the_playground_submits_nothing(admin):
    tab = playground_for(admin, EXAMPLES["object"].question)
    EXAMPLES["object"].fill_in(tab).press("Add").fill("Item 2", "443")
    assert Trial.objects.count() == 1
    assert "[80, 443]" in submitted(tab).text


def test_a_trial_keeps_only_the_mask_of_a_secret(admin):
    tab = playground_for(admin, EXAMPLES["text"].question | {"format": "secret"})
    assert MASK in submitted(tab.fill("What is it called?", "hunter2")).text
    assert "hunter2" not in tab.response.text + str(list(Trial.objects.values()))


def test_a_schemas_fields_keep_their_order(admin, api):
    """PostgreSQL's jsonb would put the shortest name first."""
    names = ["surname", "town", "age"]
    schema = {"type": "object", "properties": {name: {"type": "string"} for name in names}}
    tab = playground_for(admin, EXAMPLES["object"].question | {"schema": schema})
    session = api.post("/sessions", {"request": "Plan a picnic", "playbook": "picnic"}).json()
    assert list(session["questions"][0]["schema"]["properties"]) == names
    assert [label.text for label in tab.page.select(".schema label bdi")] == names
