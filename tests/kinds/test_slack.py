"""Every kind is answered in Slack's modal, or gets the link."""

from tests.channels.workspace import buttons, run_all, words
from tests.support.kinds import EXAMPLES, every_kind
from tests.support.slack import slack as slack

ENTERED = {
    "text": {"q1": "Apollo"},
    "choice": {"q1": "Speed"},
    "multi_choice": {"q1": ["Cost", "Safety"]},
    "approval": {"q1": "Approve"},
    "object": {"q1_f0": "Gateway", "q1_f1": "[80]"},
    "ranking": {"q1": "Safety", "q1_place_2": "Cost", "q1_place_3": "Speed"},
}


@every_kind
def test_slack_gives_the_same_answer_as_the_api(slack, api, kind):
    example = EXAMPLES[kind]
    session = api.create(example.question)
    run_all()
    [message] = slack.messages
    assert buttons(message)["Open the page"]["url"] == session["answer_url"]
    if kind not in ENTERED:
        assert list(buttons(message)) == ["Open the page"]
        return
    assert example.question["question"] in words(message)
    assert slack.submit("ann", slack.open_form("ann"), **ENTERED[kind]) == {}
    by_api = api.answer(api.create(example.question), example.answer).json()
    assert api.read(session)["answers"] == by_api["answers"]
    assert example.words in words(message)
