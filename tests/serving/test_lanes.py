"""The gateway lines each caller's requests up by themselves."""

import asyncio
import threading

import httpx
import pytest
from django.http import HttpResponse

from clarifications.core import limits
from clarifications.models import Session
from clarifications.services import find_caller, issue_key
from clarifications.waiting import STRANGERS, Credential, Gateway
from clarifications.waiting.credentials import credential_of

CALLERS = {"noisy": 1, "noisy-too": 1, "quiet": 2}


class Site:
    """A gateway with two threads, where a request for /api/hold keeps its thread until it is released."""

    def __init__(self):
        self.ran, self.looked_up, self.release = [], [], threading.Event()
        self.gateway = Gateway(self.view, find_caller=self.find_caller)

    def find_caller(self, credential):
        self.looked_up.append(credential.secret)
        return CALLERS.get(credential.secret, STRANGERS)

    def view(self, environ, start_response):
        self.ran.append(environ["PATH_INFO"].rpartition("/")[2])
        if environ["PATH_INFO"] == "/api/hold":
            assert self.release.wait(20)
        start_response("200 OK", [])
        return HttpResponse(environ["wsgi.input"].read())

    async def call(self, key, name, body=b"", *, hangs_up=False, **headers):
        incoming, sent = asyncio.Queue(), []
        incoming.put_nowait({"type": "http.request", "body": body})
        if hangs_up:
            incoming.put_nowait({"type": "http.disconnect"})

        async def send(message):
            sent.append(message)

        await self.gateway(scope(f"/api/{name}", authorization=f"Bearer {key}", **headers), incoming.get, send)
        return sent[-1]["body"] if sent else None

    async def queue(self, *arguments, **options):
        task = asyncio.create_task(self.call(*arguments, **options))
        await asyncio.sleep(0)
        await self.call("quiet", "quiet")  # It passes those in line.
        return task


def scope(path, **headers):
    listed = [(name.replace("_", "-").encode(), str(value).encode()) for name, value in headers.items()]
    return {
        "type": "http",
        "method": "POST",
        "path": path,
        "query_string": b"",
        "http_version": "1.1",
        "headers": listed,
    }


@pytest.fixture
def site(settings, tmp_path):
    settings.VIEW_THREADS, settings.DATA_DIR = 2, tmp_path
    site = Site()
    for key in CALLERS:  # Once looked up, a request joins its line at once.
        asyncio.run(site.call(key, "first"))
    site.ran.clear()
    return site


def test_a_flood_leaves_a_thread_for_others_and_takes_turns_with_its_own_agents_other_keys(site):
    async def play():
        names = [("noisy", "hold"), ("noisy", "a"), ("noisy", "b"), ("noisy", "c"), ("noisy-too", "other")]
        queued = [await site.queue(key, name) for key, name in names]
        assert [name for name in site.ran if name != "hold"] == ["quiet"] * 5
        site.release.set()
        await asyncio.gather(*queued)

    asyncio.run(play())
    assert site.ran[-4:] == ["a", "other", "b", "c"]
    assert site.looked_up.count("noisy") == 1


def test_a_request_in_line_is_dropped_only_if_its_client_has_gone(site):
    async def play():
        held = await site.queue("noisy", "hold")
        gone = await site.queue("noisy", "gone", hangs_up=True)
        unread = await site.queue("noisy", "too-large", b"x", content_length=limits.BODY_BYTES + 1)
        site.release.set()
        return await asyncio.gather(held, gone, unread, site.call("noisy", "last"))

    assert asyncio.run(play()) == [b"", None, b"", b""]
    assert [name for name in site.ran if name != "quiet"] == ["hold", "too-large", "last"]


@pytest.mark.parametrize(("key", "is_read"), [("quiet", True), ("made-up", False)])
def test_an_upload_is_read_only_with_a_valid_key(site, key, is_read):
    file = bytes(limits.BODY_BYTES + 1)
    call = site.call(key, "v1/sessions/1/files", file, content_type="multipart/form-data", content_length=len(file))
    assert asyncio.run(call) == (file if is_read else b"")


@pytest.mark.django_db(transaction=True)
def test_an_agents_keys_and_links_are_one_caller_and_a_person_is_another(api, agent, client, make_user):
    token = Session.objects.get(pk=api.create()["id"]).token
    client.force_login(person := make_user("ana"))
    cookie = f"sessionid={client.session.session_key}"

    def caller(path, **headers):
        return find_caller(credential_of(scope(path, **headers)))

    assert caller("/api/v1/sessions", authorization=f"bearer {issue_key(agent)}") == agent.pk
    for path in (f"/a/{token}", f"/embed/a/{token}/live", f"/api/v1/links/{token}/files"):
        assert caller(path, cookie=cookie) == agent.pk
    assert caller("/inbox/", cookie=cookie) == caller("/a/hand-over/1", cookie=cookie) == -person.pk
    for kind in ("key", "link", "cookie"):
        assert {find_caller(Credential(kind, secret)) for secret in ("", "made-up-secret", "\0", "\ud800")} == {
            STRANGERS
        }


def test_a_large_upload_with_no_valid_key_or_link_gets_the_usual_refusal(server):
    paths = ["/api/v1/sessions/1/files", "/api/v1/links/made-up/files", "/a/made-up"]
    with httpx.Client(base_url=server.url, headers={"Authorization": "Bearer made-up"}, timeout=30) as http:
        responses = [http.post(path, files={"file": bytes(3 * limits.BODY_BYTES)}) for path in paths]
    assert [response.status_code for response in responses] == [401, 404, 403]
