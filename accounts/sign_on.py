"""From the provider's verified claims to an account, with its teams and role."""

import re
from collections.abc import Mapping
from itertools import chain, count
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from . import audit, roles
from .directory import known_as
from .models import Identity, Team

Claims = Mapping[str, Any]

DEACTIVATED = "Your account is deactivated. An admin can reactivate it."
NOT_CONNECTED = (
    "There is already an account with your e-mail address, and Askback cannot be sure that it is yours. "
    "Sign in to it and connect single sign-on on its account page, or ask an admin for an invitation link."
)
TAKEN = "That identity is already connected to another account here."


class SignOnRefused(Exception):
    def __init__(self, reason: str, user: User | None = None) -> None:
        super().__init__(reason)
        self.user = user


def pairs(setting: list[str]) -> list[tuple[str, str]]:
    """Each GROUP=TARGET. A group's name may hold an equals sign."""
    return [(group.strip(), target.strip()) for group, _, target in (entry.rpartition("=") for entry in setting)]


def mapped_slugs() -> set[str]:
    return {slug for _, slug in pairs(settings.OIDC_TEAMS)}


def merged(id_token: Claims, user_info: Claims) -> Claims:
    """Providers differ in which of the two holds the address and the groups."""
    if id_token["iss"].rstrip("/") != settings.OIDC_ISSUER.rstrip("/"):
        raise SignOnRefused("The provider names another issuer than ASKBACK_OIDC_ISSUER.")
    if user_info and user_info.get("sub") != id_token["sub"]:
        raise SignOnRefused("The provider's ID token and user info are about different people.")
    claims = {**user_info, **id_token}
    # One source's "verified" says nothing of the other's address.
    agreeing = [source for source in (id_token, user_info) if source.get("email") == claims.get("email")]
    flags = (source["email_verified"] for source in agreeing if "email_verified" in source)
    return claims | {"email_verified": next(flags, False)}


@transaction.atomic
def account_for(claims: Claims, *, connect_to: User | None = None) -> User:
    """`connect_to` is an account that the visitor has proved to be theirs."""
    key = {"issuer": claims["iss"], "subject": claims["sub"]}
    identity = Identity.objects.filter(**key).first()
    if identity and connect_to and identity.user != connect_to:
        raise SignOnRefused(TAKEN, connect_to)
    user = identity.user if identity else connect_to or _by_address(claims) or _create(claims)
    if not user.is_active:
        raise SignOnRefused(DEACTIVATED, user)
    if not identity:
        Identity.objects.create(user=user, **key)
        user.sign_in_links.filter(expires_at__gt=timezone.now()).update(expires_at=timezone.now())
    _follow_profile(user, claims)
    _follow_groups(user, claims.get(settings.OIDC_GROUPS_CLAIM))
    return user


def _by_address(claims: Claims) -> User | None:
    address = _text(claims, "email")
    people = list(known_as(address)) if address else []
    if not people:
        return None
    user, *others = sorted(people, key=lambda person: not person.is_active)
    if not user.is_active:
        raise SignOnRefused(DEACTIVATED, user)
    passed_on = user.sign_in_links.filter(used_at__isnull=False, shown_to__isnull=False)
    if (
        _verified_address(claims) != user.email.lower()
        or any(other.is_active for other in others)
        or user.is_superuser
        or user.is_staff
        or user.identities.filter(issuer=claims["iss"]).exists()  # The address has passed to someone new.
        or passed_on.exists()  # The admin who copied that link may be the one who knows the password.
    ):
        raise SignOnRefused(NOT_CONNECTED, user)
    return user


def _create(claims: Claims) -> User:
    # People may choose their own name at the provider, so it must not pass for somebody's address.
    chosen = _text(claims, "preferred_username") or _text(claims, "email") or _text(claims, "sub")
    stem = re.sub(r"[^\w.+-]", "", chosen.partition("@")[0])[:140] or "user"
    if gone := User.objects.filter(username__iexact=stem, is_active=False, identities=None).first():
        raise SignOnRefused(DEACTIVATED, gone)
    names = chain([stem], (f"{stem}{number}" for number in count(2)))
    username = next(name for name in names if not known_as(name).exists())
    return User.objects.create_user(username, _verified_address(claims), **_names(claims))


def _follow_profile(user: User, claims: Claims) -> None:
    fields = _names(claims)
    if (address := _verified_address(claims)) and not known_as(address).exclude(pk=user.pk).exists():
        fields["email"] = address
    for name, value in fields.items():
        setattr(user, name, value)
    user.save(update_fields=list(fields))


def _follow_groups(user: User, claim: object) -> None:
    """The provider decides on the mapped teams alone. A missing claim means no groups."""
    groups = claim if isinstance(claim, list) else [claim]
    slugs = {slug for group, slug in pairs(settings.OIDC_TEAMS) if group in groups}
    user.teams.remove(*Team.objects.filter(slug__in=mapped_slugs() - slugs))
    user.teams.add(*(Team.objects.get_or_create(slug=slug, defaults={"name": slug})[0] for slug in sorted(slugs)))
    if settings.OIDC_ROLES:
        held = {role.title() for group, role in pairs(settings.OIDC_ROLES) if group in groups}
        roles.set_role(user, next((role for role in reversed(roles.ROLES) if role in held), ""))


def record_refusal(refusal: SignOnRefused) -> None:
    if refusal.user:
        reason = "Deactivated" if not refusal.user.is_active else "This identity is not connected to the account"
        audit.record(audit.AuditAction.SIGN_IN_REFUSED, refusal.user, reason, teams=audit.teams_of(refusal.user))


def _names(claims: Claims) -> dict[str, str]:
    first, last = _text(claims, "given_name"), _text(claims, "family_name")
    if not first and not last:
        first, _, last = _text(claims, "name").partition(" ")
    return {"first_name": first[:150], "last_name": last[:150]} if first or last else {}


def _verified_address(claims: Claims) -> str:
    # Some providers send the truth value as text.
    return _text(claims, "email").lower()[:254] if str(claims.get("email_verified")).lower() == "true" else ""


def _text(claims: Claims, name: str) -> str:
    value = claims.get(name)
    return value.replace("\x00", "").strip() if isinstance(value, str) else ""
