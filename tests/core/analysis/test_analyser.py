"""The rules that hold for an admin's own playbooks and for a model's analysis."""

from dataclasses import replace

from clarifications.core.analysis import Inquiry, Library, analyse, conclude
from clarifications.core.answers import Answer, Selection
from clarifications.core.findings import Analysis, Reasoning, Result
from clarifications.core.playbooks import read_yaml
from clarifications.core.questions import Question

LIBRARY = Library(
    read_yaml("""
- slug: room
  title: Book a room
  examples: [Book a meeting room]
  questions:
    - {id: size, question: "How big?", question_type: choice, detect: ["{choice} meeting"],
       choices: [{id: small, label: Small}, {id: large, label: Large}]}
    - {id: food, question: "What food?", question_type: text, depends_on: {question_id: size, choice_ids: [large]}}
- slug: tidy-builds
  title: Tidy the builds
  examples: [tidy the builds]
  result: {variants: [{shells: [bash], text: rm -r build}]}
""")
)
WHICH = Question.parse({"id": "q1", "question": "Which?", "question_type": "choice", "choices": [{"label": "A"}]})
WHY = Question.parse(
    {"id": "q2", "question": "Why?", "question_type": "text", "depends_on": {"question_id": "q1", "choice_ids": ["c1"]}}
)


def by_model(confidence):
    reasoning = Reasoning(what_i_understood="Something.", what_is_unclear=["The target."])
    return Analysis(understood=True, confidence=confidence, reasoning=reasoning, source="model")


def test_a_plain_example_matches_other_wording():
    assessment = analyse(LIBRARY, Inquiry("I need a meeting room on Tuesday"))
    assert [question.id for question in assessment.to_ask] == ["size", "food"]


def test_a_dependent_question_is_asked_only_when_its_condition_holds():
    assert analyse(LIBRARY, Inquiry("book a small meeting room")).next == "complete"
    assert [question.id for question in analyse(LIBRARY, Inquiry("book a large meeting room")).to_ask] == ["food"]


def test_a_known_value_that_is_no_answer_is_asked_about():
    assessment = analyse(LIBRARY, Inquiry("book a small meeting room", known={"size": "vast"}))
    assert "vast" in assessment.to_ask[0].reason


def test_a_destructive_command_is_gated_though_its_playbook_declares_no_risk():
    assessment = analyse(LIBRARY, Inquiry("tidy the builds"))
    assert (assessment.result, assessment.to_ask[0].high_stakes) == (None, True)


def test_a_model_completes_at_the_threshold_and_asks_below_it():
    assert conclude(Inquiry("x"), by_model(0.7), [WHICH]).next == "complete"
    assert conclude(Inquiry("x"), by_model(0.69), [WHICH]).to_ask == [WHICH]


def test_a_models_repeated_ids_are_renamed_with_their_dependencies():
    first, second = conclude(Inquiry("x", questions=[WHICH], round=1), by_model(0.1), [WHICH, WHY]).questions
    assert (first.id, second.depends_on.question_id) == ("q1__2", "q1__2")


def test_a_model_gets_no_third_round():
    assessment = conclude(Inquiry("x", round=2), by_model(0.1), [WHICH])
    assert assessment.next == "unresolved" and "The target." in assessment.reason


def test_a_models_destructive_result_waits_for_a_yes():
    inquiry, result = Inquiry("sort out the builds"), Result(text="rm -rf build")
    assessment = conclude(inquiry, by_model(1.0), result=result)
    assert (assessment.result, assessment.analysis.reasoning.ambiguity_type) == (None, "safety_concern")

    def after(choice_id):
        answers = {"confirm": Answer(question_id="confirm", selection=Selection(id=choice_id))}
        return conclude(
            replace(inquiry, questions=assessment.questions, answers=answers, round=1), by_model(1.0), (), result
        )

    assert after("yes").result.text == "rm -rf build"
    assert after("no").next == "declined"
