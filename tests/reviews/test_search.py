from uuid import UUID

import pytest

from clarifications.models import Session
from tests.reviews.support import path_of, say, words
from tests.support.questions import OTHER, choice, picked, text

ID = "d1ab04c7-12ef-4d1a-9b00-5eedfacade99"


def matches(analyst, query):
    found = analyst.page("/reviews/", q=query).select(".row-match")
    return [(words(each.select_one(".eyebrow")), each.bdi.text, [mark.text for mark in each("mark")]) for each in found]


def test_an_id_matches_only_whole_or_by_a_long_prefix(api, analyst, monkeypatch):
    api.answer(api.create(choice("store", "A", OTHER), request="typed"), picked("store", "other", "D1"))
    monkeypatch.setitem(vars(Session._meta.pk), "_get_default", lambda: UUID(ID))
    assert api.create(request="named")["id"] == ID

    assert analyst.listed(q="D1") == [row["request"] for row in analyst.csv(q="D1")] == ["typed"]
    for query in (ID, ID.upper(), ID.replace("-", ""), ID[:8], ID[:13], f"{ID[:8]} named"):
        assert analyst.listed(q=query) == ["named"], query
    for query in (ID[:7], "facade", ID[-12:], f"{ID}0", f"{ID[:8]} typed", "--------"):
        assert analyst.listed(q=query) == [], query
    assert matches(analyst, ID[:8]) == [("ID", ID, [ID[:8]])]


def test_corrections_are_searched(api, analyst):
    session = api.create(choice("store", "Postgres", OTHER), text())
    analyst.client.post(f"{path_of(session)}correct/0/", {"picks": 1, "details1": "DuckDB"})
    analyst.client.post(f"{path_of(session)}correct/1/", {"text": "Lovelace"})
    assert matches(analyst, "duckdb") == [("Correction", "Something else: DuckDB", ["DuckDB"])]
    assert matches(analyst, "lovelace") == [("Correction", "Lovelace", ["Lovelace"])]


def test_each_row_shows_where_every_word_was_found(api, analyst):
    say(api, session := api.create(), "What is a write-ahead log?")
    analyst.judge(session, note=f"{'Fine. ' * 100}But <b>jargon</b>\nagain. {'Fine. ' * 100}")

    (where, note, marked), reply = matches(analyst, 'log write "</b> again"')
    assert reply == ("Reply", "What is a write-ahead log?", ["write", "log"])
    assert (where, marked, note[0], note[-1]) == ("Note", ["</b>\nagain"], "…", "…")
    assert len(note) < 200
    assert matches(analyst, "") == matches(analyst, '""') == []


@pytest.mark.parametrize(
    ("request_", "query", "marked"),
    [
        ("Die  Größe der Straße", "strasse", "Straße"),
        ("Un cafe\u0301 noir", "café", "cafe\u0301"),
        ("ﬁrst 型号ＡＢ号", "ab", "ＡＢ"),
        ("banana", "ban nan", "banan"),
    ],
)
def test_the_match_is_marked_as_it_was_written(api, analyst, request_, query, marked):
    api.create(request=request_)
    assert matches(analyst, query) == [("Request", request_, [marked])]
