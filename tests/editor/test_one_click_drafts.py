import pytest

from reviews.editor.suggestions import is_covered, term_in
from tests.editor.support import at, edit, form_data, labels, newest, open_picnic, publish, text_of, told
from tests.support.questions import OTHER, choice, picked

pytestmark = pytest.mark.usefixtures("picnic")


def suggest(admin, what, **fields):
    return admin.post(f"/playbooks/drafts/{what}", {"playbook": "picnic", "question_id": "food", **fields})


def test_other_texts_become_choices_before_other_and_add_up(admin, api):
    suggest(admin, "choice", label=" Scotch\r\n eggs")
    assert suggest(admin, "choice", label="Soup", question_id="food__2").url == at(3)
    assert labels(open_picnic(api)) == ["Pie", "Salad", "Something else"]
    publish(admin, 3, replacing=1)
    assert labels(open_picnic(api)) == ["Pie", "Salad", "Scotch eggs", "Soup", "Something else"]


def test_a_draft_says_whose_unfinished_work_it_builds_on(admin, sign_in_as):
    assert "builds on" not in told(suggest(sign_in_as("colleague"), "choice", label="Soup"))
    assert "builds on colleague’s unpublished draft, version 2" in told(suggest(admin, "choice", label="Cake"))


def test_the_insights_offer_the_commonest_spelling_until_it_is_added(admin, api, sign_in_as):
    for text in ("Scotch eggs", "Scotch eggs", "scotch EGGS."):
        api.answer(open_picnic(api), picked("food", "other", text))
    edit(sign_in_as("colleague"), 1, {"title": "Feast"})
    page = admin.get("/reviews/insights/")
    assert text_of(page, ".texts form") == "Add as a choice to colleague’s draft v2"
    admin.post("/playbooks/drafts/choice", form_data(page, ".texts form"))
    assert "Scotch eggs" in labels(newest().content)
    offered = text_of(admin.get("/reviews/insights/"), ".texts")
    assert "Already in draft v3" in offered and "Add as a choice" not in offered


@pytest.mark.parametrize(("asked", "is_explained"), [("What is a Hamper?", True), ("Who is hampered?", False)])
def test_a_counter_question_is_covered_by_a_term_in_it(asked, is_explained):
    assert is_covered({"glossary": {"hamper": "A basket."}}, asked, None) == is_explained


def test_a_draft_does_not_bring_back_what_was_rolled_back(admin):
    suggest(admin, "choice", label="Mistake")
    publish(admin, 2, replacing=1)
    publish(admin, 1, replacing=2)
    suggest(admin, "choice", label="Soup")
    assert labels(newest().content) == ["Pie", "Salad", "Soup", "Something else"]


def test_a_corrected_reply_becomes_an_alias_that_resolves(admin, api):
    suggest(admin, "alias", choice_id="salad", alias="rabbit fodder")
    publish(admin, 2, replacing=1)
    reply = api.post(f"/sessions/{open_picnic(api)['id']}/messages", {"text": "rabbit fodder"}).json()
    assert reply["session"]["answers"][0]["selection"]["id"] == "salad"


def test_a_counter_question_waits_for_its_meaning_and_is_then_answered(admin, api):
    data = form_data(suggest(admin, "glossary", text="What does “hamper” mean?"), "main form")
    assert admin.post("/playbooks/drafts/glossary", data).status_code == 422
    assert newest().number == 1
    admin.post("/playbooks/drafts/glossary", data | {"meaning": "A basket."})
    assert newest().content["glossary"] == {"hamper": "A basket."}
    publish(admin, 2, replacing=1)
    asked = api.post(f"/sessions/{open_picnic(api)['id']}/messages", {"text": "What is a hamper?"})
    assert "A basket." in asked.json()["reply"]


@pytest.mark.parametrize(
    ("asked", "term"),
    [("whats a hamper", "hamper"), ("What do you mean by al fresco?", "al fresco"), ("Is it far?", "Is it far")],
)
def test_the_term_is_taken_from_the_counter_question(asked, term):
    assert term_in(asked) == term


def test_a_sessions_questions_become_a_playbook_once(admin, api):
    session = api.create(choice("colour", "Red", OTHER), request="Repaint the (old) shed", glossary={"shed": "A hut."})
    first, again = (admin.post("/playbooks/drafts/from-session", {"session": session["id"]}) for _ in range(2))
    assert first.url == again.url == at(1, slug="repaint-the-old-shed")
    publish(admin, 1, replacing="", slug="repaint-the-old-shed")
    later = api.post("/sessions", {"request": "Please repaint the old shed"}).json()
    assert (later["analysis"]["source"], later["questions"]) == ("playbook", session["questions"])


@pytest.mark.parametrize(
    ("what", "fields", "words"),
    [
        ("choice", {"label": "PIE"}, 'already means the choice "Pie"'),
        ("choice", {"label": "x", "question_id": "gone"}, 'no question with the ID "gone"'),
        ("choice", {"label": "x", "playbook": "gone"}, "no such playbook"),
        ("choice", {"label": "x", "playbook": "a\x00"}, "Playbook:"),
        ("choice", {"label": "x" * 20_001}, "20,000"),
        ("choice", {}, "required"),
        ("alias", {"choice_id": "salad", "alias": "pie"}, 'already means the choice "Pie"'),
        ("alias", {"choice_id": "gone", "alias": "x"}, 'no choice with the ID "gone"'),
        ("from-session", {"session": "nonsense"}, "not a valid UUID"),
    ],
)
def test_a_refusal_says_why_and_saves_nothing(admin, what, fields, words):
    assert words in told(suggest(admin, what, **fields))
    assert newest().number == 1
