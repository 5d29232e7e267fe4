from clarifications.models import Event, Playbook, Session
from clarifications.services.changes import SYSTEM, changing
from clarifications.services.versions import publish, save_version
from reviews.models import Correction, Note, Verdict
from tests.reviews.support import bars, nda, path_of, say, words
from tests.support.questions import OTHER, choice, multi, picked, text


def turns(reader, session):
    return [words(turn) for turn in reader.page(path_of(session)).select(".turn")]


def test_a_session_reads_as_a_conversation(api, analyst):
    session = nda(api)
    say(api, session, "What does mutual mean?", "mutual", "purple", "2 years", "Somewhere else", "Singapore")
    api.post(f"/sessions/{session['id']}/outcome", {"success": False, "note": "Legal said no."})

    expected = [
        ["Report writer sent a request", session["request"]],
        ["analysed the request", "Inferred by a playbook", "Missing context"],
        ["found answers in the request", "Inferred", "Acme and Globex"],
        ["opened round 1", "Is the NDA mutual or one-way?", "One-way"],
        ["Counter-question", "Both sides share", "Stack Direction Counter-question"],
        ["Resolved", "by rule", "Stack Duration"],
        ["purple", "Not resolved: no match", "Stack Duration Re-ask"],
        ["Resolved", "2 years"],
        ["Held: details required", "Stack Governing law Details"],
        ["Somewhere else Singapore"],
        ["analysed the answers"],
        ["Completed", "Result", "Governing law: Singapore"],
        ["Task failed", "Legal said no."],
    ]
    for turn, phrases in zip(turns(analyst, session), expected, strict=True):
        assert [phrase for phrase in phrases if phrase not in turn] == [], turn


def test_a_proposal_is_shown_as_one_and_is_no_answer_until_the_yes(api, analyst):
    session = api.create(choice(high_stakes=True), text())
    say(api, session, "Postgress")
    assert "Proposed, awaiting a yes" in turns(analyst, session)[-1]
    assert "No answer" in words(analyst.page(path_of(session)).select_one(".answers li"))
    assert [row["state"] for row in analyst.csv()] == ["unanswered", "unanswered"]
    page = analyst.page("/reviews/insights/")
    assert bars(page, "Which engine?") == bars(page, "Recovery by method") == {}

    say(api, session, "yes")
    assert "confirmed by the respondent" in turns(analyst, session)[-1]
    page = analyst.page("/reviews/insights/")
    assert bars(page, "Which engine?") == {"Postgres": 1, "SQLite": 0}
    assert bars(page, "Recovery by method") == {"Confirmed": 1}


def test_a_tap_and_the_unused_parts_of_a_reply_are_shown(api, analyst):
    session = api.create()
    with changing(Session.objects.get(), SYSTEM) as change:
        change.record("reply", {"text": "Yes", "tapped": True})
        change.record("reply", {"text": "SQLite, and soon", "unused": ["and soon"]})
    tap, reply = turns(analyst, session)[-2:]
    assert "pressed a button" in tap
    assert "replied" in reply
    assert "Not used and soon" in reply


def test_it_keeps_the_wording_that_the_respondent_saw(api, analyst):
    say(api, session := nda(api), "mutual")
    before = turns(analyst, session)
    playbook = Playbook.objects.get(slug="nda")
    content = playbook.published.content
    content["questions"][1]["question"] = "Who keeps whose secrets?"
    content["questions"][1]["choices"][0]["label"] = "Both of us"
    publish(save_version(playbook, content=content, author="admin"))
    say(api, nda(api), "Both of us")

    assert turns(analyst, session) == before
    assert bars(analyst.page("/reviews/insights/"), "Who keeps whose secrets?") == {"Both of us": 2, "One-way": 0}


def test_an_unknown_event_is_shown_plainly_without_the_answer_link(api, analyst):
    session = api.create()
    with changing(Session.objects.get(), SYSTEM) as change:
        change.record("carrier_pigeon", {"sent": session["answer_url"], "question_id": ["odd"]})
    last = turns(analyst, session)[-1]
    assert "Carrier pigeon" in last
    assert "/a/(hidden)" in last


def test_text_stays_text(api, analyst):
    markup = "<img src=x>"
    session = api.create(choice("a", {"id": markup, "label": markup}, OTHER, question=markup), request=markup)
    say(api, session, f"What is {markup}?")
    api.answer(session, picked("a", "other", markup))
    analyst.judge(session, verdict="needless_question", question=0, note=markup)
    here = path_of(session)
    for path in ("/reviews/", here, f"{here}preview/", f"{here}correct/0/", "/reviews/insights/"):
        page = analyst.page(path)
        assert markup in page.text
        assert not page.select("img[src=x]")


def test_a_verdict_opens_the_next_session_of_the_filter(api, analyst):
    oldest, judged, newest = (api.create(request=name) for name in ("oldest", "judged", "newest"))
    analyst.judge(judged, verdict="good")
    queue = "?queue=unreviewed"
    assert analyst.judge(newest, queue, verdict="good").url == path_of(oldest) + queue
    assert analyst.judge(oldest, queue, verdict="good").url == f"/reviews/{queue}"
    assert analyst.client.get(f"{path_of(oldest)}previous/").url == path_of(judged)


def test_each_analyst_has_one_verdict_and_any_number_of_notes(api, analyst, admin):
    session = api.create()
    analyst.judge(session, verdict="needless_question", question=0, note="First")
    assert Verdict.objects.get().question_id == "engine"
    analyst.judge(session, verdict="good", question=0, note="Second")
    admin.judge(session, verdict="missed_question")

    assert [(each.kind, each.question_id) for each in Verdict.objects.all()] == [("good", ""), ("missed_question", "")]
    assert [note.text for note in analyst.page(path_of(session)).select(".remarks .typed")] == ["First", "Second"]
    assert analyst.listed(queue="flagged") == [session["request"]]


def test_saving_a_note_keeps_the_question_at_fault(api, analyst):
    saved = analyst.judge(api.create(choice(), text()), "?queue=unreviewed", note="Hmm", question=1)
    assert analyst.page(saved.url).select_one("#id_question [selected]").text == "What name?"
    assert "queue=unreviewed" in saved.url


def test_a_note_sent_again_with_a_new_verdict_is_stored_once(api, analyst, admin):
    session = api.create()
    analyst.judge(session, verdict="good", note="Two\r\nlines")
    analyst.judge(session, verdict="missed_question", note="Two\nlines ")
    admin.judge(session, note="Two\nlines")
    assert [note.author_name for note in Note.objects.all()] == ["analyst", "admin"]
    assert Verdict.objects.get().kind == "missed_question"


def test_a_note_is_deleted_by_its_author_or_an_admin(api, analyst, admin, signed_in):
    session, colleague = api.create(), signed_in("colleague", "Analyst")
    for note in ("Jargon", "Slang"):
        analyst.judge(session, note=note)
    first, second = (form["action"] for form in analyst.page(path_of(session)).select(".remarks form"))

    assert not colleague.page(path_of(session)).select(".remarks form")
    assert colleague.client.post(first).status_code == 403
    assert analyst.client.get(first).status_code == 405
    assert analyst.listed(q="jargon") == [session["request"]]
    assert analyst.client.post(first).url == analyst.client.post(first).url == path_of(session)
    assert (analyst.listed(q="jargon"), Note.objects.get().text) == ([], "Slang")
    admin.client.post(second)
    assert not Note.objects.exists()


def test_details_for_a_choice_that_is_not_picked_are_refused_and_kept(api, analyst):
    session = api.create(choice("store", "Postgres", OTHER, required=False))
    for fields in ({"picks": 0}, {"skipped": "on"}, {}):
        response = analyst.client.post(f"{path_of(session)}correct/0/", {"details1": "DuckDB", **fields})
        assert response.status_code == 422
        assert "Pick “Something else”, or clear its details." in response.text
        assert "DuckDB" in response.text
    assert not Correction.objects.exists()


def test_a_faulty_verdict_saves_nothing_and_keeps_the_note(api, analyst):
    session = api.create()
    response = analyst.judge(session, verdict="splendid", note="Worth keeping")
    assert (response.status_code, "Worth keeping" in response.text) == (422, True)
    for fields in ({}, {"note": "a\0b"}, {"note": "x" * 20_001}, {"verdict": "good", "question": 7}):
        assert analyst.judge(session, **fields).status_code == 422
    assert analyst.listed(queue="mine") == []


def test_a_correction_never_alters_the_original(api, analyst):
    say(api, session := api.create(), "Postgres")
    before = api.read(session), api.events(session)
    reply = Event.objects.get(kind="reply")
    analyst.client.post(f"{path_of(session)}correct/0/reply/{reply.pk}/", {"picks": 1})

    assert (api.read(session), api.events(session)) == before
    assert (Correction.objects.get().answer, Correction.objects.get().reply) == (picked("engine", "sqlite"), reply)
    shown = words(analyst.page(path_of(session)).select_one(".answers li"))
    assert shown.index("Postgres") < shown.index("Corrected by analyst") < shown.index("SQLite")


def test_a_correction_must_be_a_valid_answer(api, analyst):
    session = api.create(multi("tools", "Git", OTHER), text("count", format="integer", required=False))

    def correct(position, **fields):
        return analyst.client.post(f"{path_of(session)}correct/{position}/", fields).status_code

    assert correct(0) == correct(0, picks=[1]) == correct(0, picks=[5]) == 422
    assert correct(1, text="many") == correct(1, text="3", skipped="on") == 422
    assert not Correction.objects.exists()
    assert correct(0, picks=[0, 1], details1="Jujutsu") == correct(1, skipped="on") == 302
