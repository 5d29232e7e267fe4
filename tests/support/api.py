"""One way to call the API, in this process (`Api`) or on a real server (`LiveApi`)."""

from json import dumps

import httpx
from django.test import Client

from .questions import choice


class Calls:
    def create(self, *questions, **fields):
        response = self.post(
            "/sessions", {"request": "Set up the database", "questions": questions or [choice()], **fields}
        )
        assert response.status_code == 201, response.content
        return response.json()

    def read(self, session, **query):
        response = self.get(f"/sessions/{session['id']}", **query)
        assert response.status_code == 200, response.content
        return response.json()

    def answer(self, session, *answers):
        return self.post(f"/sessions/{session['id']}/answers", {"answers": answers})

    def events(self, session):
        return self.get(f"/sessions/{session['id']}/events").json()["results"]


class Api(Calls):
    def __init__(self, key):
        self.key = key
        self.client = Client(headers={"Authorization": f"Bearer {key}"})

    def get(self, path, **query):
        return self.client.get(f"/api/v1{path}", query)

    def post(self, path, body=None, headers=None):
        content = body if isinstance(body, bytes) else b"" if body is None else dumps(body)
        return self.client.post(f"/api/v1{path}", content, content_type="application/json", headers=headers)


class LiveApi(Calls):
    def __init__(self, url, key):
        self.key = key
        self.client = httpx.Client(base_url=f"{url}/api/v1", headers={"Authorization": f"Bearer {key}"}, timeout=90)

    def get(self, path, **query):
        return self.client.get(path, params=query)

    def post(self, path, body=None, headers=None):
        return self.client.post(path, json=body, headers=headers)


def codes(response):
    assert response.status_code == 422, response.content
    return [error["code"] for error in response.json()["errors"]]
