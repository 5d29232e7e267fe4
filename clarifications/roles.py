"""The two roles, as Django groups. A signed-in user with neither is a respondent."""

from typing import Any

from django.apps import AppConfig
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission

ANALYST = "Analyst"
ADMIN = "Admin"

REVIEW = "clarifications.review_sessions"
CONFIGURE = "clarifications.configure_askback"

_PERMISSIONS = {ANALYST: [REVIEW], ADMIN: [REVIEW, CONFIGURE]}


def create_roles(app_config: AppConfig, **kwargs: Any) -> None:
    # Django's own handler may run after this one.
    create_permissions(app_config, verbosity=0)
    for name, permissions in _PERMISSIONS.items():
        group, _ = Group.objects.get_or_create(name=name)
        codenames = [permission.removeprefix(f"{app_config.label}.") for permission in permissions]
        group.permissions.add(
            *Permission.objects.filter(content_type__app_label=app_config.label, codename__in=codenames)
        )
