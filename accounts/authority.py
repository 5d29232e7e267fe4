"""Whom an admin may manage. Nobody can grant, take over or lock out more access than they hold."""

from django.contrib.auth.models import Permission, User
from django.db.models import QuerySet

from . import roles
from .models import Team


def own_teams(admin: User) -> QuerySet[Team]:
    return Team.objects.all() if admin.is_superuser else Team.objects.filter(members=admin)


def may_grant(admin: User, role: str) -> bool:
    return admin.is_superuser or not Permission.objects.filter(group__name=role).exclude(pk__in=_permissions(admin))


def why_out_of_reach(admin: User, person: User) -> str:
    """Empty if the admin may change this person's role or deactivate them.

    A role holds in every team that the person is in, so the admin must be in all of those.
    """
    if not admin.has_perm(roles.CONFIGURE):
        return "Only an admin can change a person."
    if admin == person:
        return "This is your own account. Another admin can change its role or deactivate it."
    if admin.is_superuser:
        return ""
    if person.is_superuser or person.is_staff or not _permissions(person) <= _permissions(admin):
        return "This person has rights that you do not, so only a superuser can change their account."
    if person.teams.exclude(pk__in=own_teams(admin)).exists():
        return "This person is in a team that you are not in. An admin of all their teams can change their account."
    return ""


def may_hold_link(admin: User, person: User) -> bool:
    """Whoever sees a sign-in link can become its user, and approve in their name.

    So an Admin sees one only for someone whom they invited themselves, and who has not arrived yet.
    """
    if why_out_of_reach(admin, person):
        return False
    return admin.is_superuser or (is_pending(person) and person.sign_in_links.filter(shown_to=admin).exists())


def is_pending(person: User) -> bool:
    return person.last_login is None and not person.has_usable_password()


def _permissions(user: User) -> set[int]:
    """The user's permissions, even if deactivated, for whom Django's own methods return none."""
    direct, by_group = (
        User.objects.filter(pk=user.pk).values_list(path, flat=True)
        for path in ("user_permissions", "groups__permissions")
    )
    return {permission for permission in (*direct, *by_group) if permission is not None}
