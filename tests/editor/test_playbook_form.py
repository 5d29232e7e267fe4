import json

import pytest
from pydantic import BaseModel

from clarifications.core.kinds import KINDS
from clarifications.core.playbooks import Playbook, PlaybookQuestion
from clarifications.models import PlaybookVersion
from clarifications.playbooks import bundled
from tests.editor.support import EVERY_FIELD, OWNER, at, edit, form_data, newest, stored, text_of
from tests.support.forms import soup_of

pytestmark = pytest.mark.usefixtures("picnic")

CHOICES = "questions-0-choices"


def choices():
    return [(choice["id"], choice["label"]) for choice in newest().content["questions"][0]["choices"]]


def test_the_sample_sets_every_field_of_the_schema():
    used = {}

    def visit(value):
        if isinstance(value, BaseModel):
            used.setdefault(type(value), set()).update(value.model_fields_set)
            value = [field for _, field in value]
        for item in value if isinstance(value, list) else ():
            visit(item)

    visit(Playbook.parse(EVERY_FIELD))
    # tests/kinds/test_editor.py covers the fields that a kind declares for itself.
    used[PlaybookQuestion].update(name for kind in KINDS.values() for name in kind.Fields.model_fields)
    assert used == {model: set(model.model_fields) for model in used}


def test_a_save_changes_only_what_was_edited(admin, install):
    install(EVERY_FIELD)
    edit(admin, 1, {"risk": "All is lost.", "note": "Plainer"}, "every-field")
    saved = newest("every-field")
    assert saved.content == stored(EVERY_FIELD | {"risk": "All is lost."})
    assert (saved.number, saved.author, saved.note) == (2, "admin", "Plainer")


def test_the_largest_bundled_playbook_survives_the_form(admin):
    book = max(bundled(), key=lambda book: len(book.model_dump_json())).model_dump(mode="json")
    edit(admin, 1, {}, book["slug"])
    assert (newest(book["slug"]).number, newest(book["slug"]).content) == (2, book)


def test_ids_outlive_new_labels_and_a_new_order(admin):
    edit(admin, 1, {CHOICES: ["1", "0", "2"], f"{CHOICES}-0-label": "Tart", f"{CHOICES}-0-id": "tart", "slug": "x"})
    assert choices() == [("salad", "Salad"), ("pie", "Tart"), ("other", "Something else")]


def test_a_new_choice_does_not_inherit_the_id_of_a_removed_one(admin):
    rows = {f"{CHOICES}-n1-label": "Pie", f"{CHOICES}-n2-label": "寿司", f"{CHOICES}-n3-label": "2 crêpes"}
    edit(admin, 1, {CHOICES: ["n1", "n2", "n3", "n4", "2"], **rows})
    assert [key for key, _ in choices()] == ["pie_2", "choice", "choice_2_crepes", "other"]


def test_detection_phrases_follow_their_choice(admin, install):
    install(EVERY_FIELD)
    edit(admin, 1, {CHOICES: ["3", "2", "1", "0"], f"{CHOICES}-2-detect": "zipped\r\n\r\n packed "}, "every-field")
    phrases = newest("every-field").content["questions"][0]["detect_choices"]
    assert phrases == {"a/b": ["compressed"], "c": ["zipped", "packed"]}


def test_a_question_that_becomes_text_sheds_its_choices(admin):
    edit(admin, 1, {"questions-0-question_type": "text", "questions-0-format": "date"})
    question = newest().content["questions"][0]
    assert (question["choices"], question["format"]) == ([], "date")


def test_a_question_that_became_text_keeps_its_choices_until_it_is_saved(admin):
    changes = {"questions-0-question_type": "text", f"{CHOICES}-0-label": "Tart", f"{CHOICES}-1-label": ""}
    refused = edit(admin, 1, changes | {"title": ""})
    assert text_of(refused, "[role=alert] li") == "Title: This field is required."
    mended = {"title": "Picnic", "questions-0-question_type": "choice", f"{CHOICES}-1-label": "Slaw"}
    admin.post(at(1, "edit"), form_data(refused) | mended)
    assert choices() == [("pie", "Tart"), ("salad", "Slaw"), ("other", "Something else")]


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        (
            {"question_type": "text", "format": "integer", "minimum": "2", "initial": "3"},
            {"minimum": 2, "initial": "3"},
        ),
        ({"question_type": "text", "format": "date", "maximum": "2030-01-31"}, {"maximum": "2030-01-31"}),
        ({"question_type": "file", "accept": ".pdf", "unit": "kg"}, {"accept": ".pdf", "unit": None}),
        (
            {"question_type": "object", "schema": json.dumps(OWNER), "initial": '{"name": "A"}'},
            {"initial": {"name": "A"}},
        ),
        ({"question_type": "approval", "action": '{"name": "book"}'}, {"action": {"name": "book", "arguments": {}}}),
        ({"question_type": "ranking", "max_selections": "2"}, {"max_selections": 2}),
    ],
)
def test_a_question_can_become_any_type(admin, typed, saved):
    edit(admin, 1, {f"questions-0-{name}": value for name, value in typed.items()})
    question = newest().content["questions"][0]
    assert question["question_type"] == typed["question_type"]
    assert {name: question.get(name) for name in saved} == saved


def test_a_field_that_the_type_hides_cannot_stop_a_save(admin):
    assert edit(admin, 1, {"questions-0-max_selections": "0"}).status_code == 302


def test_conditions_can_name_choices_that_are_not_saved_yet(admin):
    data = form_data(admin.get("/playbooks/new")) | {"title": "Lunch", "slug": "lunch", "examples": "order lunch"}
    data |= {"questions": ["a", "b"], "questions-a-question": "Hot?", "questions-b-question": "How hot?"}
    data |= {"questions-a-question_type": "choice", "questions-b-question_type": "text"}
    data |= {"questions-a-ask": "when_missing", "questions-b-ask": "when_missing"}
    data |= {
        "questions-a-choices": ["y"],
        "questions-a-choices-y-label": "Yes",
        "variants": ["v"],
        "variants-v-text": "Hot",
    }
    for row in ("questions-b", "variants-v"):
        data |= {f"{row}-conditions": ["c"], f"{row}-conditions-c-choice": "questions-a-choices-y"}
    admin.post("/playbooks/new", data)
    content = newest("lunch").content
    assert content["questions"][1]["depends_on"] == {"question_id": "hot", "choice_ids": ["yes"]}
    assert content["result"]["variants"][0]["when"] == {"hot": ["yes"]}


def test_a_condition_on_a_removed_choice_is_refused(admin, install):
    install(EVERY_FIELD)
    refused = edit(admin, 1, {CHOICES: ["1", "2", "3"]}, "every-field")
    assert "no longer offered" in text_of(refused, '[role=alert] a[href="#id_questions-1-conditions-0-choice"]')


@pytest.mark.parametrize(("label", "is_warned"), [("Other", True), ("Other (say which)", True), ("Other fruit", False)])
def test_a_plain_choice_that_reads_like_other_gets_a_hint(admin, label, is_warned):
    saved = admin.get(edit(admin, 1, {f"{CHOICES}-1-label": label}).url)
    assert ("is saved as a plain choice" in text_of(saved)) == is_warned
    assert bool(text_of(admin.get(at(2, "edit")), ".other-hint")) == is_warned


TWO_TERMS = {"glossary": ["a", "b"]} | {f"glossary-{row}-{field}": "x" for row in "ab" for field in ("term", "meaning")}


@pytest.mark.parametrize(
    ("changes", "anchor", "words"),
    [
        ({"variants-0-text": "{{ drink }}"}, "id_variants-0-text", 'no question with the ID "drink"'),
        ({"variants-0-text": "{% if food %}"}, "id_variants-0-text", "cannot be used"),
        ({"questions": []}, "id_variants-0-text", 'no question with the ID "food"'),
        ({"examples": "plan (a picnic"}, "id_examples", "cannot be used"),
        ({f"{CHOICES}-1-label": " "}, f"id_{CHOICES}-1-label", "required"),
        ({f"{CHOICES}-1-detect": "{nonsense}"}, f"id_{CHOICES}-1-detect", "no slot {nonsense}"),
        ({CHOICES: []}, "questions-0", "at least one choice"),
        (
            {CHOICES: ["0", "n"], f"{CHOICES}-n-label": "X", f"{CHOICES}-n-id": "pie"},
            f"id_{CHOICES}-n-id",
            "more than once",
        ),
        ({"parts": ["n"], "parts-n-name": "a/b", "parts-n-text": "{{ x }}"}, "parts-n", "no question"),
        ({"variants": [], "explanation": "Why"}, "id_explanation", "Add a variant"),
        (TWO_TERMS, "id_glossary-b-term", "listed twice"),
        ({"title": "a\x00"}, "id_title", "Null characters"),
        ({"description": "x" * 20_001}, "id_description", "20,000"),
    ],
)
def test_a_fault_is_shown_at_its_field_and_nothing_typed_is_lost(admin, changes, anchor, words):
    response = edit(admin, 1, {"risk": "Ants", **changes})
    assert response.status_code == 422
    assert words in text_of(response, f'[role=alert] a[href="#{anchor}"]')
    assert soup_of(response).find(id=anchor)
    assert form_data(response)["risk"] == ["Ants"]
    assert newest().number == 1


def test_a_condition_must_name_an_earlier_question(admin, install):
    install(EVERY_FIELD)
    assert "not the ID of an earlier question" in text_of(edit(admin, 1, {"questions": ["1", "0"]}, "every-field"))


def test_a_new_playbook_starts_unpublished_and_needs_a_free_slug(admin):
    data = form_data(admin.get("/playbooks/new")) | {"title": "Order lunch", "examples": "order lunch"}
    assert "Another playbook has this slug" in text_of(admin.post("/playbooks/new", data | {"slug": "picnic"}))
    assert admin.post("/playbooks/new", data | {"slug": "new"}).url == at(1, slug="new")
    assert newest("new").owner.published is None
    assert admin.get("/playbooks/new/").url == at(1, slug="new")


def test_the_preview_is_the_respondents_own_form(admin, api, client):
    session = api.post("/sessions", {"request": "Plan a picnic"}).json()
    preview = admin.get(at(1))
    assert text_of(preview, ".question") == text_of(client.get(session["answer_url"]), ".question") != ""


def test_any_two_versions_can_be_compared(admin):
    edit(admin, 1, {f"{CHOICES}-0-label": "Pork pie"})
    edit(admin, 2, {"title": "Plan a <feast>"})
    assert text_of(admin.get(at(3, "changes")), ".added mark") == "<feast> Pork pie"
    assert text_of(admin.get(at(2, "changes?from=3")), ".removed code") == "title: Plan a <feast>"


def test_a_version_that_is_no_longer_valid_says_why(admin):
    PlaybookVersion.objects.filter(owner__slug="picnic").update(content={"title": "Old"})
    assert '"slug" is required' in text_of(admin.get(at(1)))


def test_the_list_is_searched_in_a_fixed_number_of_queries(admin, django_assert_max_num_queries):
    edit(admin, 1, {"title": "Plan a feast"})
    with django_assert_max_num_queries(7):
        assert text_of(admin.get("/playbooks/"), ".listing li").startswith("Plan a feast")
    assert text_of(admin.get("/playbooks/?q=what+FOOD"), ".listing .badge") == "Draft v2 Published v1"
    assert text_of(admin.get("/playbooks/?drafts=on"), ".row-title") == "Plan a feast"


def test_the_list_is_grouped_by_domain_with_the_admins_own_first(admin):
    for slug, domain in [("a", ""), ("b", "travel"), ("c", "Legal"), ("d", "legal")]:
        fields = {"title": slug, "slug": slug, "domain": domain, "examples": "x", "ambiguity": "missing_context"}
        admin.post("/playbooks/new", fields)
    own, bundled_ones = soup_of(admin.get("/playbooks/")).select(".shelf")
    assert [part.text for part in own.select("h3, .row-title")] == ["Legal", "c", "d", "Travel", "b", "No domain", "a"]
    assert {"Legal", "Shell"} <= {part.text for part in bundled_ones.select("h3")}


@pytest.mark.parametrize("url", ["/playbooks/?q=picnic", "/prompts/", "/playbooks/new", "/playbooks/playground"])
def test_a_missing_encoder_is_named_with_the_command_that_fetches_it(admin, settings, tmp_path, encoder, url):
    assert "sentence encoder" not in text_of(admin.get(url))
    for place, words in [(str(tmp_path), "is missing"), ("off", "is switched off")]:
        settings.ENCODER = place
        notice = text_of(admin.get(url), ".notice")
        assert words in notice and "manage.py fetch_encoder" in notice
