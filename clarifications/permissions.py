"""Making the two roles, whose permissions belong to this app's models."""

from typing import Any

from django.apps import AppConfig
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission

from accounts.roles import ADMIN, ANALYST, CONFIGURE, REVIEW

_PERMISSIONS = {ANALYST: [REVIEW], ADMIN: [REVIEW, CONFIGURE]}


def create_roles(app_config: AppConfig, **kwargs: Any) -> None:
    # Django's own handler may run after this one.
    create_permissions(app_config, verbosity=0)
    for name, permissions in _PERMISSIONS.items():
        group, _ = Group.objects.get_or_create(name=name)
        codenames = [permission.removeprefix(f"{app_config.label}.") for permission in permissions]
        for permission in Permission.objects.filter(content_type__app_label=app_config.label, codename__in=codenames):
            # Not add(), which writes to the audit log: after a partial migration it has no table.
            Group.permissions.through.objects.get_or_create(group=group, permission=permission)
