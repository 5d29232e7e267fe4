"""Which of several identical form posts is the one to be handled."""

import time
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from ..models import FormReceipt

KEPT_FOR = timedelta(minutes=1)
WAIT_SECONDS = 10


def claim(page: str, form: str) -> str | None:
    """Claim a form post. None if this caller won; else the first post's response, or "" while that is running."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        with transaction.atomic():
            outdated = Q(created_at__lt=timezone.now() - KEPT_FOR) | Q(page=page) & ~Q(form=form)
            FormReceipt.objects.filter(outdated).delete()
            receipt, is_new = FormReceipt.objects.get_or_create(page=page, defaults={"form": form})
        if is_new:
            return None
        if receipt.response or time.monotonic() > deadline:
            return receipt.response
        time.sleep(0.1)


def keep(page: str, form: str, response: str) -> None:
    FormReceipt.objects.filter(page=page, form=form).update(response=response)


def release(page: str, form: str) -> None:
    FormReceipt.objects.filter(page=page, form=form).delete()
