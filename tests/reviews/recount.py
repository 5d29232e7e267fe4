"""Random sessions, and a naive count of them that reads only what the API gives an agent.

Each count is a list with a session's request once for every time that it counts. So its length is the figure, and its
set is what the figure's link must open.
"""

from collections import defaultdict
from datetime import datetime, timedelta
from itertools import pairwise

from django.utils import timezone

from clarifications.models import Session
from reviews.samples.backdates import backdate
from tests.support.questions import choice, multi, picked, skipped, text, ticked, typed

REPLIES = [
    *("Postgres", "SQLite", "Something else", "Git", "Git and Make", "Custom and Script", "Redis", "skip", "yes", "no"),
    *("go back", "go back", "I want to change the engine", "actually, SQLite", "actually, Something else"),
    *("What is an engine?", "I don't know", "purple", "the tiny embedded one"),
]


def play(api, chance, request):
    """The engines come in any order, with generated IDs."""
    engines = [{"label": "Postgres"}, {"label": "SQLite"}, {"label": "Something else", "is_other": True}]
    tools = [{"id": label.lower(), "label": label, "requires_details": True} for label in ("Custom", "Script")]
    session = api.create(
        choice("engine", *chance.sample(engines, 3)),
        multi("tools", "Git", "Make", *tools),
        text("host", required=False, depends_on={"question_id": "tools", "choice_ids": ["git"]}),
        request=request,
    )
    path = f"/sessions/{session['id']}"
    for reply in [chance.choice(REPLIES[:3]), *chance.choices(REPLIES, k=6)][: chance.randrange(8)]:
        api.post(f"{path}/messages", {"text": reply})
    ending = chance.choice(["submit"] * 4 + ["decline", "cancel", "expire", "none"])
    if ending == "submit":
        engine = chance.choice(session["questions"][0]["choices"])
        ticks = chance.sample(["git", "make", "custom", "script"], chance.randint(1, 4))
        api.answer(
            session,
            picked("engine", engine["id"], chance.choice(["Redis", "redis.", "Mongo"]) if engine["is_other"] else None),
            ticked("tools", *ticks, custom="Ours", script="In bin"),
            chance.choice([typed("host", "db1"), skipped("host")]),
        )
    elif ending == "expire":
        Session.objects.unfinished().filter(pk=session["id"]).update(expires_at=timezone.now())
    elif ending != "none":
        api.post(f"{path}/{ending}")
    if api.read(session)["status"] != "open":
        if chance.random() < 0.5:
            api.post(f"{path}/outcome", {"success": chance.random() < 0.5})
        start, pause = timezone.now() - timedelta(days=chance.randint(2, 6)), chance.choice([5, 100, 4000])
        backdate(Session.objects.get(pk=session["id"]), start, pause=timedelta(seconds=pause))
    return session


def recount(api, sessions):
    """By a figure's name, or by a question's ID and a figure's name."""
    counts = defaultdict(list)
    for session in sessions:
        events = api.events(session)
        questions = {question["id"]: question for question in session["questions"]}
        for figure in [*_in_session(events), *(f for id in questions for f in _in_question(questions, id, events))]:
            counts[figure].append(session["request"])
    return counts


def _in_session(events):
    at = {event["kind"]: datetime.fromisoformat(event["created_at"]) for event in events}
    yield "sessions"
    for status in at.keys() & {"completed", "declined", "expired", "cancelled", "unresolved"}:
        yield from ("closed", status)
    if "completed" in at:
        yield from ["quick"] * (at["completed"] - at["opened"] < timedelta(minutes=5))
        yield from ["interactions"] * len({e["revision"] for e in events if e["kind"] in ("reply", "answered")})
    for event in events:
        if event["kind"] == "outcome":
            yield from ("reported", "worked" if event["data"]["success"] else "failed")
        if event["kind"] == "reask":
            yield "retries"


def _picks(answer):
    return [answer["selection"]] if answer.get("selection") else answer.get("selections") or []


def _answers_over_time(question, events):
    """Each answer that the question had, with None wherever it was taken back. It starts anew if its parent moves."""
    parent, had = (question["depends_on"] or {}).get("question_id"), []
    for before, event in pairwise(events):
        data = event["data"]
        if event["kind"] == "answered":
            had += [answer for answer in data["answers"] if answer["question_id"] == question["id"]]
        elif event["kind"] in ("understood", "corrected") and data["question_id"] == question["id"]:
            had.append(data["answer"])
        elif event["kind"] == "reopened" and data["question_id"] == question["id"]:
            follows_parent = parent and before["kind"] != "reply" and before["data"].get("question_id") == parent
            had += ["anew" if follows_parent else None]
    return had


def _last(had):
    return had[-1] if had and had[-1] != "anew" else None


def _was_changed(had):
    runs = [[]]
    for answer in had:
        runs.append([]) if answer == "anew" else runs[-1].append(answer)
    return any(run and (run[-1] is None or any(each not in (None, run[0]) for each in run)) for run in runs)


def _in_question(questions, id, events):
    question, choices = questions[id], {each["id"]: each for each in questions[id]["choices"]}
    own = [event for event in events if event["data"].get("question_id") == id]
    had = _answers_over_time(question, events)
    applies = True
    if condition := question["depends_on"]:
        parent = _last(_answers_over_time(questions[condition["question_id"]], events)) or {}
        applies = any(pick["id"] in condition["choice_ids"] for pick in _picks(parent))
    if not applies and had and had[-1] == skipped(id):
        had.pop()  # Askback's own doing.
    answer, kinds = _last(had) if applies else None, {event["kind"] for event in own}

    def needing_details(answer):
        picks = _picks(answer or {})
        return [pick for pick in picks if choices[pick["id"]]["is_other"] or choices[pick["id"]]["requires_details"]]

    reasons = {
        "Answered with Other": any(choices[pick["id"]]["is_other"] for pick in _picks(answer or {})),
        "Asked back": "counter_question" in kinds,
        "Reply not understood": "reask" in kinds,
        "Did not know": "dont_know" in kinds,
        "Answer changed": _was_changed(had),
        "Declined": applies and not answer and any(event["kind"] == "declined" for event in events),
    }
    if not (applies or any(reasons.values()) or kinds & {"understood", "corrected"}):
        return
    yield id, "asked"
    yield from ((id, reason) for reason, holds in reasons.items() if holds)
    yield id, "badly" if any(reasons.values()) else "smoothly"
    if answer:
        state = "skipped" if answer["skipped"] else "answered"
        yield from ("settled", state, (id, state), (question["question_type"], state))
        yield from ((id, choices[pick["id"]]["label"]) for pick in _picks(answer))
        yield from ["detailed"] * bool(needing_details(answer))
    held = [event["data"]["answer"] for event in own if event["data"].get("reason") == "details_required"]
    picks = [pick for each in (*held, *had) if each != "anew" for pick in needing_details(each)]
    for choice_id in {pick["id"] for pick in picks}:
        is_given = any(pick.get("details") for pick in picks if pick["id"] == choice_id)
        yield from ("required", "given" if is_given else "never given")
