"""Dates and times, bounds, rankings, files and coloured code."""

import pytest
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile

from clarifications.models import Upload
from clarifications.web.markup import LANGUAGES, markdown
from tests.support.forms import Tab
from tests.support.kinds import EXAMPLES
from tests.support.questions import choice, text


def asking(api, client, question):
    session = api.create(question)
    return Tab(client, session["answer_url"]), lambda: api.read(session)["answers"][0]


@pytest.mark.parametrize(
    ("typed", "zone", "sent"),
    [
        ("2027-07-01 14:30", "Europe/Berlin", "2027-07-01T14:30:00+02:00"),
        ("1 January 2027 at 9am", "Asia/Kolkata", "2027-01-01T09:00:00+05:30"),
        ("2027-07-01 14:30-04:00", "Europe/Berlin", "2027-07-01T14:30-04:00"),
        ("2027-07-01T14:30", "UTC", "2027-07-01T14:30:00+00:00"),
    ],
)
def test_a_moment_gets_the_offset_of_its_own_day(api, client, typed, zone, sent):
    tab, answer = asking(api, client, text(format="datetime"))
    tab.fill("What name?", typed).fill("Time zone", zone).press()
    assert answer()["text"] == sent


def test_an_hour_that_comes_twice_is_asked_about(api, client):
    tab, answer = asking(api, client, text(format="datetime"))
    tab.fill("What name?", "2027-10-31 02:30").fill("Time zone", "Europe/Berlin").press()
    tab.press("2027-10-31T02:30:00+01:00").press()
    assert answer()["text"] == "2027-10-31T02:30:00+01:00"


def test_bounds_and_a_unit_are_said_and_an_initial_value_waits_to_be_sent(api, client):
    tab, answer = asking(api, client, text(format="integer", minimum=7, maximum=90, unit="days", initial=30))
    assert tab.control("What name?")["value"] == "30"
    assert "from 7 to 90 days" in tab.fill("What name?", "91").press().errors[0]
    assert "45 days" in tab.fill("What name?", "45").press().text
    assert answer()["text"] == "45"


def test_a_ranking_needs_each_place_once(api, client):
    tab, answer = asking(api, client, EXAMPLES["ranking"].question | {"max_selections": 2})
    assert tab.fill("Place of Speed", "1").press().errors == ["Give a place to at least 2"]
    assert tab.fill("Place of Cost", "1").press().errors == ["Place 1 is given more than once"]
    assert tab.fill("Place of Cost", "last").press().errors == ["Give “Cost” a place from 1 to 3"]
    tab.fill("Place of Cost", "2").press()
    assert [pick["id"] for pick in answer()["selections"]] == ["speed", "cost"]


def test_files_are_refused_by_name_and_a_removed_one_is_erased(api, client, settings):
    settings.STORAGES = settings.STORAGES | {"default": {"BACKEND": "django.core.files.storage.InMemoryStorage"}}
    tab, answer = asking(api, client, EXAMPLES["file"].question | {"max_files": 2})
    tab.fill("Attach", [SimpleUploadedFile(name, b"x") for name in ("a.txt", "b.exe", "c.txt", "d.txt")]).press()
    assert [error[:7] for error in tab.errors] == ["“b.exe”", "“d.txt”"]
    tab.press("Remove a.txt")
    assert [each.name for each in Upload.objects.all()] == ["c.txt"]
    tab.press()
    assert [file["name"] for file in answer()["files"]] == ["c.txt"]


def test_a_preview_and_a_diff_are_coloured_by_class(api, client):
    question = choice("q", {"label": "Patch", "preview": "```diff\n-old\n+new\u202e\n```"})
    preview = asking(api, client, question)[0].page.select_one(".option-preview")
    assert [preview.select_one(f".code-{name}").text.strip() for name in ("removed", "added")] == [
        "-old",
        "+new⟨U+202E⟩",
    ]
    assert not preview.select("[style]")


@pytest.mark.parametrize("language", ["python", "console", "yaml", "json", "nonesuch", ""])
def test_colouring_changes_no_character(language):
    code = '\n$ if x: "<b>" /* \n\t{"a": [1, @\n\n'
    assert BeautifulSoup(markdown(f"```{language}\n{code}```"), "html.parser").code.text == code


def test_only_known_lexers_run_and_only_on_modest_code():
    assert "perl" not in LANGUAGES
    assert "<span" in markdown("```py\nif x: 1\n```")
    assert "<span" not in markdown("```perl\nif (1) {}\n```") + markdown(f"```py\n{'if x: 1;' * 100}\n```")
