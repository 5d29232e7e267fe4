"""Whole analyses with the bundled playbooks, round by round."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clarifications.core.analysis import Inquiry, analyse
from clarifications.core.answers import Answer, Selection
from clarifications.core.faults import Invalid
from clarifications.core.questions import Question
from clarifications.core.validation import check_answer, choose
from clarifications.playbooks import bundled

with_and_without_domain = pytest.mark.parametrize("domain", [None, "shell"])


class Talk:
    def __init__(self, library, request, domain=None, **options):
        self.library, self.inquiry = library, Inquiry(request, domain, **options)
        self.verdict = analyse(library, self.inquiry)

    @property
    def asked(self):
        return [question.id for question in self.verdict.to_ask]

    @property
    def ambiguity(self):
        return self.verdict.analysis.reasoning.ambiguity_type

    def answer(self, **values):
        """Each value is some text, a choice's ID, or an (ID, details) pair. The rest are skipped."""
        answers = {**self.inquiry.answers, **self.verdict.detected}
        for question in self.verdict.questions:
            value = values.pop(question.id, None)
            if value is None:
                answers.setdefault(question.id, Answer(question_id=question.id, skipped=True))
            elif question.choices:
                choice_id, details = value if isinstance(value, tuple) else (value, None)
                answers[question.id] = choose(question, [Selection(id=choice_id, details=details)])
            else:
                answers[question.id] = Answer(question_id=question.id, text=value)
            assert not check_answer(question, answers[question.id])
        assert not values
        questions = [*self.inquiry.questions, *self.verdict.questions]
        assert len({question.id for question in questions}) == len(questions)
        self.inquiry = replace(
            self.inquiry,
            questions=questions,
            answers=answers,
            round=self.inquiry.round + 1,
            playbook=self.verdict.playbook,
        )
        self.verdict = analyse(self.library, self.inquiry)
        return self.verdict


@with_and_without_domain
def test_a_named_shell_completes_at_once_with_the_others_as_alternatives(library, domain):
    verdict = Talk(library, "how to reload powershell profile?", domain).verdict
    assert (verdict.next, verdict.result.text) == ("complete", ". $PROFILE")
    assert [alternative.label for alternative in verdict.result.alternatives] == ["bash", "zsh", "fish"]
    assert verdict.analysis.platform_detected == "powershell"
    assert verdict.analysis.understood and verdict.analysis.confidence >= 0.7


@with_and_without_domain
def test_a_task_about_the_shell_asks_which_shell(library, domain):
    talk = Talk(library, "reload profile", domain)
    assert (talk.ambiguity, talk.asked) == ("platform_ambiguous", ["shell"])
    assert talk.verdict.analysis.confidence < 0.7
    assert talk.answer(shell="zsh").result.text == "source ~/.zshrc"


@with_and_without_domain
def test_cleaning_a_disk_asks_what_kind_and_where(library, domain):
    talk = Talk(library, "clean up my disk", domain)
    assert (talk.ambiguity, talk.asked) == ("action_ambiguous", ["kind", "where"])
    assert talk.answer(kind="large_files", where="home").result.text == "find ~ -type f -size +100M"


@with_and_without_domain
def test_deleting_old_files_asks_for_scope_and_then_a_confirmation(library, domain):
    talk = Talk(library, "delete old files", domain)
    assert (talk.ambiguity, talk.asked) == ("scope_ambiguous", ["where", "age"])
    assert "permanently" in talk.verdict.analysis.reasoning.knowledge_gap
    verdict = talk.answer(where="/srv/my logs", age="month")
    assert (talk.ambiguity, talk.asked, verdict.result) == ("safety_concern", ["confirm"], None)
    assert "/srv/my logs" in verdict.to_ask[0].reason
    assert talk.answer(confirm="yes").result.text == "find '/srv/my logs' -type f -mtime +30 -delete"


@with_and_without_domain
def test_connecting_asks_for_address_and_protocol(library, domain):
    talk = Talk(library, "connect to server", domain)
    assert (talk.ambiguity, talk.asked[:2]) == ("missing_context", ["address", "protocol"])
    assert talk.answer(address="example.com", protocol="ssh").result.text == "ssh example.com"


@with_and_without_domain
def test_deploying_is_outside_the_domain_and_offers_kubectl_checks(library, domain):
    talk = Talk(library, "deploy to kubernetes", domain)
    assert (talk.ambiguity, talk.verdict.analysis.source) == ("domain_unknown", "fallback")
    *offers, other = talk.verdict.to_ask[0].choices
    assert other.is_other and all("kubectl" in choice.description for choice in offers)
    result = talk.answer(task="kubernetes-pods").result
    assert result.text == "kubectl get pods" and "leaves out “deploy”" in result.explanation


@with_and_without_domain
def test_removing_everything_is_a_safety_concern_that_can_be_refused(library, domain):
    talk = Talk(library, "remove everything", domain)
    assert talk.ambiguity == "safety_concern" and "permanently" in talk.verdict.analysis.reasoning.knowledge_gap
    verdict = talk.answer(where="/tmp/x", confirm="no")
    assert (verdict.next, verdict.result, verdict.model_may_help) == ("declined", None, False)


@pytest.mark.parametrize(
    "request_text",
    ["empty the log file", "overwrite config.yaml with an empty file", "make it all go away, every file"],
)
def test_a_destructive_request_never_settles_on_a_harmless_playbook(library, request_text):
    talk = Talk(library, request_text)
    assert talk.ambiguity == "safety_concern"
    assert talk.verdict.playbook is None or library.get(talk.verdict.playbook).risk


def test_known_cannot_stand_in_for_the_confirmation(library):
    assert Talk(library, "delete a.txt", known={"confirm": "yes"}).asked == ["confirm"]


def test_a_confirmation_does_not_cover_what_is_answered_after_it(library):
    talk = Talk(library, "delete old files in /tmp")
    talk.answer(age=("other", "ages"), confirm="yes")
    assert talk.asked == ["age__2", "confirm__2"]
    assert talk.answer(age__2=("other", "2 weeks"), confirm__2="yes").result.text.endswith("-mtime +14 -delete")


def test_a_destructive_command_typed_as_an_answer_is_caught(library):
    talk = Talk(library, "run a command on the server")
    talk.answer(command="rm -rf /srv", address="example.com")
    assert talk.asked == ["confirm"]


def test_what_is_stated_is_detected_and_can_be_changed(library):
    talk = Talk(library, "A mutual NDA between Acme Ltd and Globex under Delaware law", known={"duration": "2_years"})
    assert talk.asked == ["start_date"]
    assert list(talk.verdict.detected) == ["parties", "kind", "duration", "governing_law"]
    assert "mutual" in talk.verdict.glossary
    text = talk.answer(start_date="2027-03-01", kind="one_way").result.text
    assert "Direction: One-way" in text and "Parties: Acme Ltd and Globex" in text and "Duration: 2 years" in text


def test_a_negated_value_is_not_detected(library):
    assert "kind" in Talk(library, "an NDA, not mutual").asked


@pytest.mark.parametrize(("shell", "command"), [("zsh", "ps aux"), ("pwsh.exe", "Get-Process"), ("CMD", "tasklist")])
def test_known_names_the_shell(library, shell, command):
    assert Talk(library, "list processes", known={"shell": shell}).verdict.result.text == command


def test_an_unknown_shell_is_asked_about_rather_than_guessed(library):
    talk = Talk(library, "list processes", known={"shell": "nushell"})
    assert (talk.ambiguity, talk.asked) == ("platform_ambiguous", ["shell"])


def test_posix_is_assumed_openly(library):
    result = Talk(library, "list processes").verdict.result
    assert "assumed" in result.explanation
    assert {alternative.label for alternative in result.alternatives} == {"PowerShell", "cmd"}


def test_an_unexpressed_condition_that_matters_ends_without_a_command(library):
    talk = Talk(library, "delete all files in /tmp except the newest")
    verdict = talk.answer(unexpressed="keep", confirm="yes")
    assert (verdict.next, verdict.result) == ("unresolved", None)
    assert "except the newest" in verdict.reason


def test_two_rounds_without_an_answer_end_unresolved(library):
    talk = Talk(library, "connect to server")
    talk.answer(address="I don't know", protocol="ssh")
    verdict = talk.answer(address__2="no idea")
    assert (verdict.next, verdict.questions) == ("unresolved", [])
    assert "server's address" in verdict.reason


def test_an_unknown_topic_gets_neutral_questions_and_is_handed_on(library):
    talk = Talk(library, "plan a holiday")
    assert talk.asked == ["goal", "scope", "constraints"]
    assert talk.verdict.model_may_help and talk.verdict.analysis.source == "fallback"
    verdict = talk.answer(goal="A week by the sea")
    assert (verdict.next, verdict.result) == ("complete", None)


def test_a_restated_request_is_analysed_again(library):
    talk = Talk(library, "bake a cake", "shell")
    assert talk.ambiguity == "domain_unknown"
    assert talk.answer(task=("something else", "show free disk space")).result.text == "df -h"


def test_a_playbook_of_another_domain_is_not_used(library):
    talk = Talk(library, "I need an NDA", "shell")
    assert (talk.ambiguity, talk.verdict.playbook, talk.verdict.model_may_help) == ("domain_unknown", None, False)


def test_a_high_threshold_asks_even_when_the_request_is_clear(library):
    talk = Talk(library, "list running processes", threshold=0.99)
    assert talk.answer(task="list-processes").result.text == "ps aux"


def test_a_named_playbook_is_used_and_an_unknown_one_is_refused(library):
    assert len(Talk(library, "Please sort this out", playbook="nda").asked) == 5
    with pytest.raises(Invalid, match="no playbook"):
        Talk(library, "anything", playbook="missing")


@pytest.mark.parametrize("playbook", bundled(), ids=lambda playbook: playbook.slug)
def test_every_playbook_ends_whatever_is_answered(library, playbook):
    talk = Talk(library, "please", playbook=playbook.slug)
    for _ in range(3):
        if talk.verdict.next == "ask":
            texts = {q.id: "2027-03-01" if q.format else "7" for q in talk.verdict.to_ask}
            talk.answer(**texts | {q.id: q.choices[0].id for q in talk.verdict.to_ask if q.choices})
    assert talk.verdict.next in {"complete", "unresolved"}


PIECES = "find delete files in named not except larger than 5MB 3 days /tmp ~ . *.py ' \" - -rf $x nda and or é \n ( )"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split(" ")) | st.text("ab'\"\\/.* 1", max_size=4), max_size=12).map(" ".join))
def test_any_request_gets_a_verdict_that_a_session_can_hold(library, request_text):
    verdict = analyse(library, Inquiry(request_text))
    assert bool(verdict.to_ask) == (verdict.next == "ask")
    for question in verdict.questions:
        assert Question.parse(question.model_dump()) == question
        assert question.id not in verdict.detected or not check_answer(question, verdict.detected[question.id])
