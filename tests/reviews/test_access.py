import pytest
from django.test import Client
from django.urls import URLResolver, reverse

from clarifications.models import Event, QuestionRow, Session
from reviews import urls
from reviews.facts import catch_up
from reviews.models import Correction, QuestionFacts, Verdict
from tests.reviews.support import nda, path_of, say


def routes(patterns):
    for each in patterns:
        yield from routes(each.url_patterns) if isinstance(each, URLResolver) else [each]


@pytest.fixture
def session(api):
    say(api, made := nda(api), "What does indemnity mean?", "the first one", "2 years", "Somewhere else", "Singapore")
    return made


@pytest.fixture
def addresses(session):
    """Of every route, so that a new one cannot be left out."""
    catch_up()
    values = {
        "note_id": 0,
        "position": 0,
        "reply_id": Event.objects.filter(kind="reply").first().pk,
        "topic": QuestionFacts.objects.first().topic,
    }
    top_level = set(urls.urlpatterns)
    return [
        reverse(
            f"reviews:{route.name}",
            kwargs={name: values[name] for name in route.pattern.converters}
            | ({} if route in top_level else {"session_id": session["id"]}),
        )
        for route in routes(urls.urlpatterns)
        if route.name != "file"  # This session has none. The table of all routes tries it.
    ]


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_strangers_must_sign_in_and_respondents_are_refused(addresses, signed_in, api, headers):
    respondent = signed_in("respondent").client
    for address in addresses:
        for method in ("get", "post"):
            data = {"verdict": "good", "text": "x"} if method == "post" else None
            for outsider in (Client(), api.client):
                response = getattr(outsider, method)(address, data, headers=headers)
                assert response.status_code == 401 or response.url.startswith("/accounts/login/")
            assert getattr(respondent, method)(address, data, headers=headers).status_code == 403
    assert not Verdict.objects.exists()
    assert not Correction.objects.exists()


def test_analysts_and_admins_read_everything_but_the_answer_link(addresses, analyst, admin):
    token = Session.objects.get().token.encode()
    for reader in (analyst, admin):
        for address in addresses:
            response = reader.client.get(address, follow=True)
            assert response.status_code == (405 if address.endswith("/delete/") else 200), address
            assert token not in response.getvalue()


def test_only_admins_are_offered_drafts(api, session, analyst, admin):
    reply = Event.objects.filter(kind="reply", data__text="the first one").get()
    position = QuestionRow.objects.get(key="kind").position
    analyst.client.post(f"{path_of(session)}correct/{position}/reply/{reply.pk}/", {"picks": 1})
    own = api.create()

    def offered(reader):
        pages = [reader.page(path) for path in ("/reviews/insights/", path_of(session), path_of(own))]
        return {
            form["action"].removeprefix("/playbooks/drafts/"): {f["name"]: f["value"] for f in form.select("input")[1:]}
            for page in pages
            for form in page.select("form[action^='/playbooks/']")
        }

    assert offered(analyst) == {}
    drafts = offered(admin)
    assert drafts == {
        "choice": {"playbook": "nda", "question_id": "governing_law", "label": "Singapore"},
        "glossary": {"playbook": "nda", "question_id": "kind", "text": "What does indemnity mean?"},
        "alias": {"playbook": "nda", "question_id": "kind", "choice_id": "one_way", "alias": "the first one"},
        "from-session": {"session": own["id"]},
    }
