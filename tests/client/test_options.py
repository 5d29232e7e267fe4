import pytest

from askback._options import Option, as_choices


@pytest.mark.parametrize("label", ["Other", "other…", "Other (please specify)", "Something else", "Another option"])
def test_a_models_own_other_takes_the_persons_words(label):
    choices = as_choices([Option(label="Redis"), Option(label=label)])
    assert [(choice.label, choice.needs_details) for choice in choices] == [("Redis", False), (label, True)]


@pytest.mark.parametrize("label", ["Other teams", "Another region", "Other-facing API"])
def test_an_option_that_only_starts_so_is_an_ordinary_one(label):
    assert [choice.needs_details for choice in as_choices([Option(label=label)])] == [False, True]
