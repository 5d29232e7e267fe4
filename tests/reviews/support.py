"""Reading the review pages as a person would: by their words."""

import csv
import io
import json
from dataclasses import dataclass

from bs4 import BeautifulSoup


def words(element):
    return " ".join(element.get_text(" ").split())


def path_of(session):
    return f"/reviews/sessions/{session['id']}/"


def say(api, session, *texts):
    for text in texts:
        response = api.post(f"/sessions/{session['id']}/messages", {"text": text})
        assert response.status_code == 200, response.content


def nda(api):
    """Leaves the direction, the duration and the law to be asked."""
    request = "Draft an NDA between Acme and Globex, starting 1 March 2027"
    return api.post("/sessions", {"request": request, "playbook": "nda"}).json()


def panel(page, title):
    return next(each for each in page.select(".panel") if words(each.select_one("h2, h3")) == title)


def bars(page, title):
    return {words(row.bdi): int(row.td.text) for row in panel(page, title).select(".bars tbody tr")}


def tiles(page):
    return {tile.span.text: tile.strong.text for tile in page.select(".tile")}


@dataclass
class Reader:
    client: object
    user: object

    def page(self, path, expect=200, **query):
        response = self.client.get(path, query or None)
        page = BeautifulSoup(response.content, "html.parser")
        assert response.status_code == expect, (path, query, page.select("[role=alert]"))
        return page

    def listed(self, path="/reviews/", **query):
        return [title.text for title in self.page(path, **query).select(".session-row .row-title")]

    def judge(self, session, query="", **fields):
        return self.client.post(path_of(session) + query, fields)

    def download(self, extension, **query):
        response = self.client.get(f"/reviews/export.{extension}", query)
        return b"".join(response.streaming_content).decode("utf-8-sig")

    def csv(self, **query):
        return list(csv.DictReader(io.StringIO(self.download("csv", **query), newline="")))

    def jsonl(self, **query):
        return [json.loads(line) for line in self.download("jsonl", **query).splitlines()]
