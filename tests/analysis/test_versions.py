import pytest
from django.core.management import call_command

from clarifications.core import playbooks
from clarifications.core.analysis import Inquiry
from clarifications.core.faults import Invalid
from clarifications.models import Playbook, Prompt, Session
from clarifications.models.bundles import Bundle
from clarifications.models.model_calls import ModelCall
from clarifications.playbooks import bundled
from clarifications.services.bundled import install, load_bundled, own_slugs
from clarifications.services.previews import Previewer
from clarifications.services.versions import publish, save_version, split_traffic
from tests.analysis.support import UNCOVERED, ids, reply, start
from tests.support.api import codes
from tests.support.model import asking

pytestmark = pytest.mark.django_db


def lunch(result="Lunch is ordered."):
    dishes = [{"id": "soup", "label": "Soup"}, {"id": "salad", "label": "Salad"}]
    return {
        "slug": "lunch",
        "title": "Order lunch",
        "examples": ["order lunch"],
        "glossary": {"gazpacho": "A cold soup.", "side": "A small dish."},
        "questions": [
            {"id": "dish", "question": "Which dish?", "question_type": "choice", "choices": dishes},
            {"id": "desk", "question": "To which desk?", "question_type": "text"},
        ],
        "result": {"variants": [{"text": result}]},
    }


def saved(content):
    return save_version(Playbook.objects.get_or_create(slug="lunch")[0], content=content, author="admin")


def published(slug="lunch"):
    version = Playbook.objects.get(slug=slug).published
    return version and (version.number, version.content)


def test_a_playbook_asks_in_the_response_and_leaves_a_record(api):
    publish(version := saved(lunch()))
    session = start(api, "order lunch", glossary={"side": "Ours."})
    assert (ids(session["questions"]), session["analysis"]["playbook"]) == (["dish", "desk"], "lunch")
    assert session["glossary"] == {"gazpacho": "A cold soup.", "side": "Ours."}
    assert Session.objects.get().playbook_version == version
    assert reply(api, session, dish="soup", desk="4")["result"]["text"] == "Lunch is ordered."
    kinds = [event["kind"] for event in api.events(session)]
    assert kinds == ["created", "analysed", "opened", "answered", "analysed", "completed"]


def test_what_is_known_is_not_asked_and_can_be_changed(api):
    publish(saved(lunch("One {{ dish }}.")))
    session = start(api, "Feed me", playbook="lunch", known={"dish": "soup"})
    assert (ids(session["questions"]), session["detected"][0]["answer"]["selection"]["id"]) == (["desk"], "soup")
    assert reply(api, session, dish="salad", desk="4")["result"]["text"].lower() == "one salad."


def test_an_unknown_playbook_is_refused_and_stores_nothing(api):
    assert codes(api.post("/sessions", {"request": "Feed me", "playbook": "dinner"})) == ["unknown_playbook"]
    assert not Session.objects.exists()


def test_a_publish_reaches_new_sessions_but_not_running_ones(api):
    publish(saved(lunch("First.")))
    running = start(api, "order lunch")
    publish(saved(lunch("Second.")))
    sessions = [running, start(api, "order lunch")]
    assert [reply(api, each, dish="soup", desk="4")["result"]["text"] for each in sessions] == ["First.", "Second."]


def test_a_split_gives_each_version_its_share(api):
    publish(saved(lunch()))
    split_traffic(saved(lunch("Challenger.")), share=50)
    for _ in range(30):
        start(api, "order lunch")
    given = {(session.pk.int % 100 < 50, session.playbook_version.number) for session in Session.objects.all()}
    assert given == {(True, 2), (False, 1)}


def test_a_stored_playbook_that_is_no_longer_valid_stops_no_other(api, caplog):
    publish(saved(lunch() | {"retired_field": 1}))
    assert start(api, "Draft an NDA")["analysis"]["source"] == "playbook"
    assert "lunch" in caplog.text


def test_migrating_loads_what_is_bundled_and_a_restart_costs_one_query(django_assert_num_queries):
    assert {owner.slug for owner in Playbook.objects.exclude(published=None)} == {book.slug for book in bundled()}
    assert Prompt.objects.exclude(published=None).count() == 3
    with django_assert_num_queries(1):
        load_bundled()


def test_an_upgrade_adds_no_version_of_what_did_not_change():
    Bundle.objects.update(digest="older")
    call_command("migrate", verbosity=0)
    assert not Playbook.objects.filter(versions__number=2).exists()
    assert Bundle.objects.get().digest != "older"


def test_an_untouched_playbook_follows_upgrades_and_leaves_with_them():
    install(Playbook, {"lunch": lunch("First.")})
    install(Playbook, {"lunch": lunch("Second.")})
    assert published() == (2, lunch("Second."))
    install(Playbook, {})
    assert published() is None


@pytest.mark.parametrize(
    "touch",
    [
        lambda: publish(saved(lunch("Ours."))),
        lambda: saved(lunch("A draft.")),
        lambda: publish(Playbook.objects.get(slug="lunch").versions.get(number=1)),
        lambda: Playbook.objects.update(published=None),
    ],
    ids=["edited", "drafted", "rolled back", "withdrawn"],
)
def test_an_upgrade_leaves_an_admins_work_alone(touch):
    install(Playbook, {"lunch": lunch("First.")})
    install(Playbook, {"lunch": lunch("Second.")})
    touch()
    before = published()
    install(Playbook, {"lunch": lunch("Third.")})
    assert published() == before


@pytest.mark.parametrize(
    "touch",
    [
        lambda: saved(lunch("A draft.")),
        lambda: split_traffic(saved(lunch("A challenger.")), share=50),
        lambda: publish(Playbook.objects.get(slug="lunch").versions.get(number=1)),
    ],
    ids=["drafted", "split", "rolled back"],
)
def test_what_is_no_longer_bundled_is_no_longer_suggested(api, touch):
    install(Playbook, {"lunch": lunch("First.")})
    install(Playbook, {"lunch": lunch("Second.")})
    touch()
    kept = Playbook.objects.get(slug="lunch").versions.count()
    install(Playbook, {})
    owner = Playbook.objects.get(slug="lunch")
    assert (owner.published, owner.challenger, owner.versions.count()) == (None, None, kept)


def test_an_admins_own_playbook_outlives_a_bundled_one_of_its_name():
    publish(saved(lunch("Ours.")))
    install(Playbook, {"lunch": lunch("Bundled.")})
    install(Playbook, {})
    assert published() == (1, lunch("Ours."))
    assert own_slugs() == {"lunch"}


def test_an_admins_playbook_is_found_by_meaning_and_wins_over_a_bundled_twin(api, encoder):
    request = "Get me a plane ticket to Madrid"
    assert start(api, request)["analysis"]["playbook"] == "book-travel"
    examples = ["Book a flight", "I need to fly to the client", "Arrange my travel", "Get me a train to Rome"]
    publish(saved(lunch() | {"title": "Ask the travel desk", "examples": examples}))
    assert start(api, request)["analysis"]["playbook"] == "lunch"


def test_a_general_playbook_hands_the_agent_what_was_stated_and_what_was_asked(api):
    session = start(api, "Deploy to production")
    assert [question["id"] for question in session["questions"]] == ["version", "timing", "failure"]
    session = reply(api, session, version="main", timing=("set", "At noon"), failure="rollback")
    assert session["status"] == "completed"
    assert all(words in session["enhanced_request"] for words in ("Answer: Production", "At a set time: At noon"))


def test_drafts_are_previewed_without_storing_anything(model):
    model.says(asking())
    previewer = Previewer(playbook=playbooks.Playbook.parse(lunch()), prompt="Draft. {{ request }} {{ answers }}")
    assert previewer.preview(Inquiry("order lunch"), use_model=True).assessment.playbook == "lunch"
    assert previewer.preview(Inquiry(UNCOVERED)).assessment.analysis.source == "fallback"
    assert previewer.preview(Inquiry(UNCOVERED), use_model=True).assessment.analysis.source == "model"
    assert model.prompts == [f'Draft. "{UNCOVERED}" []']
    assert not (Session.objects.exists() or ModelCall.objects.exists())


def test_a_faulty_draft_prompt_is_not_previewed():
    with pytest.raises(Invalid):
        Previewer(prompt="{{ requets }}")
