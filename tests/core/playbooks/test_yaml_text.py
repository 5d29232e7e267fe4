import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clarifications.core.faults import Invalid
from clarifications.core.playbooks import Playbook, read_yaml, write_yaml
from clarifications.playbooks import bundled

SMALL = """slug: lunch
title: Order lunch
examples: [order lunch]
questions:
  - question: Hungry?
    question_type: choice
    choices:
      - {id: yes, label: Yes}
      - {id: no, label: 2027-01-01}
"""
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


def test_the_bundle_survives_yaml_and_json():
    assert read_yaml(write_yaml(bundled())) == bundled()
    assert [Playbook.parse(playbook.model_dump(mode="json")) for playbook in bundled()] == bundled()


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0")) | st.sampled_from(["no", "1e3", "null", " a\n"]))
def test_any_wording_survives_yaml(text):
    playbook = Playbook.parse({"slug": "a", "title": "A", "examples": ["lunch"], "description": text})
    assert read_yaml(write_yaml([playbook])) == [playbook]


def test_yes_no_and_dates_are_text():
    [question] = read_yaml(SMALL)[0].questions
    assert [(choice.id, choice.label) for choice in question.choices] == [("yes", "Yes"), ("no", "2027-01-01")]


@pytest.mark.parametrize("text", ["\ufeff" + SMALL, SMALL.replace("\n", "\r\n"), f"---\n{SMALL}---\n"])
def test_a_file_reads_the_same_however_it_was_saved(text):
    assert read_yaml(text) == read_yaml(SMALL)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SMALL.replace("question_type: choice", "question_type: pick"), 'Line 6: "question_type"'),
        (SMALL.replace("{id: no, label: 2027-01-01}", "Maybe"), "Line 9: .*bare string"),
        (SMALL + "colour: red\n", 'Line 10: "colour" is not a known field'),
        (SMALL + "title: Again\n", 'Line 10: "title" is given more than once'),
        (SMALL + "---\n" + SMALL, "Line 11: The slug"),
        (SMALL.replace("title:", "\ttitle:"), "Line 2: .*has a tab"),
        (SMALL.replace("slug: ", "slug:\xa0"), "Line 1: .*no-break space"),
        (SMALL + "description: {{ x }}\n", "Line 10: .*needs quotes"),
        (SMALL + "description: \x07\n", "Line 10: .*forbids"),
        (SMALL + "description: !!python/name:os.getcwd\n", "Line 10: This is not valid YAML"),
        (SMALL + "description: !!int x\n", "does not suit"),
        ("", "holds no playbook"),
        ("just words", "Line 1: A playbook must be a mapping"),
        ("[" * 100_000, "Line 1: .*nest"),
        ("a: &a [*a]", "passes the limit"),
        (BOMB, "passes the limit"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_faulty_file_names_the_line(text, message):
    with pytest.raises(Invalid, match=message):
        read_yaml(text)


LONG = [
    "slug: lunch",
    'title: "Order lunch"',
    "description: 'A value may go on",
    "  note: over two lines'",
    "examples:",
    '  - "order lunch"',
    "  - 'get food'",
    "vocabulary: [tasty, quick]",
    "questions:",
    '  - question: "Hungry?"',
    "    question_type: choice",
    "    choices:",
    '      - {id: a, label: "Very"}',
    *(f"      - {{id: c{n}, label: Dish {n}}}" for n in range(36)),
    "      - id: z",
    "        label: I don't know",
    '        description: ""',
    'risk: "None"',
]


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("number", "mark"), [(2, '"'), (6, '"'), (7, "'"), (8, "]"), (10, '"'), (13, '"'), (14, "}"), (53, '"')]
)
def test_what_is_never_closed_is_reported_where_it_opens(number, mark, ending):
    lines = list(LONG)
    assert read_yaml(ending.join(lines))
    lines[number - 1] = "".join(lines[number - 1].rsplit(mark, 1))
    with pytest.raises(Invalid, match=f"Line {number}: The {'bracket' if mark in ']}' else 'quote'} that opens here"):
        read_yaml(ending.join(lines))


def test_a_value_on_two_lines_is_not_blamed_for_a_later_fault():
    with pytest.raises(Invalid, match="Line 54: This is not valid YAML"):
        read_yaml("\n".join([*LONG, "domain: a: b"]))
