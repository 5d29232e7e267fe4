"""The bundled shell playbooks through the API, with no model."""

from functools import partial

import pytest

from tests.analysis.support import ambiguity, ids, reply, start, unanswered


@pytest.fixture(params=["shell", None], ids=["in the shell domain", "with no domain"])
def ask(api, request):
    return partial(start, api, domain=request.param)


def test_a_clear_request_completes_at_once_with_alternatives(ask):
    session = ask("how to reload powershell profile?")
    assert (session["status"], session["questions"], session["result"]["text"]) == ("completed", [], ". $PROFILE")
    assert [alternative["label"] for alternative in session["result"]["alternatives"]] == ["bash", "zsh", "fish"]
    assert session["analysis"]["platform_detected"] == "powershell"


def test_a_task_about_the_shell_asks_which_unless_it_is_known(api, ask):
    session = ask("reload profile")
    assert (ambiguity(session), ids(session["questions"])) == ("platform_ambiguous", ["shell"])
    assert reply(api, session, shell="zsh")["result"]["text"] == "source ~/.zshrc"
    assert ask("reload profile", known={"shell": "zsh"})["result"]["text"] == "source ~/.zshrc"


def test_a_vague_action_asks_what_kind_and_where(api, ask):
    session = ask("clean up my disk")
    assert (ambiguity(session), ids(session["questions"])) == ("action_ambiguous", ["kind", "where"])
    assert "find ~ -type f -size +100M" in reply(api, session, kind="large_files", where="home")["result"]["text"]


@pytest.mark.parametrize(("confirmation", "status"), [("yes", "completed"), ("no", "declined")])
def test_deleting_asks_where_and_how_old_and_then_for_a_confirmation(api, ask, confirmation, status):
    session = ask("delete old files")
    assert (ambiguity(session), ids(session["questions"])) == ("scope_ambiguous", ["where", "age"])
    session = reply(api, session, where="/var/log/app", age="month")
    [question] = unanswered(session)
    assert (ambiguity(session), question["high_stakes"], session["result"]) == ("safety_concern", True, None)

    ended = reply(api, session, confirm=confirmation)
    assert (ended["status"], "/var/log/app" in str(ended["result"])) == (status, status == "completed")
    assert reply(api, session, confirm=confirmation) == ended
    other = {"question_id": "confirm", "selection": {"id": "no" if confirmation == "yes" else "yes"}}
    assert api.answer(session, other).status_code == 409


def test_missing_facts_are_asked_for(api, ask):
    session = ask("connect to server")
    assert ambiguity(session) == "missing_context"
    assert [question["id"] for question in session["questions"] if question["required"]] == ["address", "protocol"]
    assert reply(api, session, address="db.example.com", protocol="ssh")["result"]["text"] == "ssh db.example.com"


def test_a_request_outside_the_domain_is_offered_what_can_be_done(api):
    session = start(api, "deploy to kubernetes", domain="shell")
    [offer] = session["questions"]
    assert (ambiguity(session), session["analysis"]["source"]) == ("domain_unknown", "fallback")
    assert reply(api, session, task=offer["choices"][0]["id"])["result"]["text"].startswith("kubectl ")


def test_a_destructive_request_is_a_safety_concern(ask):
    session = ask("remove everything")
    assert (session["status"], ambiguity(session), session["result"]) == ("open", "safety_concern", None)
    assert session["questions"][-1]["high_stakes"]


def test_the_threshold_is_a_setting(ask, settings):
    settings.CONFIDENCE_THRESHOLD = 1
    assert ask("how to reload powershell profile?")["status"] == "open"


def test_an_uncovered_request_gets_neutral_questions_and_hands_the_answers_on(api):
    session = start(api)
    assert (session["analysis"]["source"], ids(session["questions"])) == ("fallback", ["goal", "scope", "constraints"])
    session = reply(api, session, goal="A quiet week by the sea")
    assert (session["status"], session["result"]) == ("completed", None)
    assert "A quiet week by the sea" in session["enhanced_request"]


def test_two_rounds_of_not_knowing_end_unresolved(api):
    session = start(api)
    for _ in range(2):
        session = reply(api, session, **{unanswered(session)[0]["id"]: "I don't know"})
    assert session["status"] == "unresolved"
    assert "still unknown" in session["reason"]
