"""An agent's team alone sees its sessions, and all that is worked out from them."""

import ast
import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import resolve

from accounts.models import Membership, Team
from clarifications.models import Agent, Playbook
from clarifications.services.api_keys import issue_key
from clarifications.services.versions import publish, save_version
from reviews.facts import catch_up
from reviews.models import Mark, QuestionFacts, Sign
from reviews.models.replays import Replay
from reviews.sight import WAY_TO_THE_AGENT
from tests.editor.support import PICNIC, at, edit, run_jobs, stored
from tests.reviews.support import path_of, say, words
from tests.support.api import Api
from tests.support.kinds import EXAMPLES
from tests.support.questions import OTHER, choice, picked
from tests.support.server import ROOT

MARKER = "Zebracorn"
STARTS = [
    *("/", "/inbox/", "/agents/", "/admin/", "/admin/clarifications/session/", "/admin/clarifications/agent/"),
    *("/reviews/", "/reviews/?q=picnic", "/reviews/insights/", "/reviews/insights/questions/"),
    *("/reviews/export.csv", "/reviews/export.jsonl", at(2, "replay"), at(2, "traffic"), at(2, "traffic?split=none")),
]
FOLLOWED = re.compile(r'(?:href|hx-get)="(/(?:reviews|agents|admin/clarifications)/[^"#]*)"')
VARYING = re.compile(r"[A-Za-z0-9]{64}|\bnow\b|\w+\W+(?:second|minute)s? ago")


@pytest.fixture
def department(db, signed_in):
    def found(name):
        team = Team.objects.create(slug=name.lower(), name=name)
        admin = signed_in(f"{team.slug}-admin", "Admin")
        admin.user.is_staff = True
        admin.user.save()
        admin.user.user_permissions.set(Permission.objects.filter(content_type__app_label="clarifications"))
        Membership.objects.create(team=team, user=admin.user)
        admin.agent = Agent.objects.create(name=f"{name} agent", team=team)
        admin.api = Api(issue_key(admin.agent))
        return admin

    return found


@pytest.fixture
def sales(department):
    publish(save_version(Playbook.objects.create(slug="picnic"), content=stored(PICNIC)))
    admin = department("Sales")
    edit(admin.client, 1, {"questions-0-question": "What is to eat?"})
    admin.sessions = work(admin, "Quince")
    return admin


def work(admin, word):
    """Puts the word wherever a session can hold one, under a playbook that every department shares and outside it."""
    api = admin.api
    shared = api.post("/sessions", {"request": f"Plan a picnic for {word}", "playbook": "picnic"}).json()
    say(api, shared, f"What does {word} mean?")
    assert api.answer(shared, picked("food", "other", word)).status_code == 200
    admin.judge(shared, verdict="missed_question", question=0, note=word)
    own = api.create(choice("q", word, OTHER, question=f"Which {word}?"), EXAMPLES["file"].question, request=word)
    form = {"file": SimpleUploadedFile(f"{word}.txt", word.encode())}
    own["file"] = api.client.post(f"/api/v1/sessions/{own['id']}/files", form).json()["id"]
    done = api.answer(own, picked("q", "other", word), {"question_id": "file", "files": [{"id": own["file"]}]})
    assert done.status_code == 200
    admin.client.post(at(2, "replay"))
    run_jobs()
    catch_up()
    return shared, own


def read(reader, path):
    response = reader.client.get(path)
    return response.status_code, response.get("Location"), VARYING.sub("", response.getvalue().decode()).splitlines()


def crawled(reader):
    """The starting pages, and one page of each sort that they link to."""
    pages, links = {path: read(reader, path) for path in STARTS}, {}
    for link in map(unescape, FOLLOWED.findall(" ".join(line for *_, lines in pages.values() for line in lines))):
        address = urlsplit(link)
        links[resolve(address.path).route, *(parse_qs(address.query).keys() & {"question", "key"})] = link
    return pages | {link: read(reader, link) for link in links.values() if link not in pages}


def test_another_teams_sessions_change_no_page_and_no_export(sales, department):
    sales.page("/reviews/")  # Shows the messages that are waiting.
    before = crawled(sales)
    assert len(before) > 25
    other = department(MARKER)
    shared, own = work(other, MARKER)
    for path, page in before.items():
        assert read(sales, path) == page, path

    topics = set(QuestionFacts.objects.filter(facts__agent=other.agent).values_list("topic", flat=True))
    typed = Mark.objects.filter(facts__agent=other.agent, sign__in=[Sign.OTHER, Sign.ASKED_BACK])
    guessed = [
        *(path_of(each) + end for each in (shared, own) for end in ("", "preview/")),
        f"{path_of(own)}correct/0/",
        f"{path_of(own)}files/{own['file']}",
        *(f"/reviews/insights/questions/{topic}/" for topic in topics),
        *(f"/reviews/?question={topic}" for topic in topics),
        *(f"/reviews/?sign={mark.sign}&key={mark.key}" for mark in typed),
        *(f"/reviews/{page}?agent={other.agent.pk}" for page in ("", "insights/", "export.csv")),
        f"/reviews/?q={own['id']}",
        f"/admin/clarifications/session/{own['id']}/change/",
        f"/admin/clarifications/session/?agent__id__exact={other.agent.pk}",
        f"/admin/clarifications/agent/{other.agent.pk}/change/",
        *("/reviews/export.csv", "/reviews/export.jsonl", at(2, "replay")),
    ]
    assert [path for path in guessed if MARKER not in str(read(other, path))] == []
    assert [path for path in (*guessed, "/audit/", "/audit/export.csv") if MARKER in str(read(sales, path))] == []

    sales.client.post("/playbooks/drafts/from-session", {"session": own["id"]})
    assert not Playbook.objects.filter(slug=MARKER.lower()).exists()
    other.client.post("/playbooks/drafts/from-session", {"session": own["id"]})
    assert Playbook.objects.filter(slug=MARKER.lower()).exists()


def test_a_change_of_team_applies_at_once_and_an_agent_with_none_is_for_all(sales, analyst):
    def seen():
        return (
            len(analyst.listed()),
            len(analyst.jsonl()),
            "From 2 sessions" in words(analyst.page("/reviews/insights/")),
        )

    assert seen() == (0, 0, False)
    membership = Membership.objects.create(team=sales.agent.team, user=analyst.user)
    assert seen() == (2, 2, True)
    membership.delete()
    assert seen() == (0, 0, False)
    Agent.objects.update(team=None)
    assert seen() == (2, 2, True)


def test_a_replay_replaces_those_that_its_admin_sees_whole(sales, department, admin):
    work(department("Legal"), "Medlar")
    assert Replay.objects.count() == 2
    assert words(sales.page(at(2, "replay")).select_one("#replayed")) == "1 of 1 session would change"
    admin.user.teams.set(Team.objects.all())
    admin.client.post(at(2, "replay"))
    run_jobs()
    assert Replay.objects.count() == 1
    assert words(admin.page(at(2, "replay")).select_one("#replayed")) == "2 of 2 sessions would change"
    assert words(sales.page(at(2, "replay")).select_one("#replayed")) == "1 of 1 session would change"
    assert "Medlar" not in words(sales.page(at(2, "replay")))


def test_no_page_reads_sessions_but_through_the_sight():
    models = {model.__name__ for model in WAY_TO_THE_AGENT}
    for_no_reader = ("sight.py", "facts/upkeep.py", "facts/ledger.py", "samples/", "management/", "migrations/")
    found = {
        f"{name}: {ast.unparse(node)}"
        for file in (ROOT / "reviews").rglob("*.py")
        if not (name := file.relative_to(ROOT / "reviews").as_posix()).startswith(for_no_reader)
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute)
        and ast.unparse(node.value).removesuffix(".objects") in models
        and ast.unparse(node.value).endswith(".objects")
        and node.attr != "bulk_create"
    }
    assert found == {
        "cursors.py: SessionFacts.objects.filter",  # By the IDs that the filter gave.
        "filters.py: SessionFacts.objects.order_by",  # The first and last day, between which it looks.
        "insights/leaders.py: Total.objects.filter",  # Upper bounds, which only spare reading.
        "insights/mark_counts.py: Mark.objects.filter",  # Codes, and IDs that the scope gave.
        "insights/mark_counts.py: Total.objects.filter",  # These two give rows on which to hang a subquery.
        "insights/question_stats.py: Total.objects.filter",
    }
