"""All the examinations at once, each with a time limit, so that a silent service cannot hold up the report."""

import logging
import threading
import time
from collections.abc import Callable, Iterable
from typing import Any

from django.conf import settings
from django.core import checks
from django.db import connections
from django.utils.text import slugify

from . import exposure, optional_parts, stores

SECONDS = 30

SUBJECTS: dict[str, Callable[[], Iterable[checks.CheckMessage]]] = {
    "Base URL": exposure.base_url,
    "Debug": exposure.debug,
    "Secret key": exposure.secret_key,
    "Email": optional_parts.email,
    "Encoder": optional_parts.sentence_encoder,
    "Model": optional_parts.model,
    "Sign-on": optional_parts.sign_on,
    "Slack": optional_parts.slack,
    "Storage": stores.data_folder,
    "Database": stores.database,
}


class _Examination(threading.Thread):
    def __init__(self, subject: str) -> None:
        super().__init__(daemon=True)
        self.subject = subject
        self.found: list[checks.CheckMessage] = []

    def run(self) -> None:
        try:
            for message in SUBJECTS[self.subject]():
                self.found.append(message)
        except Exception as error:  # Only its type is shown, since its words could quote a password.
            hint = "Go over its settings. With ASKBACK_DEBUG=1, this check shows the traceback."
            self.found.append(checks.Error(f"The check failed with {type(error).__name__}.", hint))
            if settings.DEBUG:
                raise
        finally:
            connections.close_all()

    def report(self, began: float) -> list[checks.CheckMessage]:
        seconds = SECONDS + (settings.MODEL_TIMEOUT_SECONDS if self.subject == "Model" else 0)
        self.join(began + seconds - time.monotonic())
        hint = "Check its address, and any firewall on the way to it."
        late = [checks.Error(f"There was no answer within {seconds:g} seconds.", hint)] if self.is_alive() else []
        messages = self.found + late
        for message in messages:
            message.obj = message.obj or self.subject
            message.id = f"askback.{slugify(str(message.obj))}"
        return messages


@checks.register("deployment", deploy=True)
def check_deployment(**kwargs: Any) -> list[checks.CheckMessage]:
    began, examinations = time.monotonic(), [_Examination(subject) for subject in SUBJECTS]
    logging.disable(logging.WARNING)  # The log would repeat the report.
    try:
        for examination in examinations:
            examination.start()
        return [message for examination in examinations for message in examination.report(began)]
    finally:
        logging.disable(logging.NOTSET)
