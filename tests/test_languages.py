import re
from datetime import date
from html import unescape

import pytest

from clarifications.core.questions import Question
from clarifications.core.resolution import resolve
from clarifications.locales import speaking
from clarifications.models import PromptVersion, Session
from clarifications.services.model_calls import Consultation
from tests.support import catalogues
from tests.support.api import codes
from tests.support.questions import OTHER, choice, multi, text

APPROVAL = {
    "id": "go",
    "question": "Refund?",
    "question_type": "approval",
    "action": {"name": "refund", "arguments": {}},
}
NUMBER, DATE = text("amount", format="number"), text("day", format="date")
FIXED = re.compile(r"%\(\w+\)[sd]|\{\w*\}|<[^>]+>")


@pytest.mark.parametrize("domain", ["django", "djangojs"])
def test_every_message_is_translated_with_its_placeholders_and_compiled(domain):
    used = catalogues.messages(domain)
    assert used
    for language in catalogues.LANGUAGES[1:]:
        catalogue = catalogues.read(language, domain)
        assert {message.id for message in catalogue if message.id} == set(used)
        for message in list(catalogue)[1:]:
            source, forms = (message.id[0], message.string) if message.pluralizable else (message.id, [message.string])
            for form in forms:
                assert form, (language, source)
                assert sorted(FIXED.findall(form)) == sorted(FIXED.findall(source)), (language, source)
        assert catalogues.path_of(language, domain, "mo").read_bytes() == catalogues.compiled(catalogue)


def read(locale, question, reply):
    with speaking(locale):
        return resolve(Question.parse(question), reply, today=date(2027, 1, 5))


@pytest.mark.parametrize(
    ("locale", "question", "reply", "meant"),
    [
        ("de", NUMBER, "1.500", "1500"),
        ("de", NUMBER, "3,5", "3.5"),
        ("de", NUMBER, "1,500", "1.500"),
        ("de", NUMBER, "-1.234,56", "-1234.56"),
        ("de-CH", NUMBER, "1’500", "1500"),
        ("fr", NUMBER, "1\u202f500,25", "1500.25"),
        ("fr", NUMBER, "1.500", None),
        ("es-MX", NUMBER, "1,500", "1500"),
        ("pt-BR", NUMBER, "1.500", "1500"),
        ("ja", NUMBER, "１，５００", "1500"),
        ("ar", NUMBER, "٣٫٥", "3.5"),
        ("ar", NUMBER, "١٬٥٠٠", "1500"),
        ("ar", NUMBER, "1,500", None),
        ("de", NUMBER, "10²", None),
        ("de", NUMBER, "nicht 5", None),
        ("fr", DATE, "03/04/2027", "2027-04-03"),
        ("de", DATE, "3. März 2027", "2027-03-03"),
        ("es", DATE, "3 de abril de 2027", "2027-04-03"),
        ("ja", DATE, "2027年4月3日", "2027-04-03"),
        ("ar", DATE, "٠٣/٠٤/٢٠٢٧", "2027-04-03"),
        ("de", DATE, "morgen", "2027-01-06"),
        ("de", DATE, "31.02.2027", None),
        ("xx", DATE, "03/04/2027", None),
        ("fr", text(format="time"), "14h30", "14:30"),
    ],
)
def test_values_are_read_by_locale(locale, question, reply, meant):
    answer = read(locale, question, reply).answer
    assert (answer and answer.text) == meant


@pytest.mark.parametrize(
    ("locale", "question", "reply", "meant"),
    [
        ("de", choice(), "postgres.", ["postgres"]),
        ("de", choice(), "Postgres nicht", None),
        ("fr", choice(), "pas Postgres", None),
        ("pt", choice(), "não Postgres", None),
        ("de", choice(), "Postgres?", None),
        ("ar", choice(), "٢", ["sqlite"]),
        ("ja", choice(), "２", ["sqlite"]),
        ("de", multi(), "1 und 2", ["postgres", "sqlite"]),
        ("ar", multi(), "١ و ٢", ["postgres", "sqlite"]),
        ("de", choice("ok", "Yes", "No"), "Nein!", ["no"]),
        ("de", APPROVAL, "Ja", ["approve"]),
        ("ja", APPROVAL, "はい。", ["approve"]),
        ("ar", APPROVAL, "نعم", ["approve"]),
        ("fr", APPROVAL, "yes", ["approve"]),
        ("es", APPROVAL, "No, es demasiado", ["reject"]),
        ("de", APPROVAL, "Ja, aber nur die Hälfte", None),
        ("de", APPROVAL, "ja?", None),
        ("de", APPROVAL, "ja...", None),
        ("de", APPROVAL, "1", None),
        ("es", APPROVAL, "y", None),
    ],
)
def test_a_reply_is_a_label_a_number_or_a_plain_yes_or_no(locale, question, reply, meant):
    resolution = read(locale, question, reply)
    assert (resolution.answer and [pick.id for pick in resolution.answer.picks]) == meant
    assert resolution.proposal is None


def test_a_conversation_is_in_the_sessions_language_and_errors_stay_english(api):
    session = api.create(choice("engine", "Postgres", OTHER), NUMBER, APPROVAL, locale="de-AT", confirm=True)
    assert session["locale"] == "de-AT"

    def say(words):
        return api.post(f"/sessions/{session['id']}/messages", {"text": words}).json()["reply"]

    assert "keiner Option" in say("auf keinen Fall Postgres")
    assert "keine Erklärung" in say("Was ist das?")
    assert "Details" in say("2")
    assert "Frage 2" in say("MariaDB")
    assert "Aktion" in say("1.500,5")
    assert "Stimmt das?" in say("ja")
    assert "needs" in api.answer(session, {"question_id": "amount", "text": "x"}).content.decode()
    assert "geändert" in say("2: 3,5")
    assert "Danke" in say("ja")
    ended = api.read(session)
    assert ended["status"] == "completed"
    assert "Answer: 3.5" in ended["enhanced_request"]
    assert "Answer: Approve" in ended["enhanced_request"]


def test_the_locale_is_a_language_tag(api):
    assert api.create()["locale"] is None
    assert codes(api.post("/sessions", {"request": "Go", "questions": [choice()], "locale": "../de"}))


@pytest.mark.parametrize(
    ("locale", "browser", "shown"),
    [
        (None, "", '<html lang="en">'),
        (None, "pt-BR,fr;q=0.8,en;q=0.5", "Envoyer les réponses"),
        ("ar", "de", '<html lang="ar" dir="rtl">'),
        ("ja", "", "回答を送信"),
        ("es", "", "Aprobar"),
        ("en", "de", "Submit answers"),
        ("pt-BR", "de", "Submit answers"),
    ],
)
def test_a_page_follows_the_session_and_then_the_browser(api, client, locale, browser, shown):
    session = api.create(APPROVAL, locale=locale)
    assert shown in client.get(session["answer_url"], headers={"Accept-Language": browser}).content.decode()


def test_the_form_reads_and_shows_values_by_the_browsers_locale(api, client):
    session, german = api.create(NUMBER, DATE), {"Accept-Language": "de"}
    page = client.post(
        session["answer_url"],
        {"part": ["q1", "q2"], "q1": "viel", "q2": "", "action": "submit"},
        headers=german,
        follow=True,
    )
    assert "Geben Sie eine Antwort ein" in unescape(page.content.decode())
    session = api.create(NUMBER, DATE)
    fields = {"part": ["q1", "q2"], "q1": "1.500,5", "q2": "3.4.2027", "action": "confirm"}
    page = client.post(session["answer_url"], fields, headers=german, follow=True).content.decode()
    assert "1500,5" in page
    assert "3. April 2027" in page
    ended = api.read(session)
    assert "Answer: 1500.5" in ended["enhanced_request"]
    assert "Answer: 2027-04-03" in ended["enhanced_request"]


def test_only_respondents_pages_are_translated(client, make_user):
    german = {"Accept-Language": "de"}
    assert "Benutzername" in client.get("/accounts/login/", headers=german).content.decode()
    assert "Link ist ungültig" in client.get("/a/nothing", headers=german).content.decode()
    client.force_login(make_user("ann"))
    assert "Nichts wartet" in client.get("/inbox/", headers=german).content.decode()
    assert "Sign out" in client.get("/accounts/", headers=german).content.decode()


def test_a_stored_prompt_gains_the_language():
    def prompt(locale):
        return Consultation(Session(locale=locale), "analyse", PromptVersion(content="Ask."), {}, Question).prompt

    assert prompt("") == "Ask."
    assert "Portuguese (pt-BR)" in prompt("pt-BR")
