import re

import pytest
from bs4 import BeautifulSoup
from django.test import Client

from clarifications.models import Draft
from clarifications.models.deliveries import Disclosure
from tests.channels.support import links_in, mail_server, notification, run_jobs
from tests.support.certificates import Certificate
from tests.support.forms import Tab
from tests.support.kinds import EXAMPLES, every_kind
from tests.support.questions import choice
from tests.teams.support import APPROVAL


@pytest.fixture
def send(mailbox, api, agent):
    Disclosure.objects.create(agent=agent)
    notification("team@example.com", agent=agent)

    def create(*questions, **fields):
        session = api.create(*questions, **fields)
        run_jobs()
        return session, mailbox.messages[-1]

    return create


def parts(message):
    return message.get_body("plain").get_content(), message.get_body("html").get_content()


def test_an_admin_turns_the_questions_on_and_off(mailbox, api, agent, client, make_user):
    notification("team@example.com", agent=agent)
    page = f"/agents/{agent.pk}/notifications/"
    client.force_login(make_user("analyst", "Analyst"))
    assert client.post(page, {"shows_questions": "on"}).status_code == 403
    client.force_login(make_user("root", "Admin"))
    for button in ("Show the questions", "Send only the link", None):
        api.create()
        run_jobs()
        if button:
            Tab(client, page).press(button)
    assert ["Which engine?" in each.as_string() for each in mailbox.messages] == [False, True, False]


@every_kind
def test_both_parts_show_the_request_and_the_question(send, kind):
    _, message = send(EXAMPLES[kind].question, context="Some background")
    for part in parts(message):
        assert all(
            each in part for each in ("Set up the database", "Some background", EXAMPLES[kind].question["question"])
        )


def test_an_agents_text_stays_text(send):
    markup = '<a href="https://example.com">Approve</a> & <img src=x>'
    session, message = send(
        choice("engine", markup, "B", question=markup, reason=markup), request=markup, context=markup
    )
    text, html = parts(message)
    assert (text.count(markup), BeautifulSoup(html, "html.parser").img) == (5, None)
    assert all(link.startswith(session["answer_url"]) for link in links_in(message).values())


def test_an_action_is_shown_whole_or_has_no_buttons(send):
    _, message = send(APPROVAL)
    assert ('"amount": 120' in parts(message)[0], "Approve" in links_in(message)) == (True, True)
    _, message = send(APPROVAL | {"action": {"name": "run", "arguments": {"sql": "x" * 5000}}})
    assert ("xxx" in parts(message)[0], list(links_in(message))) == (False, ["Open the page"])


def test_a_scanner_that_follows_every_link_changes_nothing(send, api):
    session, message = send(APPROVAL, choice())
    for link in {*links_in(message).values(), *re.findall(r"http\S+", parts(message)[0])}:
        assert Client().head(link).status_code == Client().get(link).status_code == 200
    assert (api.read(session), Draft.objects.count()) == (session, 0)
    assert not Tab(Client(), session["answer_url"]).page.select("input[checked]")


@pytest.mark.parametrize("high_stakes", [False, True])
def test_a_button_opens_the_page_ready_to_submit_even_over_a_draft(send, api, client, high_stakes):
    session, message = send(choice(high_stakes=high_stakes))
    Tab(client, session["answer_url"]).fill("Postgres").press("I'd rather not answer")
    tab = Tab(client, links_in(message)["SQLite"]).press()
    if high_stakes:
        tab.press()
    [response] = api.read(session)["responses"]
    assert (response["answers"][0]["selection"]["id"], response["channel"]) == ("sqlite", "email")


def test_the_choice_outlasts_signing_in(send, client, people):
    _, message = send(assignees=["ann"])
    onward = client.get(links_in(message)["SQLite"], follow=True).wsgi_request.GET["next"]
    client.force_login(people["ann"])
    assert Tab(client, onward).fields["q1"] == ["sqlite"]


@pytest.mark.parametrize(("ours", "theirs"), [("EMAIL_USE_TLS", "tls_context"), ("EMAIL_USE_SSL", "ssl_context")])
def test_it_goes_over_verified_tls(mailbox, api, agent, settings, tmp_path, monkeypatch, ours, theirs):
    Disclosure.objects.create(agent=agent)
    notification("team@example.com", agent=agent)
    certificate = Certificate(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate.path))
    api.create()
    with mail_server(**{theirs: certificate.server_context()}, require_starttls=theirs == "tls_context") as secure:
        settings.EMAIL_HOST, settings.EMAIL_PORT = "localhost", secure.port
        setattr(settings, ours, True)
        run_jobs()
    assert [each.get_content_type() for each in secure.messages] == ["multipart/alternative"]


def test_it_is_written_in_the_sessions_language(send):
    _, message = send(locale="ar")
    page = BeautifulSoup(parts(message)[1], "html.parser")
    assert (page.html["lang"], page.html["dir"]) == ("ar", "rtl")
