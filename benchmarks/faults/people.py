"""A signed-in person, in a browser without scripts."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from typing import Any

import httpx
from bs4 import BeautifulSoup

from .deployment import PASSWORD

RETRY_SECONDS = 0.5
TRY_AGAIN = {429, 502, 503, 504}
EVENTS = ("opened", "responded", "reminded", "escalated", "completed", "cancelled", "expired")


class Person:
    def __init__(self, name: str, browser: httpx.AsyncClient) -> None:
        self.name, self._browser = name, browser

    async def sign_in(self) -> None:
        await self._browser.get("/accounts/login/")
        await self._post("/accounts/login/", username=self.name, password=PASSWORD, next="/inbox/")

    async def add_webhook(self, address: str) -> str:
        """To the only agent. Gives the signing secret."""
        page = await self._post("/agents/1/webhooks/", address=address, event_types=[f"session.{e}" for e in EVENTS])
        return page.select(".destination code")[-1].text

    async def vote(self, link: str) -> bool:
        """For the first choice, reloading after any fault. True if the vote was acknowledged."""
        while True:
            with suppress(httpx.TransportError):
                response = await self._browser.get(link)
                if response.is_success:
                    page = BeautifulSoup(response.text, "html.parser")
                    if not (choices := page.select("main form input[type=radio]")):
                        return False  # It is settled, or the vote counted and its acknowledgement was lost.
                    fields = defaultdict(list)
                    for field in [*page.select("main form input[type=hidden]"), choices[0]]:
                        fields[str(field["name"])].append(field["value"])
                    response = await self._browser.post(link, data=fields)
                if response.status_code == httpx.codes.CONFLICT:
                    return False
                if response.next_request and response.next_request.url == link:
                    return True
                if response.status_code not in TRY_AGAIN:
                    raise RuntimeError(f"{response.request.method} of the form gave {response.status_code}")
            await asyncio.sleep(RETRY_SECONDS)

    async def _post(self, path: str, **fields: Any) -> BeautifulSoup:
        fields["csrfmiddlewaretoken"] = self._browser.cookies["csrftoken"]
        response = await self._browser.post(path, data=fields, follow_redirects=True)
        return BeautifulSoup(response.raise_for_status().text, "html.parser")
