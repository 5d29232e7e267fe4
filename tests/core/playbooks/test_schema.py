import pytest

from clarifications.core.answers import Answer, Selection
from clarifications.core.faults import Invalid
from clarifications.core.playbooks import Playbook
from clarifications.core.playbooks.result_builder import result_for
from clarifications.core.playbooks.shells import quote, quote_path
from clarifications.core.playbooks.templates import UnusableTemplate

NAME = {"id": "name", "question": "Which?", "question_type": "text"}
TONE = {"id": "tone", "question": "How?", "question_type": "choice", "choices": [{"id": "loud", "label": "Loud"}]}


def playbook(text="echo {{ name }}", shells=("bash",), **fields):
    result = {"variants": [{"shells": list(shells), "text": text}]}
    base = {"slug": "greet", "title": "Greet", "examples": ["greet"], "questions": [NAME, TONE], "result": result}
    return Playbook.parse(base | fields)


def named(text):
    return {"name": Answer(question_id="name", text=text)}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("{{ nmae }}", "no question with the ID"),
        ("{{ name", "line 1"),
        ("{{ name.__class__ }}", "only answers"),
        ("{{ name() }}", "only answers"),
        ("{{ 'x' * 9999999999 }}", "only answers"),
        ("{% for x in name %}x{% endfor %}", "only answers"),
        ("{{ name | safe }}", "no filter"),
        ("{{ name | join(name) }}", "constant"),
        ("{% include 'secrets.txt' %}", "no part"),
        ("{% if tone == 'quiet' %}x{% endif %}", "no choice"),
        ("echo '{{ name }}'", "inside quotes"),
        ('echo "a {{ name }}"', "inside quotes"),
        ("{{ " + "(" * 2000 + "name" + ")" * 2000 + " }}", "too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_template_is_refused_when_parsed(text, complaint):
    with pytest.raises(Invalid) as refused:
        playbook(text)
    [fault] = refused.value.faults
    assert fault.pointer == "/result/variants/0/text" and complaint in fault.detail


@pytest.mark.parametrize(
    ("fields", "at"),
    [
        ({"slug": "Two Words"}, "/slug"),
        ({"examples": ["(greet|hail"]}, "/examples/0"),
        ({"examples": ["greet {nobody}"]}, "/examples/0"),
        ({"questions": [NAME | {"detect": ["called {nonsense}"]}]}, "/questions/0/detect/0"),
        ({"questions": [NAME | {"detect": ["no slot"]}]}, "/questions/0/detect/0"),
        ({"questions": [NAME, TONE | {"detect_choices": {"soft": ["soft"]}}]}, "/questions/1/detect_choices/soft"),
        ({"questions": [NAME, NAME]}, "/questions/1/id"),
        ({"questions": [NAME, TONE | {"id": "shell"}]}, "/questions/1"),
    ],
)
def test_a_faulty_field_is_named(fields, at):
    with pytest.raises(Invalid) as refused:
        playbook(**fields)
    assert [fault.pointer for fault in refused.value.faults] == [at]


def test_a_command_that_would_leave_out_an_answer_is_not_given():
    tone = {"tone": Answer(question_id="tone", selection=Selection(id="loud"))}
    assert result_for(playbook(), named("a b")).text == "echo 'a b'"
    assert result_for(playbook(), named("a b") | tone) is None


def test_prose_is_not_quoted_and_answers_are_not_templates():
    assert result_for(playbook("Dear {{ name }}", shells=()), named("{{ tone }} & co")).text == "Dear {{ tone }} & co"


@pytest.mark.parametrize("value", ["-oProxyCommand=x", "a\x1b[2Jb"])
def test_a_value_that_quoting_cannot_make_safe_is_refused(value):
    with pytest.raises(UnusableTemplate) as unusable:
        result_for(playbook(), named(value))
    assert unusable.value.question_id == "name"


def test_a_result_is_bounded():
    with pytest.raises(UnusableTemplate):
        result_for(playbook("{{ name }}" * 100), named("x" * 20_000))


@pytest.mark.parametrize(
    ("path", "written"),
    [("a b/c", '"a b\\c"'), ("a&b", '"a&b"'), ("~/x y", '"%USERPROFILE%\\x y"'), ("-x", ".\\-x"), ("/s", "\\s")],
)
def test_cmd_paths_are_quoted(path, written):
    assert quote_path(path, "cmd") == written


@pytest.mark.parametrize("value", ['a"b', "%PATH%", "a\nb"])
def test_cmd_refuses_what_it_cannot_quote(value):
    with pytest.raises(ValueError, match="cmd cannot quote"):
        quote(value, "cmd")


def test_a_glob_keeps_its_wildcard_and_quotes_the_rest():
    assert quote_path("my docs/*.txt", "bash", globs=True) == "'my docs/'*.txt"
    assert quote_path("*.txt", "bash", globs=True) == "./*.txt"
