import pytest

from clarifications.core.dialogue import AskAbout, Explain, GiveUpExplaining
from clarifications.core.dialogue.state import MOST_COUNTER_QUESTIONS, MOST_DEPTH
from clarifications.core.faults import Invalid
from tests.core.dialogue.support import ASKED, NDA, PROJECT, Conversation, choice

ONE = {"request": "Draft an NDA", "questions": [choice("kind", "Which kind?", "Mutual", "One-way")]}
YES_NO = {"request": "Deploy", "questions": [choice("canary", "Use a canary?", "Yes", "No")]}


def test_depths_over_ask_counter_question_explanation_answer():
    talk = Conversation(ONE, explainer="agent")
    depths = [len(talk.stack)]
    depths.append(len(talk.say("What does mutual mean?").stack))
    depths.append(len(talk.play(Explain("cq1", "Both sides are bound.")).stack))
    depths.append(len(talk.say("I think mutual makes sense").stack))
    assert depths == [1, 2, 2, 0]
    assert talk.values == {"kind": "mutual"}


@pytest.mark.parametrize("thanks", ["ok, got it", "OK", "Thanks!", "I see, that makes sense", "great, thank you"])
def test_an_acknowledgement_pops_one_counter_question_and_is_not_a_yes(thanks):
    talk = Conversation(YES_NO, "What is a canary?", "What is a rollout?", thanks)
    assert (talk.stack, talk.values) == (["canary", ASKED], {})


def test_ok_but_digs_deeper():
    talk = Conversation(YES_NO, "What is a canary?", "Ok, but what is a rollout?")
    assert talk.stack == ["canary", ASKED, ASKED]


def test_an_answer_pops_everything_above_its_question():
    talk = Conversation(PROJECT, "What is OLAP?", "What is a row?", "What is Slack?", "DuckDB")
    assert (talk.stack, talk.values) == (["alerts"], {"database": "duckdb"})


def test_a_suspended_free_text_question_can_be_answered_from_a_detour():
    talk = Conversation(NDA, "What duration is typical?", "Acme and Globex")
    assert (talk.stack, talk.values) == (["kind"], {"parties": "Acme and Globex"})


def test_asking_about_an_answered_question_does_not_put_it_back():
    talk = Conversation(PROJECT, "DuckDB", "What is DuckDB again?")
    assert talk.turn.stack == [{"kind": "question", "question_id": "alerts"}, {"kind": ASKED, "question_id": "alerts"}]
    assert talk.state.counter_questions[0].question_id == "database"
    assert "embedded OLAP engine" in talk.turn.reply


@pytest.mark.parametrize(
    ("said", "source", "words"),
    [
        ("what is OLAP?", "glossary", "summarise many rows"),
        ("What does 'olap' stand for", "glossary", "summarise many rows"),
        ("What's Postgres?", "description", "general-purpose"),
        ("Sorry, could you explain what DuckDB means in this situation?", "description", "embedded"),
        ("DuckDB, what does that mean?", "description", "embedded"),
        ("What is the second option?", "description", "embedded"),
        ("What's the difference?", "description", "general-purpose"),
        ("I don't understand", "description", "general-purpose"),
        ("Which do you recommend?", "description", "DuckDB is recommended"),
        ("Why are you asking?", "reason", "how the data is loaded"),
        ("why does it matter", "reason", "how the data is loaded"),
    ],
)
def test_the_sessions_own_text_explains_at_once(said, source, words):
    talk = Conversation(PROJECT, said, explainer="agent")
    [asked] = talk.state.counter_questions
    assert (asked.source, asked.awaits, talk.values, talk.stack) == (source, None, {}, ["database", ASKED])
    assert words in asked.explanation
    assert words in talk.turn.reply


@pytest.mark.parametrize(
    "said",
    ["What is sharding?", "Is Postgres allowed under our Oracle contract?", "If we pick DuckDB, who maintains it?"],
)
@pytest.mark.parametrize("explainer", ["agent", "model"])
def test_what_the_text_does_not_settle_is_handed_on(said, explainer):
    talk = Conversation(PROJECT, said, explainer=explainer)
    [asked] = talk.state.awaiting(explainer)
    assert (asked.text, asked.explanation, talk.values) == (said, None, {})


def test_with_nobody_to_ask_it_says_so():
    talk = Conversation(PROJECT, "What is sharding?")
    [asked] = talk.state.counter_questions
    assert (asked.explanation, asked.source, asked.awaits) == (None, "none", None)
    assert "can't say" in talk.turn.reply
    assert "1. Postgres" in talk.turn.reply


def test_still_not_understanding_goes_to_the_agent():
    talk = Conversation(PROJECT, "What do you mean?", "I still don't understand", explainer="agent")
    assert [asked.id for asked in talk.state.awaiting("agent")] == ["cq2"]


def test_answering_meanwhile_releases_the_agent_but_its_explanation_is_still_taken():
    talk = Conversation(PROJECT, "What is sharding?", "DuckDB", explainer="agent")
    assert talk.state.awaiting("agent") == []
    talk.play(Explain("cq1", "Splitting data."))
    assert (talk.state.counter_questions[0].explanation, talk.stack) == ("Splitting data.", ["alerts"])


def test_a_slow_model_does_not_overwrite_the_agent():
    talk = Conversation(PROJECT, "What is sharding?", explainer="model")
    talk.play(Explain("cq1", "From the agent."))
    assert talk.play(Explain("cq1", "From the model.", "model")).events == []
    assert talk.play(GiveUpExplaining("cq1")).events == []
    assert talk.state.counter_questions[0].explanation == "From the agent."


def test_a_model_that_fails_leaves_an_honest_none():
    talk = Conversation(PROJECT, "What is sharding?", explainer="model")
    talk.play(GiveUpExplaining("cq1"))
    assert (talk.state.counter_questions[0].source, talk.state.awaiting("model")) == ("none", [])


def test_ask_about_is_never_an_answer():
    talk = Conversation(PROJECT)
    talk.play(AskAbout("Postgres", "database"))
    assert (talk.values, talk.state.counter_questions[0].source) == ({}, "description")


def test_unknown_ids_are_refused():
    talk = Conversation(PROJECT)
    with pytest.raises(Invalid, match="no counter-question"):
        talk.play(Explain("cq9", "Text"))
    with pytest.raises(Invalid, match="no question"):
        talk.say("yes", question_id="nope")


def test_endless_counter_questions_are_bounded():
    talk = Conversation(ONE, *(f"What is thing{n}?" for n in range(MOST_COUNTER_QUESTIONS)))
    assert talk.stack == ["kind"] + [ASKED] * (MOST_DEPTH - 1)
    endings = [talk.say("What is that?").ending for _ in range(4)]
    assert endings == [None, None, None, "unresolved"]
    assert len(talk.state.counter_questions) == MOST_COUNTER_QUESTIONS


@pytest.mark.parametrize("said", ["What does this mean?", "Why do you ask?", "What is Postgres?"])
def test_what_the_form_already_shows_is_no_explanation(said):
    talk = Conversation(PROJECT, in_form=True, explainer="agent")
    talk.play(AskAbout(said, "database"))
    assert [asked.text for asked in talk.state.awaiting("agent")] == [said]
    assert "how the data is loaded" not in Conversation(PROJECT, said, in_form=True).turn.reply


def test_the_glossary_explains_in_the_form_and_asking_again_reaches_the_agent():
    talk = Conversation(PROJECT, "What is OLAP?", "What is OLAP?", in_form=True, explainer="agent")
    assert [(asked.source, asked.awaits) for asked in talk.state.counter_questions] == [
        ("glossary", None),
        (None, "agent"),
    ]


def test_a_reason_does_not_say_what_a_question_means():
    session = {
        "request": "Deploy",
        "questions": [choice("canary", "Use a canary?", "Yes", "No", reason="It is safer.")],
    }
    assert Conversation(session, "What does this mean?", explainer="agent").state.awaiting("agent")
