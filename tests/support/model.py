"""A scripted model server on loopback. It speaks OpenAI's chat API and Anthropic's messages API."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


@dataclass
class Http:
    """A step that answers with this very status and body."""

    status: int
    body: str = '{"error": {"message": "Scripted"}}'
    retry_after: str = "0.01"


@dataclass
class Held:
    """A step that waits until the server is released."""

    step: object


HANG = Held(Http(400))


class ScriptedModel(ThreadingHTTPServer):
    """Each request takes the next step, and the last one repeats. A step is the model's output, `Http` or `Held`."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.address}/v1"
        self.steps, self.requests = [HANG], []
        self.loaded = []  # As Ollama lists its models.
        self.released = threading.Event()

    def says(self, *steps):
        self.steps = list(steps)

    def next_step(self):
        return self.steps.pop(0) if len(self.steps) > 1 else self.steps[0]

    @property
    def prompts(self):
        return [next(m["content"] for m in sent["messages"] if m["role"] == "user") for sent in self.requests]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        step = self.server.next_step()
        self.server.requests.append(sent | {"headers": self.headers, "path": self.path})
        if isinstance(step, Held):
            self.server.released.wait()
            step = step.step
        if not isinstance(step, Http):
            text = step if isinstance(step, str) else json.dumps(step)
            step = Http(200, json.dumps(_message(text, sent) if "/messages" in self.path else _completion(text, sent)))
        self.answer(step)

    def do_GET(self):
        self.answer(Http(200, json.dumps({"models": self.server.loaded})) if self.path == "/api/ps" else Http(404))

    def answer(self, step):
        with suppress(ConnectionError):
            self.send_response(step.status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Retry-After", step.retry_after)
            self.end_headers()
            self.wfile.write(step.body.encode())

    def log_message(self, *arguments):
        pass


def _completion(text, sent):
    message = {"role": "assistant", "content": text}
    if tools := sent.get("tools"):
        call = {"id": "1", "type": "function", "function": {"name": tools[0]["function"]["name"], "arguments": text}}
        message = {"role": "assistant", "tool_calls": [call]}
    return {
        "id": "1",
        "object": "chat.completion",
        "created": 1,
        "model": sent["model"],
        "choices": [{"index": 0, "finish_reason": "stop", "message": message}],
        "usage": {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120},
    }


def _message(text, sent):
    block = {"type": "text", "text": text}
    if tools := sent.get("tools"):
        block = {"type": "tool_use", "id": "1", "name": tools[0]["name"], "input": json.loads(text)}
    return {
        "id": "1",
        "type": "message",
        "role": "assistant",
        "model": "scripted",
        "stop_reason": "end_turn",
        "content": [block],
        "usage": {"input_tokens": 100, "output_tokens": 20},
    }


@contextmanager
def scripted_model():
    with ScriptedModel() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.released.set()
            server.shutdown()


@pytest.fixture
def model(settings):
    """A scripted server, as this process's configured model."""
    with scripted_model() as server:
        settings.MODEL, settings.MODEL_BASE_URL = "scripted", server.url
        yield server


def asking(*choices, **question):
    """An analysis that asks one question."""
    choices = list(choices or [{"label": "A weekend"}, {"label": "A week"}])
    return {
        "reasoning": {
            "what_i_understood": "You want a trip planned.",
            "what_is_unclear": ["How long it is"],
            "ambiguity_type": "missing_context",
        },
        "confidence": 0.3,
        "questions": [{"question": "How long?", "question_type": "choice", "choices": choices, **question}],
    }


def understanding(result="Three days by the sea", confidence=0.9):
    """An analysis that has nothing to ask."""
    reasoning = {"what_i_understood": "You want a short trip.", "what_is_unclear": [], "ambiguity_type": "none"}
    return {"reasoning": reasoning, "confidence": confidence, "questions": [], "result": {"text": result}}
