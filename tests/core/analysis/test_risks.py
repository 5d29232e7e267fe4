from clarifications.core.analysis import Inquiry, Library, analyse, risk_of
from clarifications.core.playbooks import Playbook


def test_an_unfamiliar_verb_aimed_at_something_valuable_is_named_in_the_risk():
    assert "defenestrate" in risk_of("Please defenestrate the staging database.")


def test_an_unfamiliar_verb_aimed_at_something_else_is_no_risk():
    assert risk_of("Please julienne the carrots.") is None


def test_a_verb_that_the_matching_playbook_knows_is_familiar():
    request = "hydrate the database"
    playbook = Playbook.parse(
        {
            "slug": "hydrate",
            "title": "Load sample rows",
            "examples": [request],
            "result": {"explanation": "Adds rows.", "variants": [{"shells": ["bash"], "text": "make sample"}]},
        }
    )
    assert analyse(Library([]), Inquiry(request)).analysis.reasoning.ambiguity_type == "safety_concern"
    assert analyse(Library([playbook]), Inquiry(request)).result.text == "make sample"
