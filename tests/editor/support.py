"""A playbook that uses every field of the schema, and a way to send a page's form as a browser would."""

import re
from collections import defaultdict

from django.contrib.messages import get_messages
from django_tasks_db.models import DBTaskResult

from clarifications.core.playbooks import Playbook
from clarifications.models import PlaybookVersion
from tests.support.forms import soup_of

PICNIC = {
    "slug": "picnic",
    "title": "Plan a picnic",
    "examples": ["plan a picnic"],
    "questions": [
        {
            "id": "food",
            "question": "What food?",
            "question_type": "choice",
            "choices": [
                {"id": "pie", "label": "Pie"},
                {"id": "salad", "label": "Salad"},
                {"id": "other", "label": "Something else", "is_other": True},
            ],
        }
    ],
    "result": {"variants": [{"text": "Bring {{ food }}."}]},
}

OWNER = {"type": "object", "properties": {"name": {"type": "string"}}}

EVERY_FIELD = {
    "slug": "every-field",
    "title": " Padded\ntitle <b>",
    "description": "One\r\nTwo",
    "domain": "shell",
    "examples": ["tidy the (logs|archive) [now]"],
    "vocabulary": ["old stale"],
    "ambiguity": "scope_ambiguous",
    "risk": "Logs are lost.",
    "questions": [
        {
            "id": "what, exactly",
            "question": "Which?",
            "question_type": "multi_choice",
            "required": False,
            "header": "Kinds",
            "reason": "It matters.",
            "min_selections": 0,
            "max_selections": 2,
            "high_stakes": True,
            "ask": "when_vague",
            "detect": ["only {choice}"],
            "detect_choices": {"a/b": ["compressed"]},
            "choices": [
                {"id": "a/b", "label": "A", "description": "", "aliases": ["two\nlines", " x "], "value": {"n": [1]}},
                {"id": "b", "label": "B", "requires_details": True, "details_prompt": "Which?", "value": "7"},
                {"id": "c", "label": "C", "recommended": True, "exclusive": True, "value": False},
                {"id": "d", "label": "D", "is_other": True, "value": "", "preview": "    code\n"},
            ],
        },
        {
            "id": "days",
            "question": "How old?",
            "question_type": "text",
            "format": "integer",
            "depends_on": {"question_id": "what, exactly", "choice_ids": ["a/b", "c"]},
            "minimum": 0,
            "maximum": 90,
            "unit": "days",
            "initial": 7,
        },
        {"id": "list", "question": "The list?", "question_type": "file", "accept": [".csv", "text/*"], "max_files": 2},
        {"id": "who", "question": "Who?", "question_type": "object", "schema": OWNER, "initial": {"name": "Zoë"}},
        {
            "id": "go",
            "question": "Run it?",
            "question_type": "approval",
            "action": {"name": "tidy", "arguments": {"name": "a"}, "schema": OWNER},
        },
        {
            "id": "order",
            "question": "In which order?",
            "question_type": "ranking",
            "choices": [{"id": "old", "label": "Old"}, {"id": "big", "label": "Big"}],
            "depends_on": {"question_id": "go", "choice_ids": ["approve"]},
        },
    ],
    "glossary": {"log": "A record.\n\nOf events."},
    "result": {
        "explanation": "Older than {{ days }}.\n",
        "parts": {"age": " -mtime {{ days }} "},
        "variants": [
            {
                "shells": ["zsh", "bash"],
                "when": {"what, exactly": ["b"]},
                "text": '\nfind .{% include "age" %}',
                "explanation": "Finds them.",
            }
        ],
    },
}


def stored(content):
    return Playbook.parse(content).model_dump(mode="json")


def newest(slug="picnic"):
    return PlaybookVersion.objects.filter(owner__slug=slug).latest("number")


def at(number, page="", slug="picnic"):
    return f"/playbooks/{slug}/versions/{number}/{page}"


def form_data(response, selector="#editor"):
    data = defaultdict(list)
    for control in soup_of(response).select_one(selector).select("input[name], textarea[name], select[name]"):
        if control.has_attr("disabled") or (
            control.get("type") in {"checkbox", "radio"} and not control.has_attr("checked")
        ):
            continue
        if control.name == "textarea":
            value = re.sub(r"\r\n?|\n", "\r\n", control.text.removeprefix("\n"))
        elif control.name == "select":
            value = (control.select_one("[selected]") or control.option)["value"]
        else:
            value = re.sub("[\r\n]", "", control.get("value", "on" if control["type"] == "checkbox" else ""))
        data[control["name"]].append(value)
    return dict(data)


def edit(client, number, changes, slug="picnic"):
    url = at(number, "edit", slug)
    return client.post(url, form_data(client.get(url)) | changes)


def publish(client, number, replacing, slug="picnic"):
    return client.post(at(number, "publish", slug), {"replacing": replacing})


def told(response):
    return str(list(get_messages(response.wsgi_request))[-1])


def text_of(response, selector="main"):
    return " ".join(" ".join(part.get_text(" ") for part in soup_of(response).select(selector)).split())


def labels(session):
    return [choice["label"] for choice in session["questions"][0]["choices"]]


def open_picnic(api):
    return api.post("/sessions", {"request": "Plan a picnic"}).json()


def run_jobs():
    """On this test's own connection, which the real worker would close."""
    while job := DBTaskResult.objects.filter(queue_name="model").first():
        job.task.call(*job.args_kwargs["args"])
        job.delete()
