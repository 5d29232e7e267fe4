from tests.core.dialogue.support import NDA, NDA_TALK, Conversation


def test_a_winding_talk_keeps_its_place_at_every_turn():
    talk = Conversation(NDA, confirm=True)
    assert talk.stack == ["parties"]

    for said, stack, response in NDA_TALK:
        turn = talk.say(said)
        assert (said, talk.stack) == (said, stack)
        assert response in turn.reply
        assert turn.ending == (None if stack else "completed")

    assert talk.values == {
        "parties": "Acme Inc. and Globex Ltd",
        "kind": "one_way",
        "start_date": "2027-03-01",
        "duration": "3_years",
        "governing_law": "delaware",
    }
    assert talk.state.side_requests == ["By the way, can you email me a copy when it's ready?"]
