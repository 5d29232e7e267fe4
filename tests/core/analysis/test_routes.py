"""Which playbook a request reaches, with the encoder and without."""

from dataclasses import replace

import pytest

from clarifications.core.analysis import Inquiry, Library, analyse
from clarifications.core.answers import Answer, Selection
from clarifications.core.playbooks import read_yaml
from clarifications.core.prompts import analysis_prompt
from clarifications.core.questions import Question
from clarifications.playbooks import bundled
from clarifications.services.example_vectors import library_encoder

OWN = read_yaml("""
- slug: parking
  title: Get a parking permit
  examples: [I need a parking permit, Can I get a space in the staff car park, Register my car for the office garage,
             My parking pass has run out, Where do I leave my car at work]
- slug: badge-lost
  title: Replace a lost badge
  examples: [I lost my badge, My access card is missing, I cannot find my office pass, Someone took my ID badge]
- slug: badge-broken
  title: Replace a broken badge
  examples: [I broke my badge, My access card is cracked, My office pass snapped, The reader rejects my ID badge]
- slug: our-release
  title: Release through the change board
  examples: [Deploy the billing service, Release the new build, Put this version live, Ship to production,
             Roll out the update]
- {slug: vpn, title: Remote access, examples: ["(vpn|tunnel) [access]"]}
""")
GENERAL = [book for book in bundled() if book.domain != "shell"]


@pytest.fixture(scope="module")
def by_meaning(encoder):
    return Library(bundled(), library_encoder())


@pytest.fixture(scope="module")
def by_words():
    return Library(bundled())


@pytest.fixture(scope="module")
def with_own(encoder):
    return Library([*bundled(), *OWN], library_encoder(), own={book.slug for book in OWN})


@pytest.fixture(params=["by_meaning", "by_words"])
def library(request):
    return request.getfixturevalue(request.param)


def offered(assessment):
    return [choice.id for question in assessment.to_ask if question.id == "task" for choice in question.choices[:-1]]


def answered(inquiry, assessment, *answers):
    return replace(inquiry, questions=assessment.questions, answers={a.question_id: a for a in answers}, round=1)


@pytest.mark.parametrize(
    ("request_text", "slug"),
    [
        ("Add tests", "write-tests"),
        ("Make the app faster", "improve-performance"),
        ("Clean up the customer list", "clean-data"),
        ("Summarize this document", "summarise"),
        ("plan our team offsite", "plan-event"),
        ("clean up my disk", "clean-up-disk"),
        ("who am I", "current-user"),
        ("restart the nginx service", "restart-service"),
    ],
)
def test_a_request_reaches_its_playbook(library, request_text, slug):
    assert analyse(library, Inquiry(request_text)).playbook == slug


@pytest.mark.parametrize(
    ("request_text", "slug"),
    [
        ("Translate the invoice for our Polish client", "translate"),
        ("The product page takes far too long to open", "improve-performance"),
        ("The site is down!", "handle-incident"),
        ("Import this CSV file into our accounting tool", "import-data"),
        ("Summarise this: " + "The committee met on a rainy day and talked at length. " * 300, "summarise"),
    ],
    ids=lambda value: value[:30],
)
def test_other_words_and_other_topics_reach_it_by_meaning(by_meaning, request_text, slug):
    assert analyse(by_meaning, Inquiry(request_text)).playbook == slug


@pytest.mark.parametrize(
    "request_text",
    ["Find a venue with enough space for 20 people", "Where is Anna", "Add salt", "Speed up our hiring process"],
)
def test_a_shell_playbook_needs_evidence_of_a_computer(library, request_text):
    assessment = analyse(library, Inquiry(request_text))
    assert [
        slug for slug in [assessment.playbook, *offered(assessment)] if slug and library.get(slug).gives_commands
    ] == []


@pytest.mark.parametrize(("request_text", "slug"), [("install shelves", "install-package"), ("ping Anna", "ping")])
def test_a_verb_alone_is_asked_about_unless_the_domain_is_the_shell(library, request_text, slug):
    assessment = analyse(library, Inquiry(request_text))
    assert (assessment.playbook, offered(assessment)[0]) == (None, slug)
    assert analyse(library, Inquiry(request_text, "shell")).playbook == slug


@pytest.mark.parametrize("request_text", ["Cancel my gym membership", "Design a logo", "Write a poem"])
def test_a_shared_topic_is_not_enough(library, request_text):
    assert analyse(library, Inquiry(request_text)).playbook is None


@pytest.mark.parametrize("goal", ["Find a venue with enough space for 20 people", "clean up my disk", "Draft an NDA"])
def test_an_answer_to_a_general_question_never_changes_the_playbook(library, goal):
    inquiry = Inquiry("Write a poem")
    assessment = analyse(library, answered(inquiry, analyse(library, inquiry), Answer(question_id="goal", text=goal)))
    assert (assessment.next, assessment.playbook, assessment.result) == ("complete", None, None)


def test_nor_does_an_answer_to_a_models_question_called_task(by_words):
    asked = Question(id="task", question="What for?", question_type="text")
    answers = {"task": Answer(question_id="task", text="clean up my disk")}
    assert analyse(by_words, Inquiry("Write a poem", questions=[asked], answers=answers, round=1)).playbook is None


def test_five_plain_examples_are_enough(with_own):
    assert analyse(with_own, Inquiry("am I allowed to park my van outside the building?")).playbook == "parking"


def test_an_admins_phrase_still_needs_only_its_words(with_own):
    assert analyse(with_own, Inquiry("my cousin says that the tunnel is what I should ask for")).playbook == "vpn"


def test_an_admins_own_playbook_wins_over_a_bundled_twin(with_own, by_meaning):
    inquiry = Inquiry("Deploy the new version to production")
    assert (analyse(by_meaning, inquiry).playbook, analyse(with_own, inquiry).playbook) == ("deploy", "our-release")


def test_two_that_are_close_are_asked_about(with_own):
    inquiry = Inquiry("I need a replacement badge")
    assessment = analyse(with_own, inquiry)
    assert (sorted(offered(assessment)), assessment.model_may_help) == (["badge-broken", "badge-lost"], False)
    pick = Answer(question_id="task", selection=Selection(id="badge-lost"))
    assert analyse(with_own, answered(inquiry, assessment, pick)).playbook == "badge-lost"


def test_what_was_passed_over_is_not_then_followed(with_own):
    inquiry = Inquiry("I need a replacement badge")
    pick = Answer(question_id="task", selection=Selection(id="something else", details="I lost my badge holder"))
    assert analyse(with_own, answered(inquiry, analyse(with_own, inquiry), pick)).playbook is None


def test_a_weak_match_goes_to_the_model_with_the_nearest_playbooks(by_words):
    inquiry = Inquiry("Refund Bob")
    assessment = analyse(by_words, inquiry)
    assert (offered(assessment), assessment.model_may_help) == (["issue-refund"], True)
    assert "cannot" not in assessment.to_ask[0].question
    [example] = analysis_prompt.values(inquiry, context="", library=by_words)["examples"]
    assert example["task"] == "Refund a customer"
    assert "How much should be refunded? The full amount / A part" in example["asks"]


def test_no_command_ignores_the_middle_of_a_long_request(by_words):
    padding = "please " * 300
    inquiry = Inquiry(f"list the files {padding} except the invoices {padding}", playbook="list-files")
    assert analyse(by_words, inquiry).result is None


class Counting:
    def __init__(self, encoder):
        self.encoder, self.texts = encoder, []

    def encode(self, texts):
        self.texts += texts
        return self.encoder.encode(texts)


def test_examples_are_encoded_once_and_only_when_needed(encoder):
    counting = Counting(encoder)
    library = Library(OWN, counting)
    analyse(library, Inquiry("anything", playbook="parking"))
    assert counting.texts == []
    analyse(library, Inquiry("a parking spot, please"))
    analyse(Library(OWN[:2], counting), Inquiry("another spot, please"))
    assert counting.texts.count("I lost my badge") == 1


@pytest.mark.parametrize("playbook", GENERAL, ids=lambda playbook: playbook.slug)
def test_a_general_playbook_says_why_it_asks_and_is_reached_by_its_title(by_words, playbook):
    assert len(playbook.questions) >= 2 and all(question.reason for question in playbook.questions)
    assert by_words.scores(playbook.title)[0].playbook is playbook
