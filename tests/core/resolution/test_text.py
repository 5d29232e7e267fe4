from datetime import date

import pytest

from clarifications.core.resolution import normalise, read_format, resolve, split_clauses, split_sentences

WEDNESDAY = date(2027, 3, 10)
SPELLINGS = {
    "integer": {
        "12": ["12"], "twelve": ["12"], "about 1,200 users": ["1200"], "1 200": ["1200"], "2.5k": ["2500"],
        "１２": ["12"], "a hundred and five": ["105"], "minus three": ["-3"], "a dozen": ["12"], "two dozen": ["24"],
        "12.0": ["12"], "1.5 million": ["1500000"], "twenty-five.": ["25"], "10 or 20": ["10", "20"],
        "10-20": ["10", "20"], "12.5": [], "5m": ["5", "5000000"], "not 5": [], "more than 5": [], "lots": [], "v2": [],
        "1,00,000": ["100000"], "zero": ["0"], "5 or 6.5": [], "a few hundred": [], "half a million": ["500000"],
    },
    "number": {
        "$1,234.50": ["1234.5"], "1.234,56": ["1234.56"], "3,5": ["3.5"], "two point five": ["2.5"], "1/2": ["0.5"],
        "2½": ["2.5"], "two and a half": ["2.5"], "−4": ["-4"], "15%": ["15"], "1e3": ["1e3"], "1.2.3": [],
        "It's 7.": ["7"], "three quarters": [], "about 1e3": [], "3:30": ["3", "30"],
    },
    "date": {
        "2027-03-31": ["2027-03-31"], "31 March 2027": ["2027-03-31"], "by March 31st, 2027.": ["2027-03-31"],
        "31/03/2027": ["2027-03-31"], "3/31/27": ["2027-03-31"], "2027/3/4": ["2027-03-04"],
        "31.03.2027": ["2027-03-31"], "03/04/2027": ["2027-03-04", "2027-04-03"], "4/4/2027": ["2027-04-04"],
        "the third of April": ["2027-04-03"], "1 Feb": ["2027-02-01", "2028-02-01"], "tomorrow": ["2027-03-11"],
        "the day after tomorrow": ["2027-03-12"], "in two weeks": ["2027-03-24"], "Friday": ["2027-03-12"],
        "next Friday": ["2027-03-12", "2027-03-19"], "next Monday": ["2027-03-15"], "March": [], "March 2027": [],
        "30 February 2027": [], "31/02/27": [], "12": [], "3 or 4 April": [], "not tomorrow": [],
        "a week after 3 April": [], "Monday 31 March 2027": [], "2027-13-01": [], "Wed, 31 Mar 2027": ["2027-03-31"],
        "2027-03-31T10:00:00Z": ["2027-03-31"], "31-Mar-2027": ["2027-03-31"], "Friday next week": [],
        "4 May 2027 at 3pm": ["2027-05-04"],
    },
    "email": {
        "It's Ana@example.com.": ["Ana@example.com"], "Ana <ana@example.com>": ["ana@example.com"], "ana@": [],
        "a@example.com or b@example.com": ["a@example.com", "b@example.com"], "not a@example.com": [],
        "mailto:a@example.com": ["a@example.com"],
    },
    "url": {
        "example.com/a?b=1": ["https://example.com/a?b=1"], "see https://example.com/a.": ["https://example.com/a"],
        "[docs](https://example.com)": ["https://example.com"], "ftp://example.com": [], "ana@example.com": [],
    },
}  # fmt: skip


@pytest.mark.parametrize(
    ("format", "text", "readings"), [(f, text, r) for f, table in SPELLINGS.items() for text, r in table.items()]
)
def test_everyday_spellings(format, text, readings):
    assert read_format(format, text, WEDNESDAY) == readings


def test_an_ambiguous_date_is_asked_about_in_words(ask):
    resolution = resolve(ask(format="date"), "03/04/2027")
    assert (resolution.reason, resolution.candidates) == ("ambiguous", ["2027-03-04", "2027-04-03"])
    assert resolution.reask == "Do you mean 4 March 2027 or 3 April 2027?"


def test_a_date_that_needs_today_fails_without_it(ask, outcome):
    assert outcome(ask(format="date"), "tomorrow") == outcome(ask(format="date"), "3 April") == "no_match"


@pytest.mark.parametrize(
    "reply",
    ["By March", "When the build is green", "Users don't know their passwords", "Do it by Friday", "Will Smith", "no",
     "By March. Is that OK?", "Explain the results to the board", '{"answer": 1}', "型号04A 🙂", "How to bake bread",
     "A report that explains the difference in cost", "What we have is fine", "March?"],
)  # fmt: skip
def test_free_text_is_kept_as_typed(ask, outcome, reply):
    assert outcome(ask(), f" {reply}\n") == reply


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("what is OLAP?", "counter_question"),
        ("Sorry, what do you mean", "counter_question"),
        ("?", "counter_question"),
        ("Hmm, I really don't know.", "dont_know"),
        ('"Why do cats purr?"', "Why do cats purr?"),
    ],
)
def test_a_question_is_a_text_answer_only_in_quotes(ask, outcome, reply, expected):
    assert outcome(ask(), reply) == expected


def test_text_is_split_without_losing_a_character():
    text = 'Ask Dr. Lee about v1.2, but not today. "Why?" Because.'
    assert split_sentences(text) == ["Ask Dr. Lee about v1.2, but not today.", '"Why?"', "Because."]
    assert split_clauses(text)[:2] == ["Ask Dr. Lee about v1.2,", "but not today."]


def test_normalising_drops_case_width_accents_and_punctuation():
    assert normalise("Ｄon’t use CAFÉ_bar, C++!") == "do not use cafe bar c++"
