import pytest

from clarifications.models import Playbook, Session
from clarifications.services.versions import save_version
from tests.editor.support import PICNIC, at, edit, form_data, publish, run_jobs, stored, text_of
from tests.support.forms import soup_of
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
    page = finished(admin, admin.post(at(1, "playground"), {"request": "Renew my passport", **fields}))
    assert ("does not reach this playbook" not in text_of(page)) == is_reached


EQUIPMENT = PICNIC | {
    "slug": "equipment",
    "title": "Order equipment",
    "examples": [
        "I need a new laptop",
        "Can you order a monitor for me?",
        "Our new colleague needs a computer",
        "My keyboard broke, please get me another",
        "Buy a headset for the support desk",
    ],
}


def rivals(page):
    rows = soup_of(page).select(".rivals tbody tr")
    return {row.a["href"].split("/")[2]: float(row.strong.text) for row in rows}


@pytest.mark.parametrize("place", ["", "off"], ids=["with the encoder", "without"])
@pytest.mark.parametrize("wording", ["My notebook PC died and has to be replaced", "I need a new laptop", "Add tests"])
def test_a_trial_of_a_draft_goes_as_a_session_does_once_it_is_published(admin, api, settings, encoder, place, wording):
    settings.ENCODER = place or settings.ENCODER
    save_version(Playbook.objects.create(slug="equipment"), content=stored(EQUIPMENT), author="admin")
    page = finished(admin, admin.post(at(1, "playground", "equipment"), {"request": wording}))
    publish(admin, 1, replacing="", slug="equipment")
    session = api.post("/sessions", {"request": wording}).json()
    assert page.context["assessment"].analysis.model_dump(mode="json") == session["analysis"]
    assert [question.id for question in page.context["assessment"].questions] == [q["id"] for q in session["questions"]]


def test_a_trial_shows_the_playbooks_score_among_its_nearest_rivals(admin, install, encoder):
    install(EQUIPMENT)
    url = at(1, "playground", "equipment")
    page = finished(admin, admin.post(url, {"request": "My laptop died and has to be replaced"}))
    near = rivals(page)
    assert (len(near), next(iter(near))) == (5, "equipment")
    assert list(near.values()) == sorted(near.values(), reverse=True)
    assert "Order equipment equipment Gets the request" in text_of(page, ".rivals [aria-current]")

    far = rivals(finished(admin, admin.post(url, {"request": "Translate this contract into French"})))
    assert list(far).index("equipment") == 5
    assert far["equipment"] < near["equipment"]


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
