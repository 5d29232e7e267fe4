import re

from accounts.models import AuditEntry

NEW_PASSWORD = {"new_password1": "a new passphrase", "new_password2": "a new passphrase"}


def link_in(text):
    return re.search(r"/accounts/links/[\w-]+", text)[0]


def is_signed_in(client):
    return client.get("/accounts/").status_code == 200


def logged(action, *fields):
    entries = AuditEntry.objects.filter(action=action).order_by("id")
    return list(entries.values_list(*fields or ("actor", "subject", "detail", "via")))
