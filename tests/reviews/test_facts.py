"""The rows behind the list and the insights: cheap to keep, always current, and never the only record."""

from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from clarifications.models import Session
from clarifications.services.retention import erase_session
from clarifications.signals import chores_due
from reviews.facts import catch_up, upkeep
from reviews.models import (
    Backlog,
    Contribution,
    Correction,
    Involvement,
    Mark,
    Note,
    QuestionFacts,
    SearchText,
    SessionFacts,
    Total,
    Verdict,
)
from tests.reviews.support import bars, nda, path_of, say
from tests.support.questions import OTHER, choice, picked

TALK = ["What does mutual mean?", "mutual", "purple", "2 years", "Somewhere else", "Singapore"]


def queries(action):
    with CaptureQueriesContext(connection) as captured:
        action()
    return [query["sql"] for query in captured]


def test_an_agent_pays_one_statement_for_each_change(api):
    made = queries(lambda: api.answer(api.create(), picked("engine", "sqlite")))
    assert sum("reviews_" in sql for sql in made) == 2


def test_query_counts_do_not_grow_with_the_page(api, analyst):
    def counts(session):
        catch_up()
        paths = ["/reviews/", "/reviews/?q=nda", "/reviews/insights/", "/reviews/insights/questions/"]
        paths += [path_of(session), f"{path_of(session)}preview/", "/reviews/export.csv", "/reviews/export.jsonl"]
        return {n: len(queries(lambda path=path: analyst.client.get(path).getvalue())) for n, path in enumerate(paths)}

    say(api, short := nda(api), *TALK)
    analyst.judge(short, verdict="good")
    few = counts(short)
    for number in range(20):
        api.answer(api.create(choice(f"q{number}", "A", OTHER)), picked(f"q{number}", "other", f"Text {number}"))
    say(api, long := nda(api), *["What is an NDA?"] * 8, *TALK)
    for number in range(5):
        analyst.judge(long, verdict="missed_question", note=f"Note {number}")
        analyst.client.post(f"{path_of(long)}correct/0/", {"text": "Acme"})
    assert counts(long) == few


def test_pages_are_right_at_once(api, analyst):
    answered, _ = api.create(), api.create()
    assert bars(analyst.page("/reviews/insights/"), "Status") == {"Open": 2}
    api.answer(answered, picked("engine", "sqlite"))
    Session.objects.update(expires_at=timezone.now())
    assert bars(analyst.page("/reviews/insights/"), "Status") == {"Completed": 1, "Expired": 1}


def test_a_change_during_a_catch_up_is_not_lost(api, monkeypatch):
    session, derive = api.create(), upkeep.derive

    def overtaken(history):
        monkeypatch.undo()
        api.answer(session, picked("engine", "sqlite"))
        catch_up()
        return derive(history)

    monkeypatch.setattr(upkeep, "derive", overtaken)
    catch_up()
    assert SessionFacts.objects.get().status == "completed"


def test_a_long_backlog_is_admitted_and_left_to_the_worker(api, analyst, monkeypatch):
    monkeypatch.setattr(upkeep, "BATCH", 1)
    monkeypatch.setattr(upkeep, "BATCHES_FOR_A_PAGE", 2)
    for number in range(5):
        api.create(request=f"Session {number}")
    page = analyst.page("/reviews/")
    assert "3 older sessions are still being counted" in page.text
    assert [title.text for title in page.select(".row-title")] == ["Session 4", "Session 3"]

    chores_due.send(None)
    chores_due.send(None)
    DBTaskResult.objects.get().task.call()
    assert (SessionFacts.objects.count(), Backlog.objects.count()) == (5, 0)


def test_rebuilding_gives_the_same_pages(api, analyst):
    say(api, session := nda(api), *TALK)
    analyst.judge(session, verdict="needless_question", question=2)
    analyst.page("/reviews/")
    before = analyst.page("/reviews/insights/").main
    SessionFacts.objects.all().delete()
    call_command("rebuild_insights")
    assert analyst.page("/reviews/insights/").main == before


def test_an_erased_session_leaves_nothing(api, analyst):
    say(api, session := nda(api), *TALK)
    analyst.judge(session, verdict="good", note="Fine")
    catch_up()
    analyst.client.post(f"{path_of(session)}correct/0/", {"text": "Acme"})
    models = [Backlog, SessionFacts, SearchText, QuestionFacts, Mark, Involvement, Verdict, Note, Correction]
    models += [Contribution, Total]
    assert all(model.objects.exists() for model in models)
    erase_session(Session.objects.get())
    chores_due.send(None)
    DBTaskResult.objects.get().task.call()
    assert not any(model.objects.exists() for model in models)
