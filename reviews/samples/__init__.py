"""Six weeks of sample sessions for the demo. They are played through the real services, then moved back in time."""

from datetime import timedelta
from random import Random

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from clarifications.models import Agent

from ..facts import catch_up
from .backdates import backdate
from .scripted_model import plan_with_a_model
from .stories import Cast, brief_research, draft_an_nda, expire_if_open, pick_a_database, run_a_command

__all__ = ["add_reviewed_history", "backdate"]

WEEKS = 6
STORIES = {draft_an_nda: 22, brief_research: 22, pick_a_database: 22, run_a_command: 10, plan_with_a_model: 12}


@transaction.atomic
def add_reviewed_history(agent: Agent, analyst: User) -> None:
    chance = Random(7)
    coder = Agent.objects.get_or_create(name="Coding agent")[0]
    stories = [(story, turn) for story, times in STORIES.items() for turn in range(times)]
    chance.shuffle(stories)
    for story, turn in stories:
        cast = Cast(agent if story in (draft_an_nda, brief_research) else coder, analyst, chance, turn)
        age = timedelta(weeks=chance.uniform(0.15, WEEKS))
        expire_if_open(session := story(cast))
        backdate(session, timezone.now() - age, pause=timedelta(seconds=chance.lognormvariate(4, 1.7) + 4))
    catch_up()
