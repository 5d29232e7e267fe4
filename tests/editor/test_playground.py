import pytest

from clarifications.models import Session
from tests.editor.support import at, edit, form_data, run_jobs, text_of
from tests.support.model import Http, asking

PROMPT = "/prompts/analyse/versions"


def finished(admin, started):
    run_jobs()
    return admin.get(started.url)


def test_a_draft_can_be_played_through_to_its_result(admin, picnic):
    edit(admin, 1, {"questions-0-question": "What is to eat?", "variants-0-text": "Pack {{ food }}."})
    started = admin.post(at(2, "playground"), {"request": "Plan a picnic"})
    assert "Analysing" in text_of(admin.get(started.url))
    assert admin.get(started.url, headers={"HX-Request": "true"}).status_code == 204

    page = finished(admin, started)
    assert text_of(page, ".question-text") == "What is to eat?"
    answers = form_data(page, "#answers") | {"q1": "other"}
    assert text_of(admin.post(started.url, answers), ".details .error-text")
    page = finished(admin, admin.post(started.url, answers | {"q1-details-3": "Figs"}))
    assert text_of(page, ".copyable code") == "Pack Figs."
    assert not Session.objects.exists()


@pytest.mark.parametrize(("fields", "is_reached"), [({}, False), ({"named": "on"}, True)])
def test_it_says_when_a_request_misses_the_playbook(admin, picnic, fields, is_reached):
    page = finished(admin, admin.post(at(1, "playground"), {"request": "Lunch outdoors", **fields}))
    assert ("does not reach this playbook" not in text_of(page)) == is_reached


def test_without_a_model_it_shows_the_fallback_and_the_prompt(admin):
    page = finished(admin, admin.post("/prompts/playground", {"request": "Juggle flamingos"}))
    assert "No model is set" in text_of(page, "summary")
    assert '"Juggle flamingos"' in text_of(page, "details pre")


def test_a_draft_prompt_goes_to_the_model_from_the_worker_alone(admin, model):
    model.says(asking())
    admin.post(f"{PROMPT}/1/edit", {"text": "Be brief. {{ request }} {{ answers }}"})
    started = admin.post(f"{PROMPT}/2/playground", {"request": "Juggle flamingos"})
    admin.get(started.url)
    assert model.prompts == []
    assert text_of(finished(admin, started), ".question-text") == "How long?"
    assert model.prompts == ['Be brief. "Juggle flamingos" []']


def test_a_failing_model_is_named(admin, model):
    model.says(Http(401))
    page = finished(admin, admin.post(f"{PROMPT}/1/playground", {"request": "Juggle herons"}))
    assert "This is the fallback" in text_of(page, "[role=alert]")
