"""The two roles, as Django groups. A signed-in user with neither is a respondent."""

from django.contrib.auth.models import Group, User

ANALYST = "Analyst"
ADMIN = "Admin"
ROLES = (ANALYST, ADMIN)
"""From the lower to the higher."""

REVIEW = "clarifications.review_sessions"
CONFIGURE = "clarifications.configure_askback"


def role_of(user: User) -> str:
    """The user's role, or "" for a respondent."""
    held = {group.name for group in user.groups.all()}
    return next((role for role in reversed(ROLES) if role in held), "")


def set_role(user: User, role: str) -> None:
    """Groups of the operator's own making are left alone."""
    user.groups.remove(*Group.objects.filter(name__in=ROLES).exclude(name=role))
    user.groups.add(*Group.objects.filter(name=role))
