import pytest

from clarifications.core.answers import Selection
from clarifications.core.resolution import from_picks, resolve


@pytest.mark.parametrize("reply", ["the first one", "1", "prodution", "I think production", "Production?"])
def test_high_stakes_holds_an_inexact_reply_for_confirmation(ask, reply):
    resolution = resolve(ask("Production", "Staging", high_stakes=True), reply)
    assert (resolution.reason, resolution.answer, resolution.pending.selection.id) == ("needs_confirmation", None, "c1")
    assert resolution.reask == 'Do you mean "Production"? Please say yes or no.'


@pytest.mark.parametrize("reply", ["Production", "production.", "c1", "production and staging", '{"answer": "c1"}'])
def test_high_stakes_accepts_an_exact_reply(ask, reply):
    assert resolve(ask("Production", "Staging", several=True, high_stakes=True), reply).status == "recovered"


def test_high_stakes_confirms_a_respelt_number(ask, outcome):
    question = ask(format="integer", high_stakes=True)
    assert (outcome(question, "2000"), outcome(question, "2k")) == ("2000", "needs_confirmation")


@pytest.mark.parametrize("choices", [(), ("Red", "Blue")])
def test_only_an_optional_question_can_be_skipped(ask, choices):
    assert resolve(ask(*choices, required=False), "Skip this one").answer.skipped
    assert resolve(ask(*choices), "skip").reask.startswith("This question needs an answer")
    assert resolve(ask(*choices, required=False), "").status == "failed"


@pytest.mark.parametrize(
    ("ids", "reason"), [(["c1"], None), (["c9"], "no_match"), ([], "no_match"), (["c1", "c2"], "ambiguous")]
)
def test_picks_from_outside_pass_the_same_gate(ask, ids, reason):
    assert from_picks(ask("Red", "Blue"), [Selection(id=id) for id in ids], method="model").reason == reason


def test_a_reply_past_the_limit_is_refused_by_name(ask):
    assert "20,000 characters" in resolve(ask(), "x" * 20_001).reask


def test_json_has_the_contracts_shape(ask):
    found = resolve(ask("Red", "Blue"), "blue please").to_json()
    assert found.keys() >= {"status", "answer", "method", "reason", "candidates", "reask", "log"}
    assert found["answer"] == {"question_id": "q", "selection": {"id": "c2", "details": None}, "skipped": False}
    assert any('"blue" points at c2' in line for line in found["log"])
