"""The agent's webhook endpoint, on loopback."""

import select
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import standardwebhooks

from .ledger import Ledger, Webhook

HOLD_SECONDS = 0.15
"""So that a worker is likely to die with a delivery under way."""


@contextmanager
def receiving(ledger: Ledger, port: int, secret: str) -> Iterator[None]:
    verifier = standardwebhooks.Webhook(secret)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            length = int(self.headers.get("content-length", 1))
            body = self.rfile.read(length)
            time.sleep(HOLD_SECONDS)
            # What a dead worker left behind is not counted, so that only a delivery that starts again can pass.
            if len(body) < length or self._sender_has_gone():
                return
            try:
                event = verifier.verify(body, dict(self.headers))
            except standardwebhooks.WebhookVerificationError:
                ledger.badly_signed.append(self.headers["webhook-id"])
            else:
                kind = event["type"].removeprefix("session.")
                ledger.webhooks.append(Webhook(self.headers["webhook-id"], event["data"]["id"], kind))
            self.send_response(204)
            self.end_headers()

        def _sender_has_gone(self) -> bool:
            return bool(select.select([self.connection], [], [], 0)[0])

        def handle(self) -> None:
            with suppress(ConnectionError):
                super().handle()

        def log_message(self, *arguments: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()
