"""A secret is never drafted. Between the form and the check step it travels in the page, sealed for an hour."""

import base64

from cryptography.fernet import Fernet, InvalidToken
from django.utils.crypto import salted_hmac

from ...models import Session
from ...services import Fields
from ..error_pages import SECRET_ENDING

SEALED_ENDING = "-sealed"
_SECONDS = 3600


def seal_name(name: str) -> str:
    return name.removesuffix(SECRET_ENDING) + SEALED_ENDING


def secret_in(fields: Fields, name: str) -> str:
    """Spaces at its ends may be part of it."""
    return "".join(fields.get(name, ())).replace("\r\n", "\n")


def is_held(fields: Fields, name: str) -> bool:
    return bool(secret_in(fields, name))


def has_lapsed(fields: Fields, name: str) -> bool:
    return any(fields.get(seal_name(name), ())) and not is_held(fields, name)


def sealed(session: Session, fields: Fields) -> Fields:
    return {
        seal_name(name): [_cipher(session, name).encrypt(secret_in(fields, name).encode()).decode()]
        for name in fields
        if name.endswith(SECRET_ENDING) and is_held(fields, name)
    }


def unsealed(session: Session, fields: Fields) -> Fields:
    """With each seal opened into its secret's field, unless a new secret was typed there."""
    opened = dict(fields)
    for name in (each.removesuffix(SEALED_ENDING) + SECRET_ENDING for each in fields if each.endswith(SEALED_ENDING)):
        if not is_held(fields, name):
            try:
                opened[name] = [_cipher(session, name).decrypt(fields[seal_name(name)][0].encode(), _SECONDS).decode()]
            except InvalidToken:
                continue
    return opened


def _cipher(session: Session, name: str) -> Fernet:
    key = salted_hmac("askback.seals", f"{session.pk} {name}", algorithm="sha256").digest()
    return Fernet(base64.urlsafe_b64encode(key))
