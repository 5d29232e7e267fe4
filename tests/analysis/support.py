from datetime import timedelta

from django.utils import timezone
from django_tasks_db.models import DBTaskResult

UNCOVERED = "Write a poem about Portugal"


def start(api, request=UNCOVERED, **fields):
    response = api.post("/sessions", {"request": request, **fields})
    assert response.status_code == 201, response.content
    return response.json()


def reply(api, session, **answers):
    """Answer by question ID, with a choice's ID, a pair of that and its details, or text."""
    kinds = {question["id"]: question["question_type"] for question in session["questions"]}
    kinds |= {found["question"]["id"]: found["question"]["question_type"] for found in session["detected"]}
    response = api.answer(session, *(_answer(name, kinds[name], value) for name, value in answers.items()))
    assert response.status_code == 200, response.content
    return response.json()


def _answer(question_id, kind, value):
    if kind == "text":
        return {"question_id": question_id, "text": value}
    choice_id, details = value if isinstance(value, tuple) else (value, None)
    pick = {"id": choice_id, "details": details}
    return {"question_id": question_id} | ({"selection": pick} if kind == "choice" else {"selections": [pick]})


def unanswered(session):
    answered = {answer["question_id"] for answer in session["answers"]}
    return [question for question in session["questions"] if question["id"] not in answered]


def ids(items):
    return [item["id"] for item in items]


def ambiguity(session):
    return session["analysis"]["reasoning"]["ambiguity_type"]


def run_jobs(queue="model", after=timedelta()):
    """Run this queue's jobs that would be due after a while. They stay queued, as if their worker had died."""
    due = DBTaskResult.objects.filter(queue_name=queue, run_after__lte=timezone.now() + after)
    for job in due | DBTaskResult.objects.ready().filter(queue_name=queue):
        job.task.call(*job.args_kwargs["args"], **job.args_kwargs["kwargs"])


def settled(api, session):
    run_jobs()
    return api.read(session)
