"""Sample sessions that begin with only a request. Playbooks cover them all, so none calls a model."""

from typing import Any

from django.contrib.auth.models import User

from ..models import Agent
from ..services import submit_answers
from .demo_sessions import RESPONDENT, open_sample


def _picked(question_id: str, choice_id: str) -> dict[str, Any]:
    return {"question_id": question_id, "selection": {"id": choice_id}}


ROUNDS_BY_REQUEST = {
    "how to reload powershell profile?": [],
    "reload profile": [[_picked("shell", "zsh")]],
    "clean up my disk": [[_picked("kind", "large_files"), _picked("where", "home")]],
    "delete old files": [
        [{"question_id": "where", "text": "~/Downloads"}, _picked("age", "year")],
        [_picked("confirm", "no")],
    ],
}
WAITING_REQUESTS = ["connect to server", "Draft a mutual NDA between Acme and Globex"]


def add_analysed_sessions(agent: Agent, user: User) -> None:
    for request, rounds in ROUNDS_BY_REQUEST.items():
        session = open_sample(agent, {"request": request, "domain": "shell"})
        for answers in rounds:
            submit_answers(session=session, body={"answers": answers}, actor=RESPONDENT)
    for request in WAITING_REQUESTS:
        open_sample(agent, {"request": request, "assignee": user.username})
