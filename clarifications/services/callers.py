"""Whose share of the server a request uses."""

from importlib import import_module

from django import db
from django.conf import settings
from django.contrib.auth import SESSION_KEY

from ..models import Session
from ..waiting import STRANGERS, Credential
from .api_keys import find_key


def find_caller(credential: Credential) -> int | None:
    """An agent's ID for its keys and its sessions' links, or a person's, negated. None if the database cannot say."""
    try:
        return _caller(credential) if credential.secret.isprintable() else STRANGERS
    except db.Error:
        return None
    finally:
        db.close_old_connections()  # No request surrounds this.


def _caller(credential: Credential) -> int:
    match credential:
        case "key", secret:
            key = find_key(secret)
            return key.agent_id if key else STRANGERS
        case "link", token:
            return next(iter(Session.objects.filter(token=token).values_list("agent", flat=True)), STRANGERS)
        case _:
            sign_in = import_module(settings.SESSION_ENGINE).SessionStore(credential.secret)
            return -int(sign_in.get(SESSION_KEY, STRANGERS))
