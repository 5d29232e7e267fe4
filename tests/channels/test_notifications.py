import io
import json
import logging
import re

import pytest
import requests
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from clarifications.channels import chat, mail
from clarifications.models import Session
from clarifications.models.deliveries import Delivery
from clarifications.outbound import chat_process, chat_services
from clarifications.services.changes import SYSTEM, changing
from tests.channels.support import details, mail_server, notification, run_jobs
from tests.support.certificates import Certificate
from tests.support.manual import examples
from tests.support.programs import free_port
from tests.support.questions import picked

SLACK = "https://hooks.slack.com/services/T0000/B0000/examplesecret"
DISCORD = f"https://discord.com/api/webhooks/123456789012345678/{'examplesecret' * 5}"
TELEGRAM = "tgram://123456789:examplesecret/1234"


def test_the_agents_and_the_assignees_addresses_each_hear_once(mailbox, api, agent, make_user):
    assignee = make_user("assignee")
    notification("team@example.com", agent=agent)
    notification("team@example.com", user=assignee)
    notification("assignee@example.com", user=assignee)
    notification("bystander@example.com", user=make_user("bystander"))
    api.answer(api.create(assignee="assignee"), picked("engine", "sqlite"))
    run_jobs()
    assert sorted(mailbox.recipients) == ["assignee@example.com", "team@example.com"]


def test_a_later_round_brings_no_second_notification(api, agent):
    notification("team@example.com", agent=agent)
    api.create()
    with changing(Session.objects.get(), SYSTEM) as change:
        change.ask([change.snapshot.questions[0].model_copy(update={"id": "again"})])
    assert Delivery.objects.count() == 1


def test_a_deactivated_user_hears_nothing(mailbox, api, make_user, django_user_model):
    notification("former@example.com", user=make_user("former"))
    api.create(assignee="former")
    django_user_model.objects.update(is_active=False)
    run_jobs()
    assert (details(Delivery.objects.get()), mailbox.messages) == (["The account is deactivated"], [])


@pytest.mark.parametrize(
    ("request_text", "shown"),
    [
        ("Hello\r\nBcc: other@example.com", "Hello Bcc: other@example.com"),
        ("=?utf-8?b?T3RoZXI=?=", "=\u200b?utf-8?b?T3RoZXI=\u200b?="),
        ("型号04A <b>&</b> \u202eשלום\x1b", "型号04A <b>&</b> שלום"),
        ("x" * 5000, "x" * 79 + "…"),
    ],
    ids=["header", "encoded word", "scripts", "long"],
)
def test_a_subject_stays_text(mailbox, api, agent, request_text, shown):
    notification("team@example.com", agent=agent)
    api.create(request=request_text)
    run_jobs()
    [message] = mailbox.messages
    assert message["subject"].strip() == f"Report writer asks: {shown}"
    assert (mailbox.recipients, message.get_content_type()) == (["team@example.com"], "text/plain")


@pytest.mark.parametrize(("code", "state"), [(451, "pending"), (554, "failed")])
@pytest.mark.parametrize(
    ("step", "what"),
    [
        ("sender_refusal", "the sender in ASKBACK_EMAIL_FROM"),
        ("refusal", "the recipient"),
        ("message_refusal", "the message"),
    ],
)
def test_only_a_temporary_refusal_is_retried(mailbox, api, agent, step, what, code, state):
    setattr(mailbox, step, f"{code} No")
    notification("team@example.com", agent=agent)
    api.create()
    run_jobs()
    delivery = Delivery.objects.get()
    assert (delivery.state, details(delivery)) == (state, [f"The mail server refused {what} (SMTP {code})"])


SIGNS_IN = {"EMAIL_HOST_USER": "askback", "EMAIL_HOST_PASSWORD": "wrong"}


@pytest.mark.parametrize(
    ("ours", "theirs", "cause"),
    [
        (SIGNS_IN, {"auth_require_tls": False}, "refused the user name or password in ASKBACK_EMAIL_URL (SMTP 535)"),
        (SIGNS_IN, {}, "does not offer the TLS or sign-in"),
        ({"EMAIL_USE_TLS": True}, {}, "does not offer the TLS or sign-in"),
        ({"EMAIL_USE_SSL": True}, {}, "check the scheme and port"),
        ({"EMAIL_USE_TLS": True}, {"tls_context": True}, "certificate could not be verified"),
    ],
    ids=["password", "no sign-in", "no STARTTLS", "wrong port", "certificate"],
)
def test_a_mail_setting_that_does_not_fit_is_named(mailbox, settings, api, agent, tmp_path, ours, theirs, cause):
    if "tls_context" in theirs:
        theirs = {"tls_context": Certificate(tmp_path).server_context()}
    notification("team@example.com", agent=agent)
    api.create()
    with mail_server(**theirs) as other:
        for name, value in (ours | {"EMAIL_PORT": other.port}).items():
            setattr(settings, name, value)
        run_jobs()
    assert cause in details(Delivery.objects.get())[0]


def test_a_mail_server_that_is_down_fails_no_session_and_retries_end_with_it(mailbox, settings, api, agent):
    settings.EMAIL_PORT = free_port()
    notification("team@example.com", agent=agent)
    session = api.create()
    run_jobs()
    assert api.answer(session, picked("engine", "sqlite")).json()["status"] == "completed"
    run_jobs()
    assert details(Delivery.objects.get()) == [
        "Could not reach the mail server (ConnectionRefusedError)",
        "The session ended before this could be delivered",
    ]


def test_a_missing_extra_or_mail_setting_is_named_in_the_log(loopback, api, agent, receiver, monkeypatch):
    monkeypatch.setattr(chat, "find_spec", lambda name: None)
    notification("team@example.com", agent=agent)
    notification(f"ntfy://{receiver.host}/topic", agent=agent)
    api.create()
    run_jobs()
    assert {details(delivery)[0] for delivery in Delivery.objects.all()} == {mail.NOT_SET_UP, chat.NOT_INSTALLED}


def test_an_unexpected_error_is_retried_and_not_quoted(mailbox, api, agent, monkeypatch, caplog):
    monkeypatch.setattr(mail, "_message", lambda delivery: int(delivery.payload))
    notification("team@example.com", agent=agent)
    api.create(request="Confidential")
    run_jobs()
    delivery = Delivery.objects.get()
    assert (delivery.state, details(delivery)) == ("pending", ["Unexpected error (ValueError)"])
    assert "ValueError" in caplog.text and "Confidential" not in caplog.text


def test_a_chat_service_is_not_followed_through_a_redirect(loopback, api, agent, receiver):
    receiver.respond = lambda handler: handler.reply(307, location="/elsewhere")
    notification(f"ntfy://{receiver.host}/topic", agent=agent)
    api.create()
    run_jobs()
    delivery = Delivery.objects.get()
    assert (delivery.state, details(delivery)) == ("pending", ["HTTP 307 Temporary Redirect"])
    assert len(receiver.requests) == 1


@pytest.fixture
def posted(monkeypatch):
    """The bodies that Apprise would send, each with its "url". No connection is made."""
    bodies = []

    def send(self, request, **options):
        bodies.append(json.loads(request.body) | {"url": request.url})
        response = requests.Response()
        response.status_code, response._content = 200, b"ok" if "slack" in request.url else b'{"ok": true}'
        return response

    monkeypatch.setattr(requests.Session, "send", send)
    return bodies


@pytest.mark.parametrize(
    ("address", "read", "shown"),
    [
        (SLACK, lambda body: body["attachments"][0]["text"], "&lt;!here&gt; @\u200ball [a](b) *c*"),
        (TELEGRAM, lambda body: body["text"], "&lt;!here&gt; @\u200ball [a](b) *c*"),
        (DISCORD, lambda body: body["content"], "\\<\\!here\\> @\u200ball \\[a\\]\\(b\\) \\*c\\*"),
        (
            "mmosts://chat.example.com/token",
            lambda body: body["text"],
            "\\<\\!here\\> @\u200ball \\[a\\]\\(b\\) \\*c\\*",
        ),
    ],
    ids=["Slack", "Telegram", "Discord", "Mattermost"],
)
def test_chat_markup_and_mentions_stay_text_and_the_link_stays_whole(posted, address, read, shown):
    link = "https://ask.example.com/a/a_b-c_d"
    outcome = chat_process.notify(address=address, text="<!here> @all [a](b) *c*", link=link, allow_private=True)
    assert outcome.result == "delivered"
    assert read(posted[0]).splitlines()[-2:] == [shown, link]
    assert not posted[0].get("mrkdwn")


def test_a_teams_card_holds_the_text_as_text_and_a_link_that_works(posted):
    text, link = "<at>all</at> [a](b) *c*", "https://ask.example.com/a/_a_b-c_"
    chat_process.notify(address="workflows://flow.example.com/flow/secret", text=text, link=link, allow_private=True)
    card = posted[0]["attachments"][0]["content"]
    shown = BeautifulSoup(MarkdownIt().render(card["body"][-1]["text"]), "html.parser")
    assert (shown.p.text, [anchor["href"] for anchor in shown.select("a")]) == (text, [link])
    assert link in card["body"][-1]["text"] and "entities" not in card["msteams"]


@pytest.mark.parametrize(
    "address",
    [
        f"{DISCORD}?thread_id=42",
        f"{DISCORD}?thread=42",
        f"{DISCORD}?wait=true&thread_id=42",
        f"{DISCORD.replace('discord.com/api', 'ptb.discord.com/api/v10')}?thread_id=42",
    ],
)
def test_a_discord_address_reaches_its_thread(posted, address):
    chat_process.notify(address=address, text="Hello", link="https://ask.example.com", allow_private=True)
    assert posted[0]["url"] == f"{DISCORD}?thread_id=42"


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("syslog://", "not supported"),
        ("mailto://user:examplesecret@example.com", "not supported"),
        ("file:///example.txt", "not an address"),
        ("https://example.com/examplesecret", "not an address"),
        (f"{SLACK}?template=example.json", "“template”"),
        (f"{SLACK}?%54emplate=example.json", "“template”"),
        (f"{DISCORD}?format=markdown", "“format”"),
        ("ntfys://ntfy.example.com/topic?redirect=yes", "“redirect”"),
        ("slack://examplesecret!/b/c", "malformed"),
    ],
)
def test_local_programs_files_and_unsafe_options_are_refused(address, cause, monkeypatch):
    # Not caplog, which also listens to loggers that pass nothing on to the server's log.
    monkeypatch.setattr(logging.root, "handlers", [logging.StreamHandler(log := io.StringIO())])
    with pytest.raises(chat_services.UnusableAddress, match=cause) as refusal:
        chat_services.load(address)
    assert "examplesecret" not in log.getvalue() + str(refusal.value)


def test_every_documented_address_is_taken_and_shown_without_its_secret():
    [block] = examples("notifications.md#chat-and-push")
    addresses = dict(re.split(r"\s{2,}", line) for line in block.splitlines())
    assert addresses.keys() == chat_services.SERVICES.keys()
    for name, address in addresses.items():
        label = chat_services.label_of(chat_services.load(address))
        assert label.startswith(f"{name}: ") and "SECRET" not in label
