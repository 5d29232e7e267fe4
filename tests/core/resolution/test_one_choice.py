import pytest

from clarifications.core.resolution import named_choices, resolve


def cases(table):
    return pytest.mark.parametrize(("reply", "expected"), [(r, e) for e, replies in table.items() for r in replies])


@pytest.fixture
def database(ask):
    return ask(
        {"id": "pg", "label": "Postgres", "aliases": ["psql"]},
        {"id": "mysql", "label": "MySQL"},
        {"id": "sqlite", "label": "SQLite (embedded file)"},
        question="Which database?",
    )


SQLITE = "SQLite (embedded file)"


@cases({
    "Postgres": ["pg", "POSTGRES!", "Ｐｏｓｔｇｒｅｓ", "**postgres**", "psql please", "postgress", "Postgers",
                 "postgresql", "I think postgres makes sense", "let's use pg", "a", "A.", "1", "#1", "one", "first",
                 "the first one", "I need a database, and Postgres is good", "could we use Postgres?",
                 "why not Postgres", "Postgres. When can you start?", "I don't mind Postgres", "the top one",
                 "Postgres, I guess", "Postgres?"],
    "MySQL": ["2", "b", "(B)", "b)", "B please", "the second one", "2nd", "option 2", "number two",
              "I'll take the second", "go with b", "my sql", "the middle one", "second to last", "２", "let's do 2",
              "Option B sounds good", "the second database", "I'd go for the 2nd option, thanks", "2. MySQL"],
    SQLITE: ["embedded", "the embedded one", "the last one", "three", "I want a file", "sqlite", "I'll have a SQLite"],
})  # fmt: skip
def test_names_fragments_and_positions_resolve(database, outcome, reply, expected):
    assert outcome(database, reply) == expected


@cases({
    "MySQL": ["not Postgres, MySQL", "MySQL, not Postgres", "MySQL not Postgres", "MySQL rather than Postgres",
              "I prefer MySQL to Postgres", "MySQL over Postgres", "instead of Postgres use MySQL",
              "I'd rather have MySQL than Postgres", "Postgres is fine but MySQL is better", "Postgres, no wait, MySQL",
              "Postgres... actually MySQL", "Postgres, sorry, I meant MySQL", "1, no, 2", "Postgres? No, MySQL.",
              "I was going to say Postgres but let's do MySQL", "I don't want Postgres, give me MySQL",
              "MySQL because Postgres is new to us", "Postgres is too heavy, so MySQL", "no, MySQL",
              "between Postgres and MySQL I'd pick MySQL", "not the first, the second", "MySQL is better than Postgres",
              "I'll go with Postgres. Actually, make that MySQL.", "neither Postgres nor SQLite, MySQL",
              "Postgres no wait MySQL", "Postgres, or rather MySQL", "I don't want Postgres I want MySQL",
              "I'm not sure, but let's go with MySQL", "I like MySQL more than Postgres"],
    "negated": ["not Postgres", "none of these", "anything but Postgres", "I don't want Postgres", "no Postgres",
                "neither", "Postgres won't work", "Postgres is a bad idea", "not the first one", "don't use postgres",
                "Postgres, actually no", "Postgres, never mind", "neither Postgres nor MySQL", "I hate Postgres",
                "Postgres? No.", "anything except Postgres", "I don't think Postgres is right", "not 1",
                "definitely not Postgres", "Postgres is not an option", "no to Postgres", "Postgres: no",
                "I don't like any of these", "Postgres, no thanks"],
    "ambiguous": ["Postgres or MySQL", "Postgres and MySQL", "1 or 2", "a or b", "either Postgres or MySQL is fine",
                  "Postgres, MySQL", "Postgres or Oracle", "Postgres is slower than MySQL", "all of them", "1. MySQL",
                  "I'd pick Postgres or maybe MySQL", "Postgres/MySQL", "Postgres\nMySQL", "Postgres. Or MySQL."],
})  # fmt: skip
def test_negation_preference_and_changes_of_mind(database, outcome, reply, expected):
    assert outcome(database, reply) == expected


@cases({
    "counter_question": ["What is Postgres?", "what's postgres", "Is Postgres faster?",
                         "Postgres? What does that mean?", "what's the difference between Postgres and MySQL?",
                         "can you explain the second one", "Can I switch to MySQL later?", "why?",
                         "tell me more about SQLite", "?", "Which is cheaper?", "I don't understand",
                         "Does MySQL cost anything", "Postgres or MySQL, which is faster?",
                         "I don't know what Postgres is", "would you recommend Postgres?", "Postgres is free, right?"],
    "dont_know": ["I don't know", "idk", "no idea", "not sure", "I'm not sure about Postgres", "you decide",
                  "dunno 🤷"],
    "no_match": ["", "  ", "Oracle", "a database", "give me a second", "I have 2 kids", "4", "0", "z", "yes", "MSSQL",
                 "first, let me ask my team", "my budget is 2", "on the 2nd", "that one", "Postgres if it is free",
                 "plan B", "-1", "one moment", "file a ticket", "wait a sec", "1.5"],
})  # fmt: skip
def test_what_is_not_an_answer_fails_with_its_reason(database, outcome, reply, expected):
    assert outcome(database, reply) == expected


def test_a_question_about_a_label_is_not_a_pick(ask, outcome):
    question = ask("Mutual", "One-way")
    assert outcome(question, "What does mutual mean exactly?") == "counter_question"
    assert outcome(question, "I think mutual makes sense") == "Mutual"
    assert outcome(question, "one way please") == "One-way"


@pytest.mark.parametrize(
    ("labels", "reply", "expected"),
    [
        (["Yes, always", "Yes", "always"], "yes always please", "Yes, always"),
        (["Yes, always", "Yes", "always"], "yes", "Yes"),
        (["New York", "York"], "I live in New York", "New York?"),
        (["C", "C++", "C#"], "I'd use c++ here", "C++"),
        (["C", "C++", "C#"], "c", "C"),
        (["Python", "C", "Go"], "let's go with Python", "Python"),
        (["Python", "C", "Go"], "I'd use Go", "Go"),
        (["Python", "JavaScript"], "Java", "JavaScript?"),
        (["Iran", "Peru"], "Iraq", "no_match"),
        (["3", "2", "1"], "1", "1"),
        (["2", "4", "8"], "3", "no_match"),
        (["2", "4", "8"], "option 3", "8"),
        (["2", "4", "8"], "the first one", "2"),
        (["2 GB", "4 GB", "8 GB"], "2", "ambiguous"),
        (["2 GB", "4 GB", "8 GB"], "4gb", "4 GB"),
        (["2 GB", "4 GB", "8 GB"], "eight", "8 GB"),
        (["2 GB", "4 GB", "8 GB"], "16 GB", "no_match"),
        (["Python 3.11", "Python 3.12"], "3.12 please", "Python 3.12"),
        (["Python 3.11", "Python 3.12"], "Python 3.13", "no_match"),
        (["Economy", "Business", "First class"], "first", "ambiguous"),
        (["Economy", "Business", "First class"], "first class please", "First class"),
        (["Economy", "Premium Economy"], "premium", "Premium Economy"),
        (["Keep them", "Do not delete"], "delete", "no_match"),
        (["Delete", "Do not delete"], "please don't delete", "Do not delete"),
        (["American Airlines", "Air Canada"], "Air India", "no_match"),
        (["American Airlines", "Delta Airlines"], "I'd like to fly Delta", "Delta Airlines?"),
        (["app balance", "debit card", "credit card"], "Send it from my debit", "debit card?"),
        (["北京", "上海"], "我选上海", "上海?"),
        (["Москва", "Київ"], "КИЇВ please", "Київ"),
        (["हिन्दी", "العربية"], "I want हिन्दी", "हिन्दी"),
        (["Café", "Bar"], "the cafe", "Café"),
        (["👍", "👎"], "👎🏽 from me", "👎"),
        (["Why?", "I don't know", "???"], "Why?", "Why?"),
        (["Why?", "I don't know", "???"], "i dont know", "I don't know"),
        (["Why?", "I don't know", "???"], "???", "???"),
        (["Red", "Blue", "Not sure"], "I don't know", "Not sure"),
        (["Skip", "Retry"], "skip", "Skip"),
        (["After", "Dumbo"], "something after dinner", "no_match"),
        (["Red", "None of the above"], "neither", "None of the above"),
        (["Red", "Blue", "All of the above"], "all of them", "All of the above"),
        (["Red", "Blue"], "no preference, a blue one is fine", "Blue"),
        (["Mutual NDA", "One-way NDA"], "one-way", "One-way NDA"),
        (["Mutual NDA", "One-way NDA"], "Not mutual, one way", "One-way NDA"),
        (["Mutual NDA", "One-way NDA"], "Mutual. Oh wait, one-way is better", "One-way NDA"),
        (["Mutual NDA", "One-way NDA"], "Mutual. Oh wait, unilateral is better", "negated"),
        (["Same folder", "New folder"], "the same", "Same folder"),
        (["Red", "Blue"], "the latter", "Blue"),
        (["<18", "18-65"], ">18", "ambiguous"),
    ],
)
def test_awkward_labels(ask, outcome, labels, reply, expected):
    assert outcome(ask(*labels), reply) == expected


@cases({
    "2": ["two please", "three, no wait, two"],
    "2?": ["For 2 on the 1st", "2 bedrooms and 1 bath", "2 people at 3 pm", "me and 2 friends"],
    "1": ["just one", "one bedroom", "just me"],
    "no_match": ["12 bedrooms for 2 people", "10 rooms on 2 floors",
                 "that one", "March 3", "twenty one"],
    "ambiguous": ["2 or 3 bedrooms", "2-3"],
})  # fmt: skip
def test_amounts_as_labels(ask, outcome, reply, expected):
    assert outcome(ask("1", "2", "3", "4", question="How many bedrooms?"), reply) == expected


def test_an_id_beats_a_position_and_the_options_are_then_not_numbered(ask, outcome):
    question = ask({"id": "2", "label": "Red"}, {"id": "1", "label": "Blue"})
    assert outcome(question, "2") == "Red"
    assert resolve(question, "green").reask.endswith("Red; Blue")


def test_a_label_that_two_choices_share_asks_which(ask):
    question = ask(
        "setup.py", {"label": "main.py", "description": "in src"}, {"label": "main.py", "description": "in app"}
    )
    resolution = resolve(question, "main.py")
    assert (resolution.reason, resolution.candidates) == ("ambiguous", ["c2", "c3"])
    assert resolution.reask == "Which do you mean? 2. main.py (in src); 3. main.py (in app)"
    assert resolve(question, "3").answer.selection.id == "c3"


@cases({
    "Tarte": ["the one with apples", "it comes from France", "not the one with cheese"],
    "no_match": ["the baked one", "the one with plums", "apples and cheese", "I hate apples"],
})  # fmt: skip
def test_a_description_points_at_its_choice(ask, outcome, reply, expected):
    question = ask(
        {"label": "Tarte", "description": "Baked in France, with apples."},
        {"label": "Burek", "description": "Baked in the Balkans, with cheese."},
    )
    assert outcome(question, reply) == expected


def test_named_choices_are_only_those_named_outright(database):
    assert named_choices(database, "move a table from psql to MySQL, or the embedded one, 3") == ["pg", "mysql"]
