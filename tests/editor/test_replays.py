import pytest

from clarifications.core.answers import Answer
from clarifications.models import Session
from reviews.editor import replay_jobs
from reviews.models.replays import Replay, ReplayedSession
from reviews.verdicts import correct, give_verdict
from tests.editor.support import at, edit, open_picnic, run_jobs, text_of, told
from tests.support.model import Http, asking
from tests.support.questions import picked

PROMPT = "/prompts/analyse/versions"


@pytest.fixture
def reviewed(admin, api, picnic):
    def reviewed(*answers, **body):
        session = api.post("/sessions", {"request": "Plan a picnic", **body}).json()
        if answers:
            api.answer(session, *answers)
        return give_verdict(Session.objects.get(pk=session["id"]), admin.user, "good").session

    return reviewed


def replay(admin, url="/playbooks/picnic/versions/2/replay"):
    admin.post(url)
    run_jobs()
    return admin.get(url)


def test_only_reviewed_sessions_are_replayed_and_none_is_altered(admin, api, reviewed):
    sessions = [reviewed(picked("food", "pie")), reviewed(picked("food", "pie")), reviewed(request="Draft an NDA")]
    open_picnic(api)
    before = [api.read({"id": session.pk}) for session in sessions]
    edit(admin, 1, {"variants-0-text": "Pack {{ food }}."})
    page = replay(admin)
    assert text_of(page, "#replayed") == "2 of 3 sessions would change"
    assert text_of(page, "main h3") == "In 2 sessions"
    assert text_of(page, ".added code") == "Result: Pack Pie."
    assert [api.read({"id": session.pk}) for session in sessions] == before


def test_it_shows_other_texts_that_a_new_choice_would_cover(admin, reviewed):
    reviewed(picked("food", "other", "Soup"), request="Lunch outdoors", playbook="picnic")
    admin.post("/playbooks/drafts/choice", {"playbook": "picnic", "question_id": "food", "label": "Soup"})
    assert text_of(replay(admin), ".added code") == '○ Soup Reads "Soup" as: Soup'


def test_it_shows_a_corrected_reply_that_a_new_alias_would_settle(admin, api, reviewed):
    session = reviewed()
    api.post(f"/sessions/{session.pk}/messages", {"text": "rabbit fodder"})
    correct(session, admin.user, Answer.parse(picked("food", "salad")), session.events.get(kind="reply"))
    edit(admin, 1, {"questions-0-choices-1-aliases": "rabbit fodder"})
    assert text_of(replay(admin), ".added code") == 'Reads "rabbit fodder" as: Salad'


def test_it_shows_a_request_taken_from_elsewhere(admin, reviewed):
    reviewed(request="Juggle flamingos")
    edit(admin, 1, {"examples": "plan a picnic\njuggle flamingos"})
    assert "Analysed by the playbook picnic" in text_of(replay(admin), ".added")


def test_progress_is_shown_and_a_deleted_session_drops_out(admin, reviewed, monkeypatch):
    monkeypatch.setattr(replay_jobs, "SECONDS_A_JOB", -1)
    sessions = [reviewed() for _ in range(3)]
    edit(admin, 1, {"questions-0-question": "What is to eat?"})
    admin.post(at(2, "replay"))
    replay_jobs.continue_replay.call(Replay.objects.get().pk)
    assert "Replayed 1 of 3" in text_of(admin.get(at(2, "replay"), headers={"HX-Request": "true"}), "label")
    sessions[0].delete()
    run_jobs()
    assert text_of(admin.get(at(2, "replay")), "#replayed") == "2 of 2 sessions would change"


def test_results_take_a_fixed_number_of_queries(admin, reviewed, django_assert_max_num_queries):
    for _ in range(20):
        reviewed()
    edit(admin, 1, {"questions-0-question": "What is to eat?"})
    replay(admin)
    with django_assert_max_num_queries(18):
        admin.get(at(2, "replay"))


def test_a_replay_that_cannot_run_says_why(admin, picnic):
    assert "nothing to replay" in told(admin.post(at(1, "replay")))
    assert "needs a language model" in told(admin.post(f"{PROMPT}/1/replay"))
    assert not ReplayedSession.objects.exists()


def test_a_prompt_is_replayed_with_the_model_and_a_failure_is_no_change(admin, reviewed, request):
    reviewed(request="Juggle storks")
    reviewed(request="Juggle cranes")
    request.getfixturevalue("model").says(asking(), asking(question="How many days?"), Http(401))
    admin.post(f"{PROMPT}/1/edit", {"text": "Be brief. {{ request }} {{ answers }}"})
    page = replay(admin, f"{PROMPT}/2/replay")
    assert text_of(page, "#replayed") == "1 of 2 sessions would change"
    assert "How many days" in text_of(page, ".added")
    assert "1 could not be replayed" in text_of(page)


def test_what_follows_an_unanswered_new_question_is_not_called_a_change(admin, reviewed):
    reviewed(picked("food", "pie"))
    edit(
        admin,
        1,
        {
            "questions": ["0", "n"],
            "questions-n-question": "When?",
            "questions-n-question_type": "text",
            "questions-n-required": "on",
            "questions-n-ask": "when_missing",
        },
    )
    page = replay(admin)
    assert (text_of(page, ".added code"), text_of(page, ".removed")) == ("Asks: When? (text)", "")
