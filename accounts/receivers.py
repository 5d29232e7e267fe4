"""Changes to people and teams reach the audit log through signals, so that no page, command or sign-on can forget."""

from typing import Any

from django.contrib.auth import signals as auth
from django.contrib.auth.models import Group, Permission, User
from django.db.models import Model
from django.db.models.signals import m2m_changed, post_delete, post_save, pre_delete, pre_save
from django.dispatch import receiver
from django.utils import timezone

from .audit import AuditAction, changes, record, teams_of
from .models import Absence, Identity, Membership, Team

_POWERS = {"is_superuser": "Superuser", "is_staff": "Staff"}


def _about(user: User, action: AuditAction, detail: str = "") -> None:
    record(action, user, detail, teams=teams_of(user))


@receiver(auth.user_logged_in)
def signed_in(user: User, **kwargs: Any) -> None:
    _about(user, AuditAction.SIGNED_IN)


@receiver(auth.user_logged_out)
def signed_out(user: User | None, **kwargs: Any) -> None:
    if user:
        _about(user, AuditAction.SIGNED_OUT)


@receiver(auth.user_login_failed)
def sign_in_failed(credentials: dict[str, Any], **kwargs: Any) -> None:
    # An unknown username is not kept: it is often a password typed in the wrong field.
    if user := User.objects.filter(username=credentials.get("username")).first():
        _about(
            user,
            AuditAction.SIGN_IN_REFUSED,
            "Wrong password, or too many attempts" if user.is_active else "Deactivated",
        )


@receiver(pre_save, sender=User)
def person_changes(instance: User, update_fields: frozenset[str] | None, **kwargs: Any) -> None:
    # Signing in saves one of these alone: the time, or the same password under a stronger hash.
    if (update_fields and update_fields <= {"last_login", "password"}) or not (
        old := User.objects.filter(pk=instance.pk).first()
    ):
        return
    if detail := changes(old, instance, ["username", "email", "first_name", "last_name"]):
        _about(instance, AuditAction.PERSON_CHANGED, detail)
    if old.password != instance.password:
        _about(instance, AuditAction.PASSWORD_CHANGED, "" if instance.has_usable_password() else "Removed")
    if old.is_active != instance.is_active:
        _about(instance, AuditAction.PERSON_REACTIVATED if instance.is_active else AuditAction.PERSON_DEACTIVATED)
        instance.sign_in_links.filter(expires_at__gt=timezone.now()).update(expires_at=timezone.now())
    for flag, name in _POWERS.items():
        if getattr(old, flag) != getattr(instance, flag):
            _about(instance, AuditAction.ROLE_GRANTED if getattr(instance, flag) else AuditAction.ROLE_REMOVED, name)


@receiver(post_save, sender=User)
def person_added(instance: User, created: bool, **kwargs: Any) -> None:
    if created:
        _about(
            instance,
            AuditAction.PERSON_ADDED,
            ", ".join(name for flag, name in _POWERS.items() if vars(instance)[flag]),
        )


@receiver(pre_delete, sender=User)
def person_deleted(instance: User, **kwargs: Any) -> None:
    _about(instance, AuditAction.PERSON_DELETED)


@receiver(pre_delete, sender=Group)
def role_deleted(instance: Group, **kwargs: Any) -> None:
    instance.user_set.clear()  # A cascade would send no signal.


@receiver(m2m_changed, sender=User.groups.through)
@receiver(m2m_changed, sender=User.user_permissions.through)
@receiver(m2m_changed, sender=Group.permissions.through)
def roles_changed(
    sender: type[Model], instance: Model, action: str, model: type[Model], pk_set: set[int] | None, **kwargs: Any
) -> None:
    if action not in {"post_add", "pre_remove", "pre_clear"}:
        return
    ours, theirs = str(instance._meta.model_name), str(model._meta.model_name)
    rows = sender._default_manager.filter(**{ours: instance})
    if pk_set is not None:
        rows = rows.filter(**{f"{theirs}__in": pk_set})
    verb = AuditAction.ROLE_GRANTED if action == "post_add" else AuditAction.ROLE_REMOVED
    for row in rows:
        ends: dict[type, Any] = {type(end): end for end in (instance, getattr(row, theirs))}
        granted = ends[Permission].name if Permission in ends else str(ends[Group])
        if user := getattr(row, "user", None):
            _about(user, verb, granted)
        else:
            record(verb, f"Everyone with the role {ends[Group]}", granted)


@receiver(pre_save, sender=Team)
def team_changes(instance: Team, **kwargs: Any) -> None:
    if (old := Team.objects.filter(pk=instance.pk).first()) and (detail := changes(old, instance, ["name", "slug"])):
        record(AuditAction.TEAM_CHANGED, instance, detail, teams=[instance.pk])


@receiver(post_save, sender=Team)
def team_created(instance: Team, created: bool, **kwargs: Any) -> None:
    if created:
        record(AuditAction.TEAM_CREATED, instance, f"team:{instance.slug}", teams=[instance.pk])


@receiver(post_delete, sender=Team)
def team_deleted(instance: Team, **kwargs: Any) -> None:
    # It has no admins left, so this entry is for every admin.
    record(AuditAction.TEAM_DELETED, instance, f"team:{instance.slug}")


def _membership(action: AuditAction, membership: Membership) -> None:
    record(action, membership.user, f"team:{membership.team.slug}", teams=[membership.team_id])


@receiver(post_save, sender=Membership)
def member_added(instance: Membership, **kwargs: Any) -> None:
    _membership(AuditAction.MEMBER_ADDED, instance)


@receiver(m2m_changed, sender=Membership)
def members_added(instance: Model, action: str, reverse: bool, pk_set: set[int], **kwargs: Any) -> None:
    """`add()` inserts in bulk, with no `post_save`."""
    if action == "post_add":
        chosen = {"user": instance, "team__in": pk_set} if reverse else {"team": instance, "user__in": pk_set}
        for membership in Membership.objects.filter(**chosen).select_related("user", "team"):
            _membership(AuditAction.MEMBER_ADDED, membership)


@receiver(pre_delete, sender=Membership)
def member_removed(instance: Membership, **kwargs: Any) -> None:
    _membership(AuditAction.MEMBER_REMOVED, instance)


@receiver([post_save, pre_delete], sender=Absence)
def absence_changed(instance: Absence, signal: object, **kwargs: Any) -> None:
    start, end = (f"{timezone.localtime(at):%Y-%m-%d %H:%M}" for at in (instance.starts_at, instance.ends_at))
    action = AuditAction.ABSENCE_SET if signal is post_save else AuditAction.ABSENCE_REMOVED
    _about(instance.user, action, f"{instance.stand_in} stands in from {start} to {end}")


@receiver([post_save, pre_delete], sender=Identity)
def identity_changed(instance: Identity, signal: object, **kwargs: Any) -> None:
    _about(
        instance.user, AuditAction.SIGN_ON_CHANGED, f"{'Connected' if signal is post_save else 'Removed'} {instance}"
    )
