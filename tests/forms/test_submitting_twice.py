from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import httpx
import pytest
from django.test import Client
from django.utils import timezone

from accounts import roles
from clarifications.models import Agent, ApiKey
from clarifications.models.receipts import FormReceipt
from clarifications.services import receipts
from clarifications.services.api_keys import find_key, issue_key
from tests.support.forms import soup_of
from tests.support.server import ADMIN, PASSWORD


@pytest.fixture
def admin(make_user):
    client = Client(enforce_csrf_checks=True)
    client.force_login(make_user("admin", roles.ADMIN))
    return client


def token_on(response):
    return {"csrfmiddlewaretoken": soup_of(response).select_one("[name=csrfmiddlewaretoken]")["value"]}


def test_a_repeated_rotation_shows_the_one_new_key_which_is_not_stored(admin, agent):
    path = f"/agents/keys/{find_key(issue_key(agent)).pk}/rotate/"
    form = token_on(admin.get(path))
    first, second = (admin.get(admin.post(path, form)["Location"]) for _ in range(2))
    [shown] = {soup_of(page).select_one("#new-key code").text for page in (first, second)}
    assert list(agent.keys.filter(revoked_at=None)) == [find_key(shown)]
    assert shown not in str(FormReceipt.objects.values())


def test_a_new_page_or_other_fields_are_a_new_submission(admin):
    page = token_on(admin.get("/agents/"))
    for name in ("One", "Two"):
        admin.post("/agents/", page | {"name": name})
    one = Agent.objects.get(name="One")
    for _ in range(2):
        admin.post(f"/agents/{one.pk}/keys/", token_on(admin.get(f"/agents/{one.pk}/")))
    assert (Agent.objects.count(), one.keys.count()) == (2, 3)


def test_a_refused_form_can_be_sent_again(admin, agent):
    form = token_on(admin.get("/agents/")) | {"name": agent.name}
    assert admin.post("/agents/", form).status_code == 422
    agent.delete()
    assert admin.post("/agents/", form).status_code == 302


def test_a_repeat_from_another_browser_gets_no_key(admin, agent):
    path, form = f"/agents/{agent.pk}/keys/", token_on(admin.get("/agents/"))
    admin.post(path, form)
    assert "askback_new_key" not in Client().post(path, form).cookies


def test_a_post_that_never_finished_blocks_its_repeat_only_for_a_while(admin, agent, monkeypatch):
    monkeypatch.setattr(receipts, "WAIT_SECONDS", 0)
    path, form = f"/agents/{agent.pk}/keys/", token_on(admin.get("/agents/"))
    admin.post(path, form)
    FormReceipt.objects.update(response="")
    assert "already sent" in admin.post(path, form).text
    FormReceipt.objects.update(created_at=timezone.now() - timedelta(minutes=2))
    assert (admin.post(path, form).status_code, ApiKey.objects.count()) == (302, 2)


def test_posts_that_race_have_one_effect(server):
    with httpx.Client(base_url=server.url, timeout=60) as browser:
        credentials = {"username": ADMIN, "password": PASSWORD}
        browser.post("/accounts/login/", data=token_on(browser.get("/accounts/login/")) | credentials)
        form = token_on(browser.get("/agents/")) | {"name": "Raced for"}
        with ThreadPoolExecutor() as pool:
            responses = list(pool.map(lambda _: browser.post("/agents/", data=form), range(4)))
        [(page, _)] = {(each.headers["Location"], each.cookies["askback_new_key"]) for each in responses}
        assert len(soup_of(browser.get(page)).select(".rows .badge.success")) == 1
