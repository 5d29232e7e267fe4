from datetime import timedelta
from random import Random
from uuid import UUID

import pytest
from django.db import connection
from django.utils import timezone

from clarifications.models import Session
from clarifications.services.retention import erase_session
from reviews import cursors, shortlists
from reviews.display import fold
from reviews.facts import catch_up
from reviews.models import SearchText
from reviews.search_tokens import term_tokens, text_tokens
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


WORDS = ["Straße", "数据库", "型号A", "ДОГОВОР", "ΟΔΟΣ", "مرحبا", "नमस्ते", "🙂", "a", "of", "100%", "a_b", "c:\\d"]
WORDS += ["NEAR(x)", "AND", "NOT", "x*", "^y", "-z", "{1,2}", "it's", "a&b|!c", "<->"]


def test_every_part_of_a_text_is_filed_under_the_texts_tokens():
    text = fold(" ".join(WORDS))
    tokens = text_tokens(text)
    parts = {text[start:stop] for start in range(len(text)) for stop in range(start + 1, len(text) + 1)} - {" "}
    assert [part for part in parts if not tokens.issuperset(term_tokens(part))] == []


def test_search_finds_what_reading_every_text_would(api, analyst, monkeypatch):
    """Some days are crowded, and some matches lie years apart."""
    monkeypatch.setattr(cursors, "PAGE_SIZE", 8)
    monkeypatch.setattr(shortlists, "CROWD", 3)
    chance, now = Random(3), timezone.now()
    requests = [f"{' '.join(chance.sample(WORDS, 6))} {number}" for number in range(20)]
    for number, age in enumerate(sorted(chance.choices([0, 0, 0, 1, 2, 9, 70, 71, 600, 1500], k=len(requests)))):
        session = api.create(choice(question="?"), request=requests[number])
        Session.objects.filter(pk=session["id"]).update(created_at=now - timedelta(days=age, seconds=number))

    def walk(page, direction):
        yield [title.text for title in page.select(".row-title")], page
        if link := page.select_one(f"[rel={direction}]"):
            yield from walk(analyst.page(link["href"]), direction)

    for query in [*WORDS, "据", "据库", "STRASSE", "гово", "οδος", "%", "_", "\\", "*", "'", "a of", "zeppelin"]:
        pages = list(walk(analyst.page("/reviews/", q=query), "next"))
        expected = [each for each in requests if all(term in fold(each) for term in fold(query).split())]
        assert [title for titles, _ in pages for title in titles] == expected, query
        assert [titles for titles, _ in walk(pages[-1][1], "prev")] == [titles for titles, _ in pages[::-1]], query


def test_the_index_follows_changes_and_erasure(api, analyst):
    def filed(word):
        groups = [[token] for token in term_tokens(word)]
        if connection.vendor == "postgresql":
            return SearchText.objects.filter(tokens__meets=groups).count()
        with connection.cursor() as cursor:  # With no join, which would hide what was left behind.
            cursor.execute("SELECT rowid FROM reviews_searchindex(%s)", [" ".join(map(str, term_tokens(word)))])
            return len(cursor.fetchall())

    analyst.judge(session := api.create(request="Quince"), note="Medlar")
    catch_up()
    assert (filed("quince"), filed("medlar")) == (1, 1)
    analyst.client.post(analyst.page(path_of(session)).select_one("form[action*=notes]")["action"])
    catch_up()
    assert (filed("quince"), filed("medlar")) == (1, 0)
    erase_session(Session.objects.get())
    assert filed("quince") == 0
