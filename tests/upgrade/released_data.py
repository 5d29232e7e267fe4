"""Run by the released commit's `manage.py shell`: fills an empty database, and prints what that version saw in it."""

import json
import os
from random import Random

from django.conf import settings
from django.contrib.auth.models import Group, User
from django.core.management import call_command
from django.test import Client
from django_tasks_db.models import DBTaskResult

import clarifications
from clarifications.delivery.outbox import deliver
from clarifications.models import Agent, Playbook, Prompt, Session
from clarifications.models.deliveries import Destination
from clarifications.samples.nda import NDA, NDA_MESSAGES
from clarifications.services.answering import submit_answers
from clarifications.services.changes import Actor
from clarifications.services.keys import issue_key
from clarifications.services.versions import publish, save_version
from reviews.editor import releasing, replaying, suggestions
from reviews.editor.importing import import_playbooks
from reviews.facts import catch_up
from reviews.samples import scripted_model, stories

assert clarifications.__file__.startswith(os.environ["RELEASE"])

call_command("migrate", verbosity=0, skip_checks=True)
admin = User.objects.create_user("dana", "dana@example.com")
admin.groups.add(Group.objects.get(name="Admin"))
agent = Agent.objects.create(name="Planner")
key = issue_key(agent)
api = Client(SERVER_NAME="localhost", headers={"Authorization": f"Bearer {key}"})
browser = Client(SERVER_NAME="localhost")
browser.force_login(admin, "django.contrib.auth.backends.ModelBackend")


def post(path, **body):
    response = api.post(f"/api/v1/sessions{path}", body, content_type="application/json")
    assert response.status_code < 300, response.content
    return response.json()


def talk(texts, **body):
    session_id = post("", **body)["id"]
    for text in texts:
        post(f"/{session_id}/messages", text=text)
    return session_id


# An admin's own playbook with a split, a bundled one that they edited, and a draft of a prompt.
source = (settings.BASE_DIR / "reviews/editor/sample_playbook.yaml").read_bytes()
import_playbooks(source, author="dana", note="Ours", publish=True)
offsite, brief = (Playbook.objects.get(slug=slug) for slug in ("team-offsite", "research-brief"))
releasing.split(suggestions.add_choice(offsite, "place", "By the sea", author="dana"), author="dana", share=50)
publish(save_version(brief, content=brief.published.content | {"title": "Our own brief"}, author="dana"))
prompt = Prompt.objects.get(slug="analyse")
save_version(prompt, content=f"Be brief.\n\n{prompt.published.content}", author="dana")

# Every way of ending, by form and by talk, from playbooks and from a model, with verdicts, notes and corrections.
TURNS = {
    stories.draft_an_nda: (0, 1, 3, 5, 7, 11, 19),
    stories.brief_research: (2,),
    stories.pick_a_database: (1, 7),
    stories.run_a_command: (0, 1, 2),
    scripted_model.plan_with_a_model: (0, 1),
}
for story, turns in TURNS.items():
    for turn in turns:
        story(stories.Cast(agent, admin, Random(turn), turn))

ENGINE = {
    "id": "engine",
    "question": "Which engine?",
    "question_type": "choice",
    "choices": [{"id": "pg", "label": "PostgreSQL"}, {"id": "other", "label": "Another", "is_other": True}],
}
NAME = {"id": "name", "question": "What is it called?", "question_type": "text"}
DATABASE = {"request": "Set up the 型号 database", "questions": [ENGINE], "metadata": {"run": [1, None]}}
named = {
    "nda": talk(NDA_MESSAGES, **NDA),
    "awaits details": talk(["Another"], **DATABASE),
    "awaits the agent": talk(["What does sharding mean?"], **DATABASE, ask_back=True),
    "drafted": talk([], request="Name it", questions=[NAME]),
    "offsite": talk(["12"], request="Plan a team offsite"),
    "shell": talk([], request="reload profile", domain="shell"),
}
unfinished = {talk(NDA_MESSAGES[:said], **NDA): NDA_MESSAGES[said:] for said in (1, 3, 5, 8, 10)}
Session.objects.get(pk=named["drafted"]).drafts.create(part="q1", fields={"q1": ["Half a thought"]})

# Assigned sessions: one that waits, with a draft, and one that its assignee answered on the page.
named["in the inbox"] = talk([], request="Name the inbox", questions=[NAME], assignee="dana")
Session.objects.get(pk=named["in the inbox"]).drafts.create(part="q1", fields={"q1": ["Her own draft"]})
named["signed in"] = talk([], request="Name it", questions=[NAME], assignee="dana")
submit_answers(
    session=Session.objects.get(pk=named["signed in"]),
    body={"answers": [{"question_id": "name", "text": "Atlas"}]},
    actor=Actor("respondent", "web", "dana"),
)

# Destinations as their forms save them. One webhook is delivered, and the other three messages wait.
events = ["session.opened", "session.completed"]
for page, fields in {
    f"/agents/{agent.pk}/webhooks/": {"address": os.environ["WEBHOOK"], "event_types": events},
    f"/agents/{agent.pk}/notifications/": {"address": "team@example.com"},
    "/inbox/notifications/": {"address": os.environ["CHAT"]},
}.items():
    assert browser.post(page, fields).status_code == 302
named["assigned"] = talk([], **DATABASE, assignee="dana", follows=named["nda"])
webhook = Destination.objects.get(kind="webhook")
deliver.call(str(webhook.deliveries.get().pk), 1)
DBTaskResult.objects.filter(args_kwargs__args__0=str(webhook.deliveries.get().pk)).delete()
post(f"/{named['assigned']}/answers", answers=[{"question_id": "engine", "selection": {"id": "pg"}}])
catch_up()

# A replay waits too. Its job and the deliveries' are functions that have moved since.
replaying.start_replay(offsite.versions.get(number=2), author="dana")

ids = [str(each) for each in Session.objects.values_list("pk", flat=True)]
seen = {
    "key": key,
    "cookie": browser.cookies["sessionid"].value,
    "named": named,
    "unfinished": unfinished,
    "secret": webhook.secret,
    "jobs": {str(job.pk): job.task_path for job in DBTaskResult.objects.ready()},
    "sessions": [api.get(f"/api/v1/sessions/{each}").json() for each in ids],
    "events": {each: api.get(f"/api/v1/sessions/{each}/events").json()["results"] for each in ids},
    "playbooks": list(Playbook.objects.values_list("slug", flat=True)),
}
print(json.dumps(seen))
