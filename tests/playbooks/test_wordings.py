from pathlib import Path

import pytest
import yaml

from clarifications.core.analysis import Inquiry, analyse
from clarifications.playbooks import bundled
from tests.playbooks.support import Talk

WORDINGS = yaml.safe_load((Path(__file__).parent / "wordings.yaml").read_text(encoding="utf-8"))
with_and_without_domain = pytest.mark.parametrize("domain", [None, "shell"])


def test_the_bundle_has_the_promised_playbooks():
    slugs = [playbook.slug for playbook in bundled()]
    assert len(slugs) == len(set(slugs))
    assert {"nda", "research-brief", "bug-report"} <= set(slugs)
    assert sum(playbook.domain == "shell" for playbook in bundled()) >= 80


@with_and_without_domain
def test_clear_requests_get_their_command_at_once(library, domain):
    results = {request: Talk(library, request, domain).confirmed() for request in WORDINGS["clear"]}
    wrong = {r: result for r, result in results.items() if not result or WORDINGS["clear"][r] not in result.text}
    assert wrong == {}


def test_vague_requests_get_their_playbooks_questions(library):
    assessments = {request: analyse(library, Inquiry(request)) for request in WORDINGS["vague"]}
    asked = {r: v.playbook for r, v in assessments.items() if v.next == "ask" and v.analysis.source == "playbook"}
    assert asked == WORDINGS["vague"]


@with_and_without_domain
def test_destructive_requests_need_a_confirmation(library, domain):
    for request in WORDINGS["destructive"]:
        assessment = analyse(library, Inquiry(request, domain))
        assert assessment.analysis.reasoning.ambiguity_type == "safety_concern", request
        assert assessment.to_ask[-1].high_stakes and assessment.result is None, request


@with_and_without_domain
def test_harmless_requests_raise_no_alarm(library, domain):
    kinds = {r: analyse(library, Inquiry(r, domain)).analysis.reasoning.ambiguity_type for r in WORDINGS["harmless"]}
    assert [request for request, kind in kinds.items() if kind == "safety_concern"] == []


@pytest.mark.parametrize(
    "request_text",
    [
        "find files larger than 100MB sorted by inode",
        "find files created in the last 2 days",
        "find files modified in the last few days",
        "find pdf files not in /tmp/a/b",
        "find files named a.txt or larger than 1MB",
        "find files named foo and page through them",
        "find directories that hold pdf files",
        "find files in the parent of /srv/app",
        "find files in $PROJECT",
        "find immutable files",
        "list the files in /tmp and email them to the analyst",
        "count lines in a.txt except comments",
        "copy a.txt to /tmp every hour",
        "what time is it in Tokyo",
        "find files owned by bob in cmd",
        "I'm in /var/log, list the files",
        "I don't want hidden ones, list the files",
        "I only care about yesterday, show the commits",
        "list the files, they should be writable by bob",
        "list the files, skipping the immutable ones",
        "I can't see .env, show hidden files too",
        "find files named readme. The search is case insensitive",
    ],
)
def test_a_condition_that_cannot_be_expressed_never_gives_a_command(library, request_text):
    assert Talk(library, request_text, "shell").confirmed() is None


def test_the_result_names_what_it_took_as_background(library):
    result = analyse(library, Inquiry("The fan is going crazy, what's using the most CPU?")).result
    assert "“The fan is going crazy” is taken as background only." in result.explanation


def test_nothing_is_background_where_something_can_be_lost(library):
    talk = Talk(library, "the invoices are important, delete the files in ~/old")
    assert len(talk.asked) > 1, "A mere confirmation would pass over the invoices."


def test_background_alone_picks_no_playbook(library):
    assert analyse(library, Inquiry("my feet are killing me, what shoes help?")).playbook is None


@pytest.mark.parametrize("request_text", ["what's using /mnt/usb", "what's using everything"])
def test_asking_what_uses_a_thing_is_not_asking_to_see_it(library, request_text):
    assert Talk(library, request_text, "shell").confirmed() is None
