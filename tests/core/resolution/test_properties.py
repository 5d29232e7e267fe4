from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from clarifications.core.questions import Question
from clarifications.core.resolution import resolve
from clarifications.core.validation import check_answer

seeded = settings(derandomize=True, max_examples=400, deadline=None, database=None)

WORDS = """red Red blue other a A b 1 2 one first last two the all but not no yes and or none answer is skip wait what
    tomorrow Friday next March 31st 2027 in 9999 years 1/0 03/04/27 k million point don't 型号 👍 ² ٣ ½ ﷺ İ ́"""
PIECES = [*WORDS.split(), *',.:?()-\n"*[]{}\x00\ud800', '{"answer":', r"\boxed{", "</think>", "a@example.com"]
phrases = st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from([" ", " ", ""])).map("".join), max_size=12)
replies = phrases.map("".join) | st.text(max_size=40)
names = (phrases.map(lambda parts: "".join(parts[:3])) | st.text(max_size=12)).filter(
    lambda text: text.strip() and "\x00" not in text and "\ud800" not in text
)


@st.composite
def choice_questions(draw, *, plain=False):
    flags = {} if plain else dict.fromkeys(["is_other", "exclusive", "requires_details"], st.booleans())
    optional = {"aliases": st.lists(names, max_size=2), "description": names, **flags}
    choices = draw(st.lists(st.fixed_dictionaries({"label": names}, optional=optional), min_size=1, max_size=5))
    ids = draw(st.permutations(["a", "B", "1", "2", "red", "other", "yes", "no"]))
    return Question.parse(
        {
            "id": "q",
            "question": draw(names),
            "question_type": draw(st.sampled_from(["choice", "multi_choice"])),
            "choices": [{**choice, "id": id} for choice, id in zip(choices, ids, strict=False)],
            "required": draw(st.booleans()),
            "high_stakes": draw(st.booleans()),
        }
    )


text_questions = st.sampled_from([None, "integer", "number", "date", "email", "url"]).map(
    lambda format: Question.parse({"id": "q", "question": "When?", "question_type": "text", "format": format})
)


@seeded
@given(choice_questions() | text_questions, replies, st.none() | st.dates() | st.just(date.max))
def test_any_reply_gives_a_valid_answer_or_a_reason_and_never_raises(question, reply, today):
    resolution = resolve(question, reply, today=today)
    assert resolution.log
    if resolution.status == "recovered":
        assert check_answer(question, resolution.answer) == []
        assert resolution.exact or not question.high_stakes
    else:
        assert resolution.answer is None
        assert resolution.reason
        assert resolution.reask


@seeded
@given(choice_questions(plain=True))
def test_an_exact_unique_label_always_resolves(question):
    labels = [choice.label for choice in question.choices]
    for choice in question.choices:
        if labels.count(choice.label) == 1:
            assert [pick.id for pick in resolve(question, choice.label).answer.picks] == [choice.id]
