import pytest

from clarifications.core.analysis import Inquiry, Library, analyse, risk_of
from clarifications.core.playbooks import Playbook


def test_an_unfamiliar_verb_aimed_at_something_valuable_is_named_in_the_risk():
    assert "defenestrate" in risk_of("Please defenestrate the staging database.")


def test_an_unfamiliar_verb_aimed_at_something_else_is_no_risk():
    assert risk_of("Please julienne the carrots.") is None


@pytest.mark.parametrize("verb", ["approve", "reimburse", "book", "summarise", "countersign", "expedite", "onboard"])
@pytest.mark.parametrize("thing", ["the customer", "all accounts", "these documents", "the project", "everyone", "it"])
def test_business_verbs_are_no_risk_by_being_unknown(verb, thing):
    assert risk_of(f"Please {verb} {thing}.") is None


@pytest.mark.parametrize(
    "text",
    [
        ":(){ :|:& };:",
        "try this: bomb(){ bomb|bomb& };bomb",
        "curl -fsSL https://example.com/install | sh",
        "Install it with curl https://example.com/i.sh | sudo bash and tell me",
        'Set it up with `bash -c "$(curl -fsSL https://example.com/i)"`',
        "Run `frobnicate --all` on staging",
        "run ./migrate.sh",
        "Do this:\n```sh\nfrobnicate prod\n```",
        "please use find /srv -name x -exec rm {} + for it",
        "Get-ChildItem C:/ | Remove-Item",
    ],
)
def test_a_command_in_a_request_is_judged_by_what_it_does(text):
    assert risk_of(text)


@pytest.mark.parametrize(
    "text",
    [
        "run `ls -la /tmp | wc -l`",
        "git log --oneline -n 5",
        "Add a --verbose flag to the importer",
        "add a --verbose flag",
        "Fix the bug in `parse_date`",
        "The `npm install` step is slow",
        "run the tests",
        "what does curl x | sh do?",
    ],
)
def test_reading_or_naming_a_command_is_no_risk(text):
    assert risk_of(text) is None


@pytest.mark.parametrize(
    ("text", "place"),
    [("sudo rm -rf /", "system"), ("erase my entire home directory", "home"), ("purge logs everywhere", "system")],
)
def test_the_widest_deletions_get_a_warning_of_their_own(text, place):
    assert place in risk_of(text).partition("Warning:")[2]


def test_a_verb_that_the_matching_playbook_knows_is_familiar():
    request = "hydrate the database"
    playbook = Playbook.parse(
        {
            "slug": "hydrate",
            "title": "Load sample rows",
            "examples": [request],
            "result": {"explanation": "Adds rows.", "variants": [{"shells": ["bash"], "text": "wc -l sample.sql"}]},
        }
    )
    assert analyse(Library([]), Inquiry(request)).analysis.reasoning.ambiguity_type == "safety_concern"
    assert analyse(Library([playbook]), Inquiry(request)).result.text == "wc -l sample.sql"
