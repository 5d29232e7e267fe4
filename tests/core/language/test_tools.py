from decimal import Decimal

import pytest

from clarifications.core.language import find_quantities, read_quantity, read_tokens, respell, stem


@pytest.mark.parametrize(
    ("text", "kind", "value", "unit"),
    [
        ("two and a half years", "", "2.5", "year"),
        ("2 years and 6 months", "", "30", "month"),
        ("half an hour", "", "0.5", "hour"),
        ("$1.5m", "", "1500000", "dollar"),
        ("5m", "time", "5", "minute"),
        ("100k", "data", "100", "kb"),
    ],
)
def test_a_quantity_is_read_whole(text, kind, value, unit):
    quantity = read_quantity(text, kind)
    assert (quantity.values, quantity.unit.name) == ((Decimal(value),), unit)


def test_a_quantity_knows_its_place_and_every_reading():
    text = "about €12.000 in all"
    [quantity] = find_quantities(text)
    assert (text[quantity.start : quantity.end], quantity.values) == ("€12.000", (12, 12000))


def test_paths_and_quotations_stay_whole():
    tokens = read_tokens('Copy src/*.py to "my files".')
    assert [(token.kind, token.text) for token in tokens if token.kind != "word"] == [
        ("literal", "src/*.py"),
        ("quoted", "my files"),
    ]


def test_a_wrong_letter_is_mended_only_loosely():
    assert [respell(word, ["remove"]) for word in ("remvoe", "remve", "remote")] == ["remove", "remove", "remote"]
    assert respell("remote", ["remove"], loosely=True) == "remove"


def test_british_and_american_spellings_share_a_stem():
    assert stem("organised") == stem("organizing")
