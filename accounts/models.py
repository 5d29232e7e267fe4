"""Teams, who stands in for whom, the ways to sign in, and the audit log."""

from typing import Any, NoReturn

from django.conf import settings
from django.contrib.auth.models import User
from django.db import IntegrityError, models
from django.db.models import F, Q
from django.utils import timezone


class Team(models.Model):
    slug = models.SlugField(unique=True, help_text="Agents name the team as team:SLUG.")
    name = models.CharField(max_length=100)
    members = models.ManyToManyField(settings.AUTH_USER_MODEL, through="Membership", related_name="teams", blank=True)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Membership(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="memberships", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["team", "user"], name="one_membership_per_team")]

    def __str__(self) -> str:
        return f"{self.user} in {self.team}"


class AbsenceQuerySet(models.QuerySet["Absence"]):
    def current(self) -> "AbsenceQuerySet":
        now = timezone.now()
        return self.filter(starts_at__lte=now, ends_at__gt=now, user__is_active=True, stand_in__is_active=True)


class Absence(models.Model):
    """While it lasts, the stand-in may answer whatever is assigned to the user."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="absences")
    stand_in = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="stands_in_for")
    starts_at = models.DateTimeField(default=timezone.now)
    ends_at = models.DateTimeField()

    objects = AbsenceQuerySet.as_manager()

    class Meta:
        constraints = [models.CheckConstraint(condition=~Q(stand_in=F("user")), name="stand_in_is_another")]

    def __str__(self) -> str:
        return f"{self.stand_in} for {self.user}"


class Identity(models.Model):
    """An account at the sign-on provider. Only the issuer and subject together name a person for good."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="identities")
    issuer = models.CharField(max_length=500)
    subject = models.CharField(max_length=255)

    class Meta:
        verbose_name_plural = "identities"
        constraints = [models.UniqueConstraint(fields=["issuer", "subject"], name="one_account_per_identity")]

    def __str__(self) -> str:
        return f"{self.subject} at {self.issuer}"


class SignInLink(models.Model):
    """Signs its user in once. The row outlives the link, which can then offer a new one."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="sign_in_links")
    digest = models.CharField(max_length=64, db_index=True, blank=True, help_text="Set as the link goes out.")
    stamp = models.CharField(max_length=64, help_text="Ties the link to the password and address of the time.")
    path = models.TextField(blank=True, help_text="Where it leads.")
    is_invitation = models.BooleanField(default=False)
    is_requested = models.BooleanField(default=False, help_text="Asked for by a visitor, so it counts to the limit.")
    # Without a constraint, so that deleting that admin does not turn the link into one that nobody else saw.
    shown_to = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.DO_NOTHING,
        null=True,
        db_constraint=False,
        related_name="+",
        help_text="The admin who was given it to pass on, and so could have used it.",
    )
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()
    used_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Link for {self.user}"


class AuditAction(models.TextChoices):
    SIGNED_IN = "signed_in", "Signed in"
    SIGNED_OUT = "signed_out", "Signed out"
    SIGN_IN_REFUSED = "sign_in_refused", "Sign-in refused"
    LINK_ISSUED = "link_issued", "Sign-in link issued"
    PASSWORD_CHANGED = "password_changed", "Password changed"
    SIGN_ON_CHANGED = "sign_on_changed", "Single sign-on changed"
    PERSON_ADDED = "person_added", "Person added"
    PERSON_CHANGED = "person_changed", "Person changed"
    PERSON_DEACTIVATED = "person_deactivated", "Person deactivated"
    PERSON_REACTIVATED = "person_reactivated", "Person reactivated"
    PERSON_DELETED = "person_deleted", "Person deleted"
    ROLE_GRANTED = "role_granted", "Role granted"
    ROLE_REMOVED = "role_removed", "Role removed"
    TEAM_CREATED = "team_created", "Team created"
    TEAM_CHANGED = "team_changed", "Team changed"
    TEAM_DELETED = "team_deleted", "Team deleted"
    MEMBER_ADDED = "member_added", "Member added"
    MEMBER_REMOVED = "member_removed", "Member removed"
    ABSENCE_SET = "absence_set", "Absence set"
    ABSENCE_REMOVED = "absence_removed", "Absence removed"
    AGENT_CREATED = "agent_created", "Agent created"
    AGENT_CHANGED = "agent_changed", "Agent changed"
    AGENT_DELETED = "agent_deleted", "Agent deleted"
    KEY_CREATED = "key_created", "Key created"
    KEY_REVOKED = "key_revoked", "Key revoked"
    DESTINATION_ADDED = "destination_added", "Destination added"
    DESTINATION_REMOVED = "destination_removed", "Destination removed"
    PUBLISHED = "published", "Published"
    IMPORTED = "imported", "Imported"
    EXPORTED = "exported", "Exported"


class AuditQuerySet(models.QuerySet["AuditEntry"]):
    def visible_to(self, user: User) -> "AuditQuerySet":
        if user.is_superuser:
            return self.all()
        mine = Q(scope="")
        for team in user.memberships.values_list("team", flat=True):
            mine |= Q(scope__contains=f",{team},")
        return self.filter(mine)

    def delete(self) -> NoReturn:
        raise IntegrityError("The audit log is append-only.")


class AuditEntry(models.Model):
    """All text, with no foreign keys, so that it reads the same after people and teams are renamed or deleted."""

    at = models.DateTimeField(default=timezone.now, db_index=True)
    action = models.CharField(max_length=32)
    actor = models.TextField(blank=True, help_text="Empty for a command, an agent or a visitor.")
    subject = models.TextField()
    detail = models.TextField(blank=True)
    via = models.CharField(max_length=32)
    address = models.CharField(max_length=64, blank=True)
    scope = models.TextField(blank=True, help_text="The IDs of the teams that may read it, as ,1,2, or empty for all.")

    objects = AuditQuerySet.as_manager()

    class Meta:
        ordering = ["-id"]
        verbose_name_plural = "audit entries"

    def __str__(self) -> str:
        return f"{self.label}: {self.subject}"

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise IntegrityError("The audit log is append-only.")

    @property
    def label(self) -> str:
        return AuditAction(self.action).label
