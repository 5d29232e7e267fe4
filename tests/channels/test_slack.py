import json
from copy import deepcopy
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from clarifications.models import Session
from clarifications.models.deliveries import Delivery, Destination, Disclosure, SlackInput
from clarifications.services.changes import SYSTEM, changing
from tests.channels.support import details
from tests.channels.workspace import buttons, in_channel, member_id, run_all, within, words
from tests.support.kinds import EXAMPLES, REFUND
from tests.support.programs import eventually
from tests.support.questions import OTHER, choice, picked, text
from tests.teams.support import APPROVAL, APPROVE, away


@pytest.fixture
def ask(slack, api):
    def create(*questions, **fields):
        session = api.create(*questions, **fields)
        run_all()
        return session

    return create


def told(slack):
    return [(each["user"], each["text"]) for each in slack.ephemerals]


def make_due():
    DBTaskResult.objects.update(run_after=timezone.now())
    run_all()


def test_one_tap_approves_and_the_message_says_so(slack, api, ask, people):
    session = ask(APPROVAL, assignees=["team:dba"])
    [message] = slack.messages
    assert 'issue_refund\n{\n  "order": "A-1042",\n  "amount": 120\n}' in words(message)
    slack.tap("ann", "Approve")
    [response] = api.read(session)["responses"]
    assert (response["respondent"]["username"], response["channel"]) == ("ann", "slack")
    assert "Answered. (ann)\nSend this refund? → Approve" in words(message)
    assert list(buttons(message)) == ["Open the page"]


def test_without_the_setting_slack_gets_only_the_link(slack, api, ask):
    Disclosure.objects.all().delete()
    session = ask(APPROVAL, context="Private background")
    slack.say("ann", "approve")
    assert (api.read(session)["status"], SlackInput.objects.count()) == ("open", 0)
    api.answer(session, APPROVE)
    run_all()
    sent = b"".join(each.body for each in slack.requests)
    assert (b"refund" in sent, b"Private" in sent, b"Answered" in sent) == (False, False, True)


@pytest.mark.parametrize(
    ("question", "context"),
    [
        (APPROVAL | {"action": {"name": "run", "arguments": {"sql": "x" * 3000}}}, ""),
        (APPROVAL, "x" * 3001),
        (text(format="secret"), ""),
        (EXAMPLES["object"].question | {"schema": {"properties": {"key": {"format": "password"}}}}, ""),
        (choice("engine", "x" * 76, "y"), ""),
        (choice("engine", *map(str, range(101))), ""),
    ],
    ids=["action", "background", "secret", "nested secret", "label", "options"],
)
def test_what_cannot_be_shown_whole_gets_the_link_and_takes_no_reply(slack, api, ask, question, context):
    session = ask(question, context=context)
    assert list(buttons(slack.messages[0])) == ["Open the page"]
    assert question["question"] not in words(slack.messages[0])
    slack.say("ann", "yes")
    assert (api.read(session)["revision"], SlackInput.objects.count()) == (session["revision"], 0)


def test_an_agents_text_calls_nobody(slack, ask):
    loud = "<!channel> <@UANN> @here <https://example.com|link>"
    ask(choice("engine", loud, "B", question=loud, reason=loud), request=loud)
    slack.open_form("ann")
    slack.say("ann", "why do you ask?")
    slack.tap("ann", next(iter(buttons(slack.messages[0]))))
    sent = "".join(json.dumps(each.json) for each in slack.requests if b"here" in each.body)
    assert "channel>" in sent
    assert not [call for call in ("<!channel", "<@UANN", "@here", '"type": "mrkdwn"') if call in sent]
    assert not [each for each in slack.messages if "<" in each["text"] or each["unfurl_links"]]


@pytest.mark.parametrize(
    "member",
    [{"profile": {"email": "zed@example.com"}}, {"profile": {}}, {"team_id": "T2"}, {"is_email_confirmed": False}],
    ids=["no assignee", "no address", "another workspace", "unconfirmed"],
)
def test_only_an_assignee_can_answer(slack, api, ask, people, member):
    slack.members[member_id("ann")] |= member
    session = ask(APPROVAL, assignees=["ann"])
    slack.tap("ann", "Approve")
    slack.say("ann", "approve")
    slack.send(slack.tapping("ann", "More…"))
    eventually(lambda: Delivery.objects.filter(event_type="slack.reply").count() == 3)
    assert (api.read(session)["status"], slack.views, len(told(slack))) == ("open", [], 2)


def test_a_form_is_checked_against_whoever_submits_it(slack, api, ask, people):
    session = ask(APPROVAL, assignees=["ann"])
    view = slack.open_form("ann")
    api.post(f"/sessions/{session['id']}/assign", {"assignees": ["bob"]})
    slack.submit("ann", view, q1="Approve")
    assert (api.read(session)["status"], told(slack)) == ("open", [("UANN", "These questions are for someone else.")])


def test_a_member_without_an_account_counts_as_a_holder_of_the_link(slack, api, ask):
    session = ask()
    slack.tap("zed", "SQLite")
    assert api.read(session)["answered_by"][0]["kind"] == "link"


def test_a_quorum_counts_each_person_once_and_stand_ins_for_the_absent(slack, api, ask, people):
    away("cy", "zed")
    session = ask(APPROVAL, assignees=["team:dba"], quorum=2)
    slack.tap("ann", "Approve")
    slack.tap("ann", "Reject")
    slack.say("bob", "approve")
    assert "Must agree: 2. Responses so far: 1." in words(slack.messages[0])
    assert [said[:20] for _, said in told(slack)] == [
        "Your response is rec",
        "You have already res",
        "Several people must ",
    ]
    slack.tap("zed", "Approve")
    assert [each["username"] for each in api.read(session)["answered_by"]] == ["ann", "zed"]


def test_errors_stand_at_their_fields(slack, api, ask):
    days = text("days", format="integer", minimum=7, maximum=90)
    session = ask(choice("engine", "Postgres", OTHER), days, APPROVAL, text("start", format="date"))
    view = slack.open_form("ann")
    wrong = {"q1": "Something else", "q2": "5", "q3": "Edit", "q3_f1": "900", "q4": "2027-03-31"}
    assert list(slack.submit("ann", view, **wrong)) == ["q1-details-1", "q2", "q3-f1"]
    right = wrong | {"q1_details_1": "DuckDB", "q2": " 45 ", "q3_f1": "60", "q3_note": "Half only"}
    assert list(slack.submit("ann", view, **right | {"q1": "Postgres", "q3": "Approve"})) == ["q1-details-1", "q3"]
    assert slack.submit("ann", view, **right) == {}
    engine, days, refund, start = api.read(session)["answers"]
    assert (engine["selection"]["details"], days["text"], start["text"]) == ("DuckDB", "45", "2027-03-31")
    assert (refund["selection"]["details"], refund["arguments"]) == ("Half only", {"order": "A-1042", "amount": 60})


def test_an_edit_keeps_the_other_arguments_exactly(slack, api, ask):
    arguments = {"order": " A-1042\n", "amount": 120, "unlisted": [1]}
    session = ask(APPROVAL | {"action": REFUND | {"arguments": arguments}})
    slack.submit("ann", slack.open_form("ann"), q1="Edit", q1_f0="A-1042", q1_f1="60")
    assert api.read(session)["answers"][0]["arguments"] == arguments | {"amount": 60}


def test_a_choice_ranked_twice_is_named(slack, ask):
    ask(EXAMPLES["ranking"].question)
    errors = slack.submit("ann", slack.open_form("ann"), q1="Cost", q1_place_2="Speed", q1_place_3="Cost")
    assert errors["q1-place-3"] == "This already has a place"


def test_a_high_stakes_tap_asks_first(slack, ask):
    ask(APPROVAL | {"high_stakes": True})
    assert buttons(slack.messages[0])["Approve"]["confirm"]["text"]["text"] == "Approve"


def test_a_thread_asks_back_hears_the_agent_and_answers(slack, api, ask):
    session = ask(choice(), text("site", format="url"), ask_back=True)
    slack.say("ann", "What is the difference between them?")
    [asked] = api.read(session)["counter_questions"]
    api.post(f"/sessions/{session['id']}/explanations", {"counter_question_id": asked["id"], "text": "One is a file."})
    run_all()
    assert slack.thread[-1] == "One is a file."
    slack.say("ann", "Postgres", bot_id="B1")
    slack.say("ann", "SQLite")
    prefilled = next(each for each in within(slack.open_form("ann")) if "initial_option" in each)
    assert words(prefilled["initial_option"]) == "SQLite"
    slack.say("ann", "<https://example.com/?a=1&amp;b=2>")
    engine, site = api.read(session)["answers"]
    assert (engine["selection"]["id"], site["text"]) == ("sqlite", "https://example.com/?a=1&b=2")


def test_a_reply_that_addresses_someone_else_is_no_answer(slack, api, ask):
    session = ask(APPROVAL)
    slack.say("ann", "<@UBOB> approve")
    assert not SlackInput.objects.exists()
    slack.say("ann", "<@UASKBACK> reject")
    assert api.read(session)["answers"][0]["selection"]["id"] == "reject"


def test_what_slack_sends_again_counts_once(slack, api, ask):
    session = ask(choice("first", "Yes", "No"), choice("second", "Yes", "No"))
    reply = slack.saying("ann", "yes")
    for attempt in range(3):
        assert slack.send(reply, **{"X-Slack-Retry-Num": str(attempt)}).status_code == 200
        run_all()
    assert (api.read(session)["status"], len(slack.thread)) == ("open", 1)
    view = slack.open_form("ann")
    assert [slack.submit("ann", view, q2="No") for _ in range(2)] == [{}, {}]
    assert (len(api.read(session)["responses"]), told(slack)) == (1, [])


def test_nothing_calls_slack_before_the_acknowledgement(slack, ask):
    ask()
    calls = len(slack.requests)
    responses = [slack.send(slack.tapping("ann", "SQLite")), slack.send(slack.saying("ann", "SQLite"))]
    assert ([each.status_code for each in responses], len(slack.requests)) == ([200, 200], calls)
    assert SlackInput.objects.count() == 2


@pytest.mark.parametrize(("ending", "said"), [("cancel", "withdrew"), ("decline", "Declined")])
def test_the_message_follows_an_ending_elsewhere_and_a_late_tap_is_told(slack, api, ask, ending, said):
    session = ask()
    before, view = deepcopy(slack.messages[0]), slack.open_form("ann")
    api.post(f"/sessions/{session['id']}/{ending}", {})
    slack.tap("ann", "SQLite", before)
    assert said in words(slack.messages[0])
    assert "too late" in told(slack)[0][1]
    assert "too late" in slack.submit("ann", view, q1="SQLite")["q1"]


def test_a_tap_after_the_deadline_answers_nothing(slack, api, ask):
    session = ask()
    Session.objects.update(expires_at=timezone.now())
    slack.tap("ann", "SQLite")
    assert (api.read(session)["status"], "Nobody answered in time." in words(slack.messages[0])) == ("expired", True)


def test_an_ending_while_the_message_is_being_posted_is_not_missed(slack, api, monkeypatch):
    from clarifications.channels.slack import web_api

    session, call = api.create(), web_api.call

    def answered_meanwhile(method, **arguments):
        api.answer(session, picked("engine", "sqlite"))
        return call(method, **arguments)

    monkeypatch.setattr(web_api, "call", answered_meanwhile)
    run_all()
    assert list(buttons(slack.messages[0])) == ["Open the page"]


def test_a_tap_for_an_earlier_round_does_not_answer_the_next(slack, api, ask):
    session = ask(choice(required=False))
    before = deepcopy(slack.messages[0])
    with changing(Session.objects.get(), SYSTEM) as change:
        change.ask([change.snapshot.questions[0].changed(id="again", question="Which one now?")])
    slack.tap("ann", "SQLite", before)
    assert (api.read(session)["status"], "have changed" in told(slack)[0][1]) == ("open", True)
    assert "Which one now?" in words(slack.messages[0])


def test_a_rate_limit_is_waited_out(slack, api):
    slack.limited = {"chat.postMessage": 120, "users.info": 30, "chat.update": 30}
    session = api.create()
    run_all()
    assert (slack.messages, Delivery.objects.get().due_at - timezone.now() > timedelta(seconds=110)) == ([], True)
    make_due()
    slack.tap("ann", "SQLite")
    assert DBTaskResult.objects.get().run_after - timezone.now() > timedelta(seconds=20)
    make_due()
    assert api.read(session)["status"] == "completed"
    make_due()
    assert "Answered." in words(slack.messages[0])


@pytest.mark.parametrize("forgery", [{"secret": "another"}, {"age": 301}])
def test_a_request_needs_a_fresh_signature(slack, ask, forgery):
    ask()
    assert slack.send(slack.tapping("ann", "SQLite"), **forgery).status_code == 401
    assert not SlackInput.objects.exists()


def test_the_route_answers_slacks_challenge_and_nothing_else(slack, client, settings):
    challenge = {"type": "url_verification", "challenge": "abc"}
    assert slack.send(challenge).json() == {"challenge": "abc"}
    assert {client.post("/slack/events", body, "application/json").status_code for body in (b"{", b"\xff", b"[1]")} <= {
        400,
        401,
    }
    settings.SLACK_SIGNING_SECRET = ""
    assert slack.send(challenge, secret="").status_code == 404


def test_a_refusal_names_its_cause(slack, agent, ask):
    unknown = in_channel(agent, "slack:#nowhere")
    ask()
    assert details(unknown.deliveries.get())[0].startswith("Slack said channel_not_found: check the channel")


def test_a_user_gets_a_direct_message_and_cannot_name_a_channel(slack, client, ask, people):
    Destination.objects.all().delete()
    for name in ("ann", "bob"):
        client.force_login(people[name])
        assert client.post("/inbox/notifications/", {"address": "slack:#approvals"}).status_code == 422
        assert client.post("/inbox/notifications/", {"address": "slack:me"}).status_code == 302
    ask(assignees=["team:dba"])
    slack.tap("bob", "SQLite", slack.messages[1])
    assert [(each["channel"], "(bob)" in words(each)) for each in slack.messages] == [("DANN", True), ("DBOB", True)]


def test_an_admin_adds_a_channel_and_sends_a_test(slack, client, agent, make_user):
    Destination.objects.all().delete()
    client.force_login(make_user("root", "Admin"))
    page = f"/agents/{agent.pk}/notifications/"
    assert client.post(page, {"address": "slack:approvals"}).status_code == 422
    client.post(page, {"address": "Slack: #Approvals"})
    client.post(f"/destinations/{Destination.objects.get().pk}/test/")
    run_all()
    assert "This is a test" in slack.messages[0]["text"]


def test_the_manifest_points_at_this_server(settings):
    call_command("slack_manifest", stdout=(printed := StringIO()))
    manifest = json.loads(printed.getvalue())["settings"]
    assert manifest["interactivity"]["request_url"] == f"{settings.BASE_URL}/slack/events"
