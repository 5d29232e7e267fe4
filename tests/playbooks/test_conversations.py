"""Whole analyses with the bundled playbooks, round by round."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clarifications.core.analysis import Inquiry, Library, analyse
from clarifications.core.answers import Selection
from clarifications.core.faults import Invalid
from clarifications.core.playbooks import Playbook
from clarifications.core.questions import Question
from clarifications.core.validation import check_answer, choose
from clarifications.playbooks import bundled
from tests.playbooks.support import Talk

with_and_without_domain = pytest.mark.parametrize("domain", [None, "shell"])


@with_and_without_domain
def test_a_named_shell_completes_at_once_with_the_others_as_alternatives(library, domain):
    assessment = Talk(library, "how to reload powershell profile?", domain).assessment
    assert (assessment.next, assessment.result.text) == ("complete", ". $PROFILE")
    assert [alternative.label for alternative in assessment.result.alternatives] == ["bash", "zsh", "fish"]
    assert assessment.analysis.platform_detected == "powershell"
    assert assessment.analysis.understood and assessment.analysis.confidence >= 0.7


@with_and_without_domain
def test_a_task_about_the_shell_asks_which_shell(library, domain):
    talk = Talk(library, "reload profile", domain)
    assert (talk.ambiguity, talk.asked) == ("platform_ambiguous", ["shell"])
    assert talk.assessment.analysis.confidence < 0.7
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
    assert "permanently" in talk.assessment.analysis.reasoning.knowledge_gap
    assessment = talk.answer(where="/srv/my logs", age="month")
    assert (talk.ambiguity, talk.asked, assessment.result) == ("safety_concern", ["confirm"], None)
    search = "find '/srv/my logs' -type f -mmin +43200"
    assert talk.shown == [f"{search} -delete", f"{search} -print"]
    assert talk.answer(confirm="yes").result.text == f"{search} -delete"


@with_and_without_domain
def test_connecting_asks_for_address_and_protocol(library, domain):
    talk = Talk(library, "connect to server", domain)
    assert (talk.ambiguity, talk.asked[:2]) == ("missing_context", ["address", "protocol"])
    assert talk.answer(address="example.com", protocol="ssh").result.text == "ssh example.com"


def test_deploying_is_outside_the_domain_and_offers_kubectl_checks(library):
    talk = Talk(library, "deploy to kubernetes", "shell")
    assert (talk.ambiguity, talk.assessment.analysis.source) == ("domain_unknown", "fallback")
    *offers, other = talk.assessment.to_ask[0].choices
    assert other.is_other and all("kubectl" in choice.description for choice in offers)
    result = talk.answer(task="kubernetes-pods").result
    assert result.text == "kubectl get pods" and "leaves out “deploy”" in result.explanation


@with_and_without_domain
def test_removing_everything_is_a_safety_concern_that_can_be_refused(library, domain):
    talk = Talk(library, "remove everything", domain)
    assert talk.ambiguity == "safety_concern" and "permanently" in talk.assessment.analysis.reasoning.knowledge_gap
    talk.answer(where="/tmp/x")
    assessment = talk.answer(confirm="no")
    assert (assessment.next, assessment.result, assessment.model_may_help) == ("declined", None, False)


@pytest.mark.parametrize(
    "request_text",
    ["empty the log file", "overwrite config.yaml with an empty file", "make it all go away, every file"],
)
def test_a_destructive_request_never_settles_on_a_harmless_playbook(library, request_text):
    talk = Talk(library, request_text)
    assert talk.ambiguity == "safety_concern"
    assert talk.assessment.playbook is None or library.get(talk.assessment.playbook).risk


@pytest.mark.parametrize(("shells", "outcome"), [(["bash"], "unresolved"), ([], "complete")])
def test_a_secret_is_never_written_into_a_result(shells, outcome):
    question = {"id": "key", "question": "Which key?", "question_type": "text", "format": "secret"}
    result = {"variants": [{"shells": shells, "text": "echo {{ key }}"}]}
    playbook = Playbook.parse(
        {"slug": "a", "title": "A", "examples": ["key"], "questions": [question], "result": result}
    )
    assessment = Talk(Library([playbook]), "please", playbook="a").answer(key="hunter2")
    assert assessment.next == outcome and "hunter2" not in repr(assessment)


def test_known_cannot_stand_in_for_the_confirmation(library):
    assert Talk(library, "delete a.txt", known={"confirm": "yes"}).asked == ["confirm"]


def test_nothing_is_confirmed_before_the_command_is_known(library):
    talk = Talk(library, "delete old files in /tmp")
    assert (talk.ambiguity, talk.asked) == ("safety_concern", ["age"])
    talk.answer(age=("other", "ages"))
    assert talk.asked == ["age__2"]
    talk.answer(age__2=("other", "2 weeks"))
    assert talk.confirmed().text.endswith("-mmin +20160 -delete")


def test_a_yes_does_not_cover_a_changed_answer(library):
    talk = Talk(library, "delete log files in /srv/a")
    assessment = talk.answer(where="/srv/b", confirm="yes")
    assert (assessment.result, talk.asked) == (None, ["confirm__2"])
    assert "/srv/b" in talk.shown[0] and "/srv/a" not in assessment.to_ask[0].model_dump_json()
    assert talk.shown[0] == talk.confirmed().text


def test_a_yes_does_not_cover_the_start_of_the_command_that_it_showed(library):
    talk = Talk(library, "delete /srv/app/cache")
    assert talk.answer(target="/srv/app", confirm="yes").result is None


@pytest.mark.parametrize(("where", "warning"), [("/", "system"), ("everywhere", "system"), ("my home folder", "home")])
def test_deleting_from_the_widest_places_gets_a_warning(library, where, warning):
    talk = Talk(library, "delete log files")
    assert warning in talk.answer(where=where).to_ask[0].question.partition("Warning:")[2].partition("\n")[0]


@pytest.mark.parametrize(
    ("answer", "paths"),
    [
        ("my Downloads folder", "~/Downloads"),
        ("Downloads", "~/Downloads"),
        ("in ~/Downloads", "~/Downloads"),
        ("it's under /var/log, thanks", "/var/log"),
        ("~/Downloads and ~/Desktop", "~/Downloads ~/Desktop"),
        ("/a, /b", "/a /b"),
        ("/a /b", "/a /b"),
        ("/a\n/b c", "/a '/b c'"),
        ("/srv/my photos", "'/srv/my photos'"),
        ('"/srv/Terms and Conditions"', "'/srv/Terms and Conditions'"),
        ("the build folder", "build"),
        ('the folder named "home"', "./home"),
        ("this folder", "."),
    ],
)
def test_a_place_is_read_from_an_answer(library, answer, paths):
    talk = Talk(library, "delete old files")
    talk.answer(where=answer, age="month")
    assert talk.shown[0] == f"find {paths} -type f -mmin +43200 -delete"


@pytest.mark.parametrize("answer", ["wherever the logs are", "/srv/Terms and Conditions", "$LOGS", "/a or /b"])
def test_an_answer_that_is_no_place_is_asked_again(library, answer):
    talk = Talk(library, "delete old files")
    talk.answer(where=answer, age="month")
    assert talk.asked == ["where__2"]


@pytest.mark.parametrize(
    "answer", ["/tmp/logs, but keep the important ones", "/tmp/my logs except PDFs", "/a, minus PDFs", "not /srv"]
)
def test_an_exception_in_an_answer_is_never_dropped(library, answer):
    talk = Talk(library, "delete old files")
    assert talk.answer(where=answer, age="month").next == "unresolved"


def test_a_destructive_command_typed_as_an_answer_is_caught(library):
    talk = Talk(library, "run a command on the server")
    talk.answer(command="rm -rf /srv", address="example.com")
    assert talk.asked == ["confirm"]


def test_what_is_stated_is_detected_and_can_be_changed(library):
    talk = Talk(library, "A mutual NDA between Acme Ltd and Globex under Delaware law", known={"duration": "2_years"})
    assert talk.asked == ["start_date"]
    assert list(talk.assessment.detected) == ["parties", "kind", "duration", "governing_law"]
    assert "mutual" in talk.assessment.glossary
    text = talk.answer(start_date="2027-03-01", kind="one_way").result.text
    assert "Direction: One-way" in text and "Parties: Acme Ltd and Globex" in text and "Duration: 2 years" in text


def test_a_negated_value_is_not_detected(library):
    assert "kind" in Talk(library, "an NDA, not mutual").asked


@pytest.mark.parametrize(("shell", "command"), [("zsh", "ps aux"), ("pwsh.exe", "Get-Process"), ("CMD", "tasklist")])
def test_known_names_the_shell(library, shell, command):
    assert Talk(library, "list processes", known={"shell": shell}).assessment.result.text == command


def test_an_unknown_shell_is_asked_about_rather_than_guessed(library):
    talk = Talk(library, "list processes", known={"shell": "nushell"})
    assert (talk.ambiguity, talk.asked) == ("platform_ambiguous", ["shell"])


def test_posix_is_assumed_openly(library):
    result = Talk(library, "list processes").assessment.result
    assert "assumed" in result.explanation
    assert {alternative.label for alternative in result.alternatives} == {"PowerShell", "cmd"}


def test_an_unexpressed_condition_that_matters_ends_without_a_command(library):
    assessment = Talk(library, "delete all files in /tmp that are immutable").answer(unexpressed="keep")
    assert (assessment.next, assessment.result) == ("unresolved", None)
    assert "immutable" in assessment.reason


@pytest.mark.parametrize(
    "exception",
    [
        "except the newest",
        "minus the hidden ones",
        "except files older than 30 days",
        "except hidden files and PDFs",
        "except *.pdf larger than 1 MB",
        "but keep the ones in /tmp/a",
    ],
)
def test_an_exception_that_is_not_surely_read_gives_no_command(library, exception):
    assessment = Talk(library, f"delete all files in /tmp {exception}").assessment
    assert (assessment.next, assessment.result) == ("unresolved", None)
    assert exception in assessment.reason


@pytest.mark.parametrize(
    ("request_text", "command"),
    [
        ("make deploy.sh executable and run it", None),
        ("find pdf files with details", "find . -type f -name '*.pdf' -ls"),
        ("list files with human-readable sizes", "ls -lah"),
        ("List all groups on the system", "cut -d : -f 1 /etc/group"),
        ("copy the contents of src to /tmp/b", None),
    ],
)
def test_no_word_is_dropped_silently(library, request_text, command):
    result = Talk(library, request_text).confirmed()
    assert (result and result.text) == command


def test_whose_groups_is_asked_unless_the_request_says(library):
    assert Talk(library, "List all groups").answer(scope="all").result.text == "cut -d : -f 1 /etc/group"
    assert Talk(library, "what groups do I belong to").confirmed().text == "groups"


def test_two_rounds_without_an_answer_end_unresolved(library):
    talk = Talk(library, "connect to server")
    talk.answer(address="I don't know", protocol="ssh")
    assessment = talk.answer(address__2="no idea")
    assert (assessment.next, assessment.questions) == ("unresolved", [])
    assert "server's address" in assessment.reason


def test_an_unknown_topic_gets_neutral_questions_and_is_handed_on(library):
    talk = Talk(library, "write a poem")
    assert talk.asked == ["goal", "scope", "constraints"]
    assert talk.assessment.model_may_help and talk.assessment.analysis.source == "fallback"
    assessment = talk.answer(goal="A week by the sea")
    assert (assessment.next, assessment.result) == ("complete", None)


def test_a_restated_request_is_analysed_again(library):
    talk = Talk(library, "bake a cake", "shell")
    assert talk.ambiguity == "domain_unknown"
    assert talk.answer(task=("something else", "show free disk space")).result.text == "df -h"


def test_a_playbook_of_another_domain_is_not_used(library):
    talk = Talk(library, "I need an NDA", "shell")
    assert (talk.ambiguity, talk.assessment.playbook, talk.assessment.model_may_help) == ("domain_unknown", None, False)


def test_a_high_threshold_asks_even_when_the_request_is_clear(library):
    talk = Talk(library, "list running processes", threshold=0.99)
    assert talk.answer(task="list-processes").result.text == "ps aux"


def test_a_named_playbook_is_used_and_an_unknown_one_is_refused(library):
    assert len(Talk(library, "Please sort this out", playbook="nda").asked) == 5
    with pytest.raises(Invalid, match="no playbook"):
        Talk(library, "anything", playbook="missing")


IN_FORMAT = {
    "date": "2027-03-01",
    "datetime": "2027-03-01T09:00:00Z",
    "time": "09:00",
    "email": "ada@example.com",
    "url": "https://example.com",
}


def some_answer(question):
    if question.choices:
        firsts = question.choices[: max(1, question.kind.fewest(question))]
        return choose(question, [Selection(id=c.id, details="7" if c.needs_details else None) for c in firsts])
    texts = [question.minimum, question.maximum, IN_FORMAT.get(question.format, "7")]
    return str(next(each for each in texts if each is not None)) if question.question_type == "text" else None


@pytest.mark.parametrize("playbook", bundled(), ids=lambda playbook: playbook.slug)
def test_every_playbook_ends_whatever_is_answered(library, playbook):
    talk = Talk(library, "please", playbook=playbook.slug)
    for _ in range(3):
        if talk.assessment.next == "ask":
            answers = {question.id: some_answer(question) for question in talk.assessment.to_ask}
            if None in answers.values():
                pytest.skip("No answer can be made up for one of its questions")
            talk.answer(**answers)
    assert talk.assessment.next in {"complete", "unresolved"}


PIECES = "find delete files in named not except larger than 5MB 3 days /tmp ~ . *.py ' \" - -rf $x nda and or é \n ( )"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split(" ")) | st.text("ab'\"\\/.* 1", max_size=4), max_size=12).map(" ".join))
def test_any_request_gets_a_assessment_that_a_session_can_hold(library, request_text):
    assessment = analyse(library, Inquiry(request_text))
    assert bool(assessment.to_ask) == (assessment.next == "ask")
    for question in assessment.questions:
        assert Question.parse(question.model_dump()) == question
        assert question.id not in assessment.detected or not check_answer(question, assessment.detected[question.id])
