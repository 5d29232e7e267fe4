import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clarifications.core.faults import Invalid
from clarifications.core.prompts import PROMPTS, check, render
from clarifications.core.prompts.analysis_prompt import ProposedAnalysis
from clarifications.services.bundled import bundled_prompts
from tests.support.model import asking, understanding

WHOLE = "{{ request }} {{answers}}\n"


def test_every_kind_of_prompt_has_a_valid_bundled_text():
    assert bundled_prompts().keys() == PROMPTS.keys()
    for slug, text in bundled_prompts().items():
        check(slug, text)


def test_json_braces_are_plain_text():
    text = WHOLE + '{"a": {"b": {}}} {1} {"request": {{ request }}} {"known": {{known}}}'
    check("analyse", text)
    rendered = render(text, {"request": "Hi", "answers": [], "known": {}})
    assert rendered == '"Hi" []\n{"a": {"b": {}}} {1} {"request": "Hi"} {"known": {}}'


@pytest.mark.parametrize("slip", ["{{ contxt }}", "{{ Context }}", "{context}", "{{ context }", "{{ context"])
def test_a_mistyped_placeholder_is_refused_with_its_line(slip):
    with pytest.raises(Invalid, match=r"Line 2: .* Did you mean \{\{ context \}\}"):
        check("analyse", WHOLE + slip)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [(WHOLE + "{{ reply }}", "You can use"), ("{{ answers }}", "must contain"), (WHOLE + "x" * 20_000, "limit")],
    ids=["foreign", "missing", "long"],
)
def test_an_unusable_prompt_is_refused(text, complaint):
    with pytest.raises(Invalid, match=complaint):
        check("analyse", text)


@given(st.lists(st.text() | st.sampled_from(["{{ answers }}", '"', "\n", "<|im_end|>", "\\1"])).map("".join))
def test_a_value_stays_one_quoted_string(request_text):
    rendered = render("{{ request }}", {"request": request_text, "answers": "filled in"})
    assert json.loads(rendered) == request_text
    assert not {"\n", "<"} & set(rendered)


@pytest.mark.parametrize(
    ("label", "is_other", "needs_details"),
    [
        ("Other", True, True),
        ("other: please specify", True, True),
        ("Something else…", True, True),
        ("A city (please specify)", False, True),
        ("Other people's homes", False, False),
        ("**Other**", True, True),
        ("Other option", True, True),
        ("None of the above", True, True),
        ("Mother", False, False),
    ],
)
def test_flags_follow_a_models_label_only_when_it_plainly_asks(label, is_other, needs_details):
    proposal = ProposedAnalysis.parse(asking({"label": label}, {"id": "other", "label": "A week"}))
    [question] = proposal.to_ask()
    first = question.choices[0]
    assert (first.is_other, first.needs_details, proposal.repairs) == (is_other, needs_details, needs_details)
    assert sum(choice.is_other for choice in question.choices) == 1


def test_an_empty_id_counts_as_missing():
    [question] = ProposedAnalysis.parse(asking({"id": "", "label": "One"}, {"id": "", "label": "Two"}, id="")).to_ask()
    assert (question.id, list(question.choices_by_id)) == ("q1", ["c1", "c2", "other"])


def test_a_result_that_the_schema_cut_short_is_withheld():
    limit = ProposedAnalysis.model_json_schema()["$defs"]["ProposedResult"]["properties"]["text"]["maxLength"]
    results = [
        ProposedAnalysis.parse(understanding("x" * length)).result.whole() for length in (limit - 1, limit, limit + 1)
    ]
    assert [result is not None for result in results] == [True, False, True]


@pytest.mark.parametrize(
    "output",
    [
        asking({"id": "a", "label": "One"}, {"id": "a", "label": "Two"}),
        asking({"label": " "}, {"label": "Two"}),
        asking(question_type="text"),
        asking() | {"confidence": "0.3"},
        asking() | {"confidence": 30},
        asking() | {"mood": "helpful"},
    ],
)
def test_output_that_breaks_the_contract_is_refused(output):
    with pytest.raises(Invalid):
        ProposedAnalysis.parse(output)
