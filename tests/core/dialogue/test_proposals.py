"""Commit, propose or ask: a message is committed only as far as its words are accounted for."""

import pytest

from clarifications.core.answers import Answer
from clarifications.core.dialogue import Edit, Settle
from tests.core.dialogue.support import NDA, Conversation, choice, text

PARTIES = {"parties": "Acme and Globex"}
THREE = PARTIES | {"kind": "mutual", "duration": "2_years"}
TEXAS = {"governing_law": "other:Texas"}
WITH_TEXAS = "Acme and Globex, mutual, 2 years, Texas law"
TRIP = {
    "request": "Book a trip",
    "questions": [
        text("q1", "Where are you leaving from?"),
        text("q2", "Where are you going?"),
        text("q3", "How many adults?", format="integer"),
        text("q4", "How many children?", format="integer"),
    ],
}
MIGRATION = {
    "request": "Migrate the database",
    "questions": [choice(role, f"What is the {role} database?", "MySQL", "Postgres") for role in ("source", "target")],
}


@pytest.fixture(params=["with the encoder", "without"])
def talk(request):
    encoder = request.getfixturevalue("encoder") if request.param != "without" else None
    return lambda *arguments, **options: Conversation(*arguments, encoder=encoder, **options)


@pytest.mark.parametrize("said", [WITH_TEXAS, "Acme and Globex; mutual; two years; Texas"])
def test_a_value_that_is_not_on_offer_is_proposed_under_other(talk, said):
    talked = talk(NDA, said)
    assert (talked.values, talked.proposed) == (THREE, TEXAS)
    assert talked.stack == ["start_date", "governing_law", "confirmation"]
    assert 'Did you mean "Somewhere else: Texas" for "Governing law"?' in talked.turn.reply


@pytest.mark.parametrize(
    ("reply", "added", "proposed"),
    [
        ("yes", TEXAS, {}),
        ("Yes, that's right", TEXAS, {}),
        ("yes, starting 1 March 2027", TEXAS | {"start_date": "2027-03-01"}, {}),
        ("no", {}, {}),
        ("no, Delaware", {"governing_law": "delaware"}, {}),
        ("no, Ontario", {}, {"governing_law": "other:Ontario"}),
        ("yes, if legal agrees", {}, TEXAS),
        ("1 March 2027", {"start_date": "2027-03-01"}, TEXAS),
        ("What is governing law?", {}, TEXAS),
    ],
)
def test_only_a_plain_yes_accepts_a_proposal(talk, reply, added, proposed):
    talked = talk(NDA, WITH_TEXAS, reply)
    assert (talked.values, talked.proposed) == (THREE | added, proposed)


def test_one_yes_settles_the_proposals_that_were_put_together(talk):
    talked = talk(NDA, "Acme and Globex", "mutual", "4 years, German law")
    assert talked.proposed == {"duration": "other:4 years", "governing_law": "other:German"}
    assert len(talked.say("yes").understood) == 2


def test_a_proposal_with_high_stakes_needs_a_yes_of_its_own():
    questions = [
        choice("size", "Which size?", "Small", "Large"),
        choice("plan", "Which plan?", "Erase", "Archive", high_stakes=True),
        choice("colour", "Which colour?", "Red", "Blue"),
    ]
    talked = Conversation({"request": "Set up", "questions": questions}, "Small, let's erase, maybe blue", "yes")
    assert (talked.values, talked.proposed) == ({"size": "small", "colour": "blue"}, {"plan": "erase"})


def test_a_tap_settles_one_proposal_and_a_second_tap_does_nothing():
    talked = Conversation(NDA, "Acme and Globex", "mutual", "4 years, German law", in_form=True)
    talked.play(Settle("duration", accepted=True))
    assert (talked.values["duration"], list(talked.proposed)) == ("other:4 years", ["governing_law"])
    assert talked.play(Settle("duration", accepted=True)).events == []
    talked.play(Settle("governing_law", accepted=False))
    assert ("governing_law" in talked.values, talked.proposed) == (False, {})


@pytest.mark.parametrize("said", ["two and a half years", "2 years and 6 months"])
@pytest.mark.parametrize("before", [[], ["1 March 2027"]])
def test_part_of_an_amount_is_not_a_choice(talk, before, said):
    talked = talk(NDA, "Acme and Globex", "mutual", *before, said)
    assert ("duration" in talked.values, talked.proposed) == (False, {"duration": f"other:{said}"})


@pytest.mark.parametrize("before", [[], ["Acme and Globex"], ["Acme and Globex", "mutual"]])
def test_a_remark_that_holds_a_value_answers_nothing(talk, before):
    talked = talk(NDA, *before, "We've worked with them for 3 years")
    assert talked.values == talk(NDA, *before).values
    assert "duration" not in talked.proposed


@pytest.mark.parametrize("said", ["Actually Texas law, not Delaware", "Make it Texas rather than Delaware"])
def test_a_denied_answer_does_not_stand_while_the_new_one_awaits_a_yes(talk, said):
    talked = talk(NDA, "Acme and Globex, Delaware law", said)
    assert (talked.values, talked.proposed) == (PARTIES, TEXAS)


@pytest.mark.parametrize(
    ("said", "parties"),
    [
        ("the other party is Initech, not Globex", "Acme and Initech"),
        ("Sorry, Globex is actually called Globex Holdings", "Acme and Globex Holdings"),
        ("replace Acme with Acme Ltd", "Acme Ltd and Globex"),
    ],
)
def test_an_exact_edit_is_committed(talk, said, parties):
    assert talk(NDA, "Acme and Globex", said).values == {"parties": parties}


@pytest.mark.parametrize(
    "said", ["Sorry, I meant Initech", "I said Globex but I meant Initech", "the other party is Initech"]
)
def test_any_other_edit_is_shown_and_the_answer_stands_until_a_yes(talk, said):
    talked = talk(NDA, "Acme and Globex", said)
    assert (talked.values, talked.proposed) == (PARTIES, {"parties": "Acme and Initech"})
    assert talk(NDA, "Acme and Globex", said, "no").values == PARTIES
    assert talk(NDA, "Acme and Globex", said, "yes").values == {"parties": "Acme and Initech"}


def test_a_proposal_holds_completion_back_and_an_edit_in_the_form_drops_it():
    talked = Conversation(NDA, "1: Acme and Globex 2a 3: 2027-03-01 4b", "Sorry, the other party is Initech", "5b")
    assert (talked.turn.ending, talked.proposed) == (None, {"parties": "Acme and Initech"})
    assert talked.play(Edit("parties", Answer(question_id="parties", text="Hooli and Acme"))).proposed == []


@pytest.mark.parametrize("said", ["it's between Acme and Globex", "The parties are Acme and Globex"])
def test_a_lead_in_is_no_part_of_a_name(talk, said):
    assert talk(NDA, said).values == PARTIES


@pytest.mark.parametrize("said", ["brb", "back in 5", "on a call, sorry", "gimme a sec"])
def test_small_talk_is_no_name(talk, said):
    conversation = talk(NDA, said)
    assert (conversation.values, conversation.proposed) == ({}, {})
    assert talk(NDA, f'"{said}"').values == {"parties": said}


@pytest.mark.parametrize("said", ["Back Market and Acme", "In-N-Out and Acme", "it's between acme and globex"])
def test_a_name_may_open_like_small_talk(talk, said):
    conversation = talk(NDA, said)
    assert said.endswith((conversation.values | conversation.proposed)["parties"])


@pytest.mark.parametrize(
    ("session", "said", "values"),
    [
        (TRIP, ["to Lisbon"], {"q2": "Lisbon"}),
        (TRIP, ["I want to fly to Oslo from New York"], {"q1": "New York", "q2": "Oslo"}),
        (TRIP, ["from London to Lisbon, 2 adults and 3 kids"], {"q1": "London", "q2": "Lisbon", "q3": "2", "q4": "3"}),
        (TRIP, ["London", "Lisbon", "3 kids"], {"q1": "London", "q2": "Lisbon", "q4": "3"}),
        (MIGRATION, ["migrate to Postgres"], {"target": "postgres"}),
        (MIGRATION, ["to Postgres from MySQL"], {"source": "mysql", "target": "postgres"}),
    ],
)
def test_a_value_goes_to_the_question_that_has_its_role(talk, session, said, values):
    assert talk(session, *said).values == values


def test_a_first_word_is_the_origin_only_if_it_is_known_for_a_place(talk, encoder):
    assert talk(TRIP, "Ferry to Dublin").values == {"q2": "Dublin"}
    assert Conversation(TRIP, "Paris to Dublin", encoder=encoder).values == {"q1": "Paris", "q2": "Dublin"}


def test_adding_a_name_keeps_the_others(talk):
    talked = talk(NDA, "Acme and Globex", "Also add Initech as a party")
    assert (talked.values, talked.proposed) == (PARTIES, {"parties": "Acme and Globex and Initech"})


def test_the_encoder_proposes_a_question_for_an_unknown_noun(encoder):
    talked = Conversation(TRIP, "London", "Lisbon", "2 toddlers", encoder=encoder)
    assert (list(talked.values), talked.proposed) == (["q1", "q2"], {"q4": "2"})


@pytest.mark.parametrize(
    ("said", "unused"),
    [
        ("Acme and Globex, mutual, no penalty clause", "no penalty clause"),
        ("Acme and Globex, we have worked with them for 3 years", "we have worked with them for 3 years"),
    ],
)
def test_what_is_left_out_is_named(talk, said, unused):
    talked = talk(NDA, said)
    assert talked.values["parties"] == "Acme and Globex"
    assert f'I did not use "{unused}".' in talked.turn.reply
    assert talked.turn.unused == [unused]


def test_a_confirmation_stored_by_the_first_release_is_still_settled():
    talked = Conversation({"request": "Tidy", "questions": [choice("wipe", "Wipe?", "Yes", "No", high_stakes=True)]})
    talked.stored = """{"round": 1, "replies": 1, "frames": [{"kind": "confirmation", "question_id": "wipe",
        "pending": {"question_id": "wipe", "selection": {"id": "no"}}}]}"""
    assert (talked.say("yes").ending, talked.values) == ("completed", {"wipe": "no"})


def test_words_known_to_be_for_a_question_are_offered_under_its_other(talk):
    conversation = talk(NDA, "Acme and Globex", "4: until 2030")
    assert conversation.proposed == {"duration": "other:until 2030"}
