"""Sends one chat notification: an order on stdin, the outcome on stdout. It runs without Django."""

import json
import re
import resource
import socket
import sys
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from apprise import Apprise, AppriseResultStatus

from . import chat_services
from .addresses import PrivateAddress, is_public
from .send_results import PRIVATE, TIMED_OUT, SendResult, http_status

TITLE = "Askback"
MEMORY_BYTES = 512 * 2**20


class ConnectionGuard:
    """An audit hook. Python calls it with the address that a socket is about to use, after any look-up."""

    refused = False

    def __call__(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in {"socket.connect", "socket.sendto"}:
            sock, address = arguments
            if sock.family not in {socket.AF_INET, socket.AF_INET6} or not is_public(address[0]):
                self.refused = True
                raise PrivateAddress


def notify(*, address: str, text: str, link: str, allow_private: bool) -> SendResult:
    guard = ConnectionGuard()
    if not allow_private:
        sys.addaudithook(guard)
    service = chat_services.load(address)
    body, body_format = chat_services.message_for(service, text, link)
    result = Apprise(service).notify(body, title=TITLE, body_format=body_format)
    if result:
        return SendResult("delivered", f"Accepted by {chat_services.name_of(service)}")
    if guard.refused:
        return PRIVATE
    if result.status == AppriseResultStatus.TIMEOUT:
        return TIMED_OUT
    status = re.search(r"error=(\d{3})\b", " ".join(entry.message for entry in result.logs()))
    return SendResult("retry", http_status(int(status[1])) if status else "The service was not reached, or refused it")


def main() -> None:
    with suppress(ValueError):  # macOS refuses this limit.
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    print(json.dumps(asdict(notify(**json.load(sys.stdin)))))


if __name__ == "__main__":
    main()
