"""`askback answer` through a pseudo-terminal."""

import io
import json
from contextlib import ExitStack

import pexpect
import pytest

from tests.client.support import ASKBACK, settings
from tests.support.programs import eventually
from tests.support.questions import OTHER, choice, multi, picked, skipped, text, ticked, typed
from tests.support.server import clean_environment

UP, DOWN, BACK, TAB, ENTER, CLEAR = "\x1b[A", "\x1b[B", "\x1b[Z", "\t", "\r", "\x15"
REVIEW = "Send answers"
ANALYSTS = {"id": "analysts", "label": "Analysts", "requires_details": True, "details_prompt": "Which firms?"}


class Terminal(pexpect.spawn):
    def __init__(self, command, arguments, **environment):
        environment = clean_environment(TERM="xterm", PROMPT_TOOLKIT_NO_CPR="1", **environment)
        super().__init__(command, arguments, env=environment, encoding="utf-8", timeout=30, dimensions=(40, 120))
        self.delaybeforesend = None
        self.logfile_read = io.StringIO()

    def on(self, words, keys=""):
        """Once these words are shown, press these keys."""
        self.expect_exact(words)
        self.send(keys)

    def finish(self):
        self.expect(pexpect.EOF)
        return self.wait()


@pytest.fixture
def answer():
    with ExitStack() as stack:
        yield lambda session: stack.enter_context(Terminal(ASKBACK, ["answer", session["answer_url"]]))


def test_lists_show_labels_and_send_ids_with_details_asked_one_by_one(server, answer):
    twins = choice("file", {"id": "src", "label": "main.py"}, {"id": "tests", "label": "main.py"})
    session = server.api.create(
        twins, multi("sources", "Press", ANALYSTS, OTHER), text("note", required=False), text("path")
    )
    terminal = answer(session)
    terminal.on("main.py", TAB)
    terminal.on("needs an answer", DOWN + ENTER)
    terminal.on("Press", ENTER)
    terminal.on("space bar", f" {DOWN} {DOWN} {ENTER}")
    terminal.on("Which firms?", f"  {ENTER}")
    terminal.on("needs details", f"Acme, and Co{ENTER}")
    terminal.on("Something else: Please give details", f"型号04A{ENTER}")
    terminal.on("optional", TAB)
    terminal.on("What path?", f"/var/log{ENTER}")
    terminal.on("Check your answers")
    terminal.on("Press; Analysts: Acme, and Co; Something else: 型号04A")
    assert server.api.read(session)["answers"] == []
    terminal.on(REVIEW, ENTER)

    assert terminal.finish() == 0
    assert server.api.read(session)["answers"] == [
        picked("file", "tests"),
        ticked("sources", "press", "analysts", "other", analysts="Acme, and Co", other="型号04A"),
        skipped("note"),
        typed("path", "/var/log"),
    ]
    assert server.api.events(session)[-1]["channel"] == "terminal"


def test_going_back_and_changing_from_the_review_deliver_only_the_new_values(server, answer):
    version = text("version", depends_on={"question_id": "engine", "choice_ids": ["postgres"]})
    none = {"id": "none", "label": "None of these", "exclusive": True}
    session = server.api.create(choice(), version, multi("tools", "Redis", "Celery", none), text())
    terminal = answer(session)
    terminal.on("SQLite", ENTER)
    terminal.on("What version?", f"17{ENTER}")
    terminal.on("Celery", f" {UP} {ENTER}")
    terminal.on("✓ None of these")
    terminal.on("What name?", f"Sh{BACK}")
    terminal.on("[x] None of these", f"{UP} {ENTER}")
    terminal.on("What name?", f"op{ENTER}")
    terminal.on(REVIEW, DOWN + ENTER)
    terminal.on("Question 1 of 4", DOWN + ENTER)
    terminal.on(REVIEW, ENTER)

    assert terminal.finish() == 0
    expected = [picked("engine", "sqlite"), skipped("version"), ticked("tools", "celery"), typed("name", "Shop")]
    assert server.api.read(session)["answers"] == expected


def test_shorthand_answers_several_questions_and_still_ends_at_the_review(server, answer):
    session = server.api.create(choice(), multi("sources", "Press", ANALYSTS))
    terminal = answer(session)
    terminal.on("SQLite", f"1z{ENTER}")
    terminal.on("Question 1 has no option z.", f"{CLEAR}1B 2ab{ENTER}")
    terminal.on("Which firms?", f"Acme{ENTER}")
    terminal.on(REVIEW)
    assert server.api.read(session)["status"] == "open"
    terminal.send(ENTER)

    assert terminal.finish() == 0
    expected = [picked("engine", "sqlite"), ticked("sources", "press", "analysts", analysts="Acme")]
    assert server.api.read(session)["answers"] == expected


def test_own_words_and_dates_are_read_by_the_server_without_ending_the_session(server, answer):
    session = server.api.create(choice(), text("start", format="date"))
    terminal = answer(session)
    for _ in range(3):
        terminal.on("enter choose", f"lovely weather{ENTER}")
        terminal.on("←")
    terminal.on("enter choose", f"the second one{ENTER}")
    terminal.on("What start?", f"31 March 2027{ENTER}")
    terminal.on(REVIEW)
    assert server.api.read(session)["answers"] == []
    terminal.send(ENTER)

    assert terminal.finish() == 0
    assert server.api.read(session)["answers"] == [picked("engine", "sqlite"), typed("start", "2027-03-31")]


def test_yes_to_a_confirmation_is_not_the_choice_labelled_yes(server, answer):
    session = server.api.create(choice("wipe", "Yes", "No", high_stakes=True))
    terminal = answer(session)
    terminal.on("enter choose", f"nah{ENTER}")
    terminal.on("Did you mean", f"yes{ENTER}")
    terminal.on(REVIEW, ENTER)
    assert terminal.finish() == 0
    assert server.api.read(session)["answers"] == [picked("wipe", "no")]


def test_proposals_for_other_questions_are_put_one_by_one(server, answer):
    session = server.api.create(choice(), choice("region", "Europe", OTHER), choice("size", "Small", "Large"))
    terminal = answer(session)
    terminal.on("enter choose", f"SQLite, the region is Asia, maybe large{ENTER}")
    terminal.on('Did you mean "Something else: Asia"?', ENTER)
    terminal.on('Did you mean "Large"?', DOWN + ENTER)
    terminal.on("Question 3 of 3", ENTER)
    terminal.on(REVIEW, ENTER)
    assert terminal.finish() == 0
    expected = [picked("engine", "sqlite"), picked("region", "other", "Asia"), picked("size", "small")]
    assert server.api.read(session)["answers"] == expected


def test_details_given_in_conversation_are_not_asked_for_twice(server, answer):
    session = server.api.create(choice("source", "Press", ANALYSTS))
    terminal = answer(session)
    terminal.on("enter choose", f"the second one{ENTER}")
    terminal.on("Which firms?", f"Acme{ENTER}")
    terminal.on(REVIEW, ENTER)
    assert terminal.finish() == 0
    assert server.api.read(session)["answers"] == [picked("source", "analysts", "Acme")]


def test_asking_back_keeps_the_ticks_and_shows_the_explanation_when_it_comes(server, client, answer):
    session = server.api.create(multi("loads", "Reports", "Orders"), ask_back=True, glossary={"ETL": "Moving data."})
    terminal = answer(session)
    terminal.on("Orders", f" /ask what is ETL{ENTER}")
    terminal.on("Moving data.", f"what is OLAP?{ENTER}")
    [asked] = eventually(lambda: client.get(session["id"]).unexplained)
    client.explain(session["id"], asked.id, "Analytical queries.")
    terminal.on("Analytical queries.")
    terminal.on("[x] Reports", ENTER)
    terminal.on(REVIEW, ENTER)

    assert terminal.finish() == 0
    assert server.api.read(session)["answers"] == [ticked("loads", "reports")]
    assert terminal.logfile_read.getvalue().count("Moving data.") == 1


def test_a_question_typed_at_a_text_prompt_is_an_answer_only_when_repeated(server, answer):
    session = server.api.create(text("title"), glossary={"OLAP": "Analytical queries."})
    terminal = answer(session)
    terminal.on("enter done", f"What is OLAP?{ENTER}")
    terminal.on("Analytical queries.")
    terminal.on("enter done", f"What is OLAP?{ENTER}")
    terminal.on(REVIEW, ENTER)
    assert terminal.finish() == 0
    assert server.api.read(session)["answers"] == [typed("title", "What is OLAP?")]


def test_a_second_round_follows_in_the_same_terminal_with_its_own_numbers(server, client, answer):
    session = client.create("bake a cake", domain="shell", known={"shell": "zsh"})
    terminal = answer({"answer_url": session.answer_url})
    terminal.on("enter choose", f"Clean up a disk{ENTER}")
    terminal.on(REVIEW, ENTER)
    terminal.on("Question 1 of 2")
    terminal.on("enter choose", f"1a 2b{ENTER}")
    terminal.on(REVIEW, ENTER)

    assert terminal.finish() == 0
    done = client.get(session.id)
    assert [question.describe(said) for question, said in done.answered][-2:] == ["Large files", "Current folder"]
    assert done.result.explanation in terminal.logfile_read.getvalue()


def test_an_answer_from_a_phone_moves_the_terminal_on_and_is_not_overwritten(server, answer):
    session = server.api.create()
    terminal = answer(session)
    terminal.on("SQLite", ENTER)
    terminal.on(REVIEW)
    server.api.answer(session, picked("engine", "sqlite"))

    terminal.on("answered somewhere else")
    terminal.on("was not sent")
    terminal.on("Which engine? SQLite")
    assert terminal.finish() == 0
    assert server.api.read(session)["answers"] == [picked("engine", "sqlite")]


def test_a_withdrawal_closes_the_prompt(server, client, answer):
    session = server.api.create(text())
    terminal = answer(session)
    terminal.on("enter done")
    client.cancel(session["id"], "Found it in the README")
    terminal.on("withdrew these questions. Found it in the README")
    assert terminal.finish() == 4


@pytest.mark.parametrize(
    ("keys", "code", "status"), [(f"/decline Not mine{ENTER}", 3, "declined"), ("\x03", 130, "open")]
)
def test_declining_closes_the_session_and_leaving_does_not(server, answer, keys, code, status):
    session = server.api.create()
    terminal = answer(session)
    terminal.on("SQLite", keys)
    assert (terminal.finish(), server.api.read(session)["status"]) == (code, status)


def test_an_agents_text_is_neither_escape_sequences_nor_markup(server, client, answer):
    sly = "\x1b]0;title\x07\x9b2J\u202e\x01<b>[red]{x}"
    option = {"id": "sly", "label": sly, "description": sly, "requires_details": True, "details_prompt": sly}
    question = choice("engine", option, question=sly, header=sly, reason=sly)
    terminal = answer(session := server.api.create(question, request=sly, context=sly))
    terminal.on("enter choose", ENTER)
    terminal.on("enter done", f"Acme{ENTER}")
    terminal.on(REVIEW)
    client.cancel(session["id"], sly)

    assert terminal.finish() == 4
    shown = terminal.logfile_read.getvalue()
    assert [piece for piece in ("\x1b]", "\x07", "\x9b", "\u202e", "\x01") if piece in shown] == []
    assert "<b>[red]{x}" in shown


def test_ask_here_prompts_in_the_terminal_while_the_json_goes_to_a_file(server, tmp_path):
    (tmp_path / "questions.json").write_text(json.dumps([choice()]))
    script = 'cd "$1" && "$0" ask questions.json --here > session.json'
    with Terminal("sh", ["-c", script, ASKBACK, str(tmp_path)], **settings(server)) as terminal:
        terminal.on("SQLite", f"b{ENTER}")
        terminal.on(REVIEW, ENTER)
        assert terminal.finish() == 0
    assert json.loads((tmp_path / "session.json").read_text())["values"] == {"engine": "sqlite"}
