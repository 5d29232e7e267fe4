"""The demo's editing history: a playbook that is improved, replayed and split, and a draft of a prompt."""

from datetime import timedelta
from pathlib import Path
from random import Random
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from clarifications.core.session_bodies import Outcome
from clarifications.models import Agent, Playbook, Prompt, Session
from clarifications.services import Actor, decline, open_session, report_outcome, save_version, submit_answers

from ..models import Release, Verdict
from ..samples import backdate
from ..sight import Sight
from ..verdicts import give_verdict
from . import publication, suggestions
from .draft_saves import working_version
from .replay_jobs import start_replay
from .yaml_files import entries_in

SESSIONS = 40
COAST = "By the sea"
RESPONDENT = Actor("respondent", "api")


@transaction.atomic
def add_editing_history(agent: Agent, user: User) -> None:
    author = user.get_username()
    [entry] = entries_in(Path(__file__).with_name("sample_playbook.yaml").read_text(encoding="utf-8"))
    playbook = Playbook.objects.create(slug=entry.slug)
    first = save_version(playbook, content=entry.content, author=author, note="The first three questions")
    publication.publish(first, author=author, replacing=None)

    reworded: Any = working_version(playbook).content
    reworded["questions"][1]["question"] = "How long should it last?"
    second = save_version(playbook, content=reworded, author=author, note="Ask about the length in a full sentence")
    publication.publish(second, author=author, replacing=1)

    third = suggestions.add_choice(playbook, "place", COAST, author=author).version
    publication.split(third, author=author, share=50)
    began = timezone.now() - timedelta(days=SESSIONS + 1)
    playbook.versions.update(created_at=began)
    Release.objects.filter(playbook_version__owner=playbook).update(created_at=began)
    chance = Random(1)
    for age in range(SESSIONS, 0, -1):
        session = _play_a_session(agent, user, chance, offers_the_coast=third.pk)
        backdate(session, timezone.now() - timedelta(days=age), pause=timedelta(seconds=chance.randint(20, 200)))
    start_replay(third, Sight(user))

    prompt = Prompt.objects.get(slug="analyse")
    briefer = f"Ask as few questions as you can: one is often enough.\n\n{working_version(prompt).content}"
    save_version(prompt, content=briefer, author=author, note="Ask for fewer questions")


def _play_a_session(agent: Agent, analyst: User, chance: Random, *, offers_the_coast: int) -> Session:
    request = chance.choice(["Plan a team offsite", "Organise the spring retreat", "Arrange an offsite for support"])
    session = open_session(agent=agent, body={"request": request}, is_sample=True).session
    if chance.random() < 0.1:
        decline(session=session, reason="The budget is not agreed yet.", actor=RESPONDENT)
        return session
    place = {"id": chance.choice(["near_office", "countryside", "by_the_sea", "by_the_sea"])}
    if is_uncovered := place["id"] == "by_the_sea" and session.playbook_version_id != offers_the_coast:
        place = {"id": "other", "details": COAST}
    answers = [
        {"question_id": "people", "text": str(chance.randint(6, 40))},
        {"question_id": "length", "selection": {"id": chance.choice(["one_day", "two_days"])}},
        {"question_id": "place", "selection": place},
    ]
    submit_answers(session=session, body={"answers": answers}, actor=RESPONDENT)
    outcome = Outcome(success=chance.random() < 0.85)
    report_outcome(session=session, outcome=outcome, actor=Actor("agent", "api", agent.name))
    if chance.random() < 0.6:
        give_verdict(session, analyst, Verdict.Kind.MISSED_QUESTION if is_uncovered else Verdict.Kind.GOOD, "place")
    return session
