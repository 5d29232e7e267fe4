"""Text that is encrypted in the database, under keys derived from the server's secret."""

import base64
from collections import Counter
from functools import cache
from typing import Any, Self

from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from django.conf import settings
from django.db import models, transaction
from django.db.models.functions import Length
from django.db.models.lookups import GreaterThan
from django.utils.crypto import salted_hmac

PREFIX = "fernet:"


class Unreadable(str):
    """Empty text that stands for a value which no key opens. Saved, it writes that value back unharmed."""

    stored: str

    @classmethod
    def of(cls, stored: str) -> Self:
        unreadable = cls()
        unreadable.stored = stored
        return unreadable


class EncryptedTextField(models.TextField):
    """Equal texts are stored differently, so it cannot be filtered or ordered by. Empty text stays empty."""

    def from_db_value(self, value: str | None, expression: object, connection: object) -> str | None:
        return value and decrypt(value)

    def get_prep_value(self, value: Any) -> str | None:
        text: str | None = super().get_prep_value(value)
        if isinstance(text, Unreadable):
            return text.stored
        return text and PREFIX + _keys(*settings.ENCRYPTION_SECRETS).encrypt(text.encode()).decode()

    def get_lookup(self, lookup_name: str) -> Any:
        """An error, where a filter would otherwise match nothing."""
        return super().get_lookup(lookup_name) if lookup_name == "isnull" else None


def decrypt(stored: str) -> str:
    if not stored.startswith(PREFIX):
        return stored  # From before its column was encrypted.
    try:
        return _keys(*settings.ENCRYPTION_SECRETS).decrypt(stored.removeprefix(PREFIX).encode()).decode()
    except InvalidToken:
        return Unreadable.of(stored)


def reencrypt(model: type[models.Model]) -> Counter[str]:
    """Put a model's encrypted columns under the current key. Counts the rows that are "done" and "unreadable"."""
    names = [field.name for field in model._meta.concrete_fields if isinstance(field, EncryptedTextField)]
    rows, counts = model._base_manager, Counter[str]()
    filled = models.Q(*(GreaterThan(Length(name), 0) for name in names), _connector=models.Q.OR)
    for key in rows.filter(filled).values_list("pk", flat=True) if names else ():
        with transaction.atomic():
            for values in rows.select_for_update().filter(pk=key).values(*names):
                rows.filter(pk=key).update(**values)
                counts["unreadable" if any(isinstance(each, Unreadable) for each in values.values()) else "done"] += 1
    return counts


@cache
def _keys(*secrets: str) -> MultiFernet:
    digests = (salted_hmac("askback.encryption", "", secret, algorithm="sha256").digest() for secret in secrets)
    return MultiFernet([Fernet(base64.urlsafe_b64encode(digest)) for digest in digests])
