import pytest

from clarifications.core.resolution import resolve


def cases(table):
    return pytest.mark.parametrize(("reply", "expected"), [(r, e) for e, replies in table.items() for r in replies])


BODIES, ANALYSTS, OTHER = "Industry bodies (e.g., IEA, OPEC)", "Analyst reports", "Something else"
SOURCES = [
    {"id": "bodies", "label": BODIES},
    {"id": "analysts", "label": ANALYSTS, "requires_details": True, "details_prompt": "Which firms?"},
    {"id": "news", "label": "News"},
    {"id": "other", "label": OTHER, "is_other": True},
]


@cases({
    "Red + Blue": ["red and blue", "Blue, red", "1, 3", "1 3", "1,3", "a & c", "A, C", "the first and the last",
                   "red; blue", "- red\n- blue", "1. Red\n2. Blue", "all but green", "everything except the second one",
                   "red + blue", "all of them, apart from green", "red and blue but not green",
                   "red, and also blue please", '["red", "blue"]', "first and third", "red/blue",
                   "I'd like red as well as blue, thanks", "red, green and blue. Actually, not green",
                   "Red is calm. Green is loud.\nAnswer: A and C"],
    "Red + Green + Blue": ["all", "All of the above", "all three", "1-3", "a to c", "everything please",
                           "I want all of them"],
    "Red + Green": ["the first two", "red, gren"],
    "Blue": ["all but red and green", "all except red, green", "red, no wait, blue", "just blue", "nothing but blue"],
    "no_match": ["red and purple", "all but purple", "1, 7", "that's all", "purple, red", "all but red and purple"],
    "ambiguous": ["red or blue", "both"],
    "negated": ["none", "not red"],
})  # fmt: skip
def test_lists(ask, outcome, reply, expected):
    colours = {"label": "Red", "id": "red"}, {"label": "Green", "id": "green"}, {"label": "Blue", "id": "blue"}
    assert outcome(ask(*colours, several=True), reply) == expected


def test_a_label_with_commas_and_and_is_not_split(ask, outcome):
    question = ask("Salt, pepper and oil", "Salt", "Pepper", "Oil", "Lemon", several=True)
    assert outcome(question, "Salt, pepper and oil") == "Salt, pepper and oil"
    assert outcome(question, "lemon and salt, pepper and oil") == "Salt, pepper and oil + Lemon"
    assert outcome(question, "salt and oil") == "Salt + Oil"


@cases({
    f"{OTHER}: company filings": ["other: company filings", "Other - company filings", "other (company filings)",
                                  "something else, namely company filings", "4: company filings",
                                  "other, company filings", '{"id": "other", "details": "company filings"}',
                                  "other company filings"],
    f"{OTHER}: News archives, not blogs": ["Other: News archives, not blogs"],
    f"{OTHER}: 型号04A": ["other：型号04A"],
    f"{ANALYSTS}: Gartner and IDC": ["analyst reports from Gartner and IDC", "analysts: Gartner and IDC"],
    "details_required": ["other", "other:", "Other please", "analyst reports would be best", "other: I don't know",
                         "4"],
    BODIES: ["industry bodies", "OPEC"],
})  # fmt: skip
@pytest.mark.parametrize("several", [False, True])
def test_details_come_with_their_choice(ask, outcome, several, reply, expected):
    assert outcome(ask(*SOURCES, several=several), reply) == expected


@cases({
    f"News + {OTHER}: filings, 10-Ks": ["news and other: filings, 10-Ks", "other: filings, 10-Ks; news",
                                        "other (filings, 10-Ks) and news", "3, 4: filings, 10-Ks"],
    f"{ANALYSTS}: IDC + {OTHER}: filings": ["analysts: IDC, other: filings", "other: filings\nanalyst reports: IDC"],
    f"{BODIES} + News": ["all but analyst reports", "industry bodies and news"],
    "details_required": ["news and other", "all"],
})  # fmt: skip
def test_details_in_a_list(ask, outcome, reply, expected):
    assert outcome(ask(*SOURCES, several=True), reply) == expected


def test_missing_details_keep_the_picks_and_ask_the_choices_own_question(ask):
    resolution = resolve(ask(*SOURCES, several=True), "news and analyst reports")
    assert [pick.id for pick in resolution.pending.picks] == ["analysts", "news"]
    assert resolution.candidates == ["analysts"]
    assert resolution.reask == 'You picked "Analyst reports". Which firms?'


def test_a_remark_after_a_colon_is_kept_as_a_note(ask, outcome):
    assert outcome(ask(*SOURCES), "news: only this year's") == "News: only this year's"


def test_all_leaves_out_an_exclusive_choice_and_none_picks_it(ask, outcome):
    question = ask("Red", "Blue", {"label": "None of these", "exclusive": True}, several=True)
    assert outcome(question, "both") == "Red + Blue"
    assert outcome(question, "neither, thanks") == "None of these"
    assert outcome(question, "red and none of these") == "ambiguous"


def test_the_limits_on_selections_are_named(ask):
    question = ask("Red", "Green", "Blue", several=True, min_selections=2, max_selections=2)
    assert resolve(question, "red").reask.startswith("Please pick at least 2")
    assert resolve(question, "all").reask.startswith("Please pick at most 2")
