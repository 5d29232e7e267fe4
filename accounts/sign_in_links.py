"""Sign-in links: single use, expiring, and stored only as digests."""

import hashlib
import secrets
from datetime import timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import EmailMessage
from django.db import transaction
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django_tasks import task

from . import audit, authority
from .models import SignInLink

INVITATION_LIFE = timedelta(days=7)
NOTICE_LIFE = timedelta(days=1)
REQUEST_LIFE = timedelta(hours=1)
MOST_REQUESTS = 5
"""For one person within REQUEST_LIFE, so that a stranger cannot fill their mailbox."""


def can_be_mailed(user: User) -> bool:
    """A mailbox is no way around the sign-on provider, which may have shut the person out, nor into `/admin/`."""
    return bool(settings.PASSWORDS) and can_be_invited(user)


def signs_on(user: User) -> bool:
    return bool(settings.OIDC_ISSUER) and user.identities.exists()


def can_be_invited(user: User) -> bool:
    """By e-mail. With passwords off, an invitation only connects the account to the provider."""
    return bool(settings.EMAIL_URL and user.email and user.is_active) and not (
        user.is_superuser or user.is_staff or signs_on(user)
    )


def way_in(user: User | None, address: str, url: str) -> str:
    """What a notification to `address` gives in place of `url`: a sign-in link, for one who has no other way in."""
    if user is None or address.lower() != user.email.lower() or not can_be_mailed(user):
        return url
    if user.has_usable_password():
        return url
    link = _create(user, NOTICE_LIFE, path=urlsplit(url).path)
    return f"{reveal(link)}\n\nThis link signs you in as {user.email}, once, within a day. Do not forward it."


def invite(user: User, *, shown_to: User | None = None) -> SignInLink:
    """Any earlier invitation stops working."""
    now = timezone.now()
    user.sign_in_links.filter(is_invitation=True, expires_at__gt=now).update(expires_at=now)
    how = "Shown to be copied" if shown_to else "Invitation"
    audit.record(audit.AuditAction.LINK_ISSUED, user, how, teams=audit.teams_of(user))
    return _create(user, INVITATION_LIFE, is_invitation=True, shown_to=shown_to)


@transaction.atomic
def request_link(user: User, path: str, *, is_invitation: bool = False) -> None:
    """For a visitor who is not signed in, and learns nothing of whether a link went out."""
    User.objects.select_for_update().get(pk=user.pk)
    recent = user.sign_in_links.filter(is_requested=True, created_at__gt=timezone.now() - REQUEST_LIFE)
    if (can_be_invited if is_invitation else can_be_mailed)(user) and recent.count() < MOST_REQUESTS:
        audit.record(audit.AuditAction.LINK_ISSUED, user, "Asked for by e-mail", teams=audit.teams_of(user))
        link = _create(user, REQUEST_LIFE, path=path, is_requested=True, is_invitation=is_invitation)
        send_requested.enqueue(link.pk)


@task(queue_name="delivery")
def send_requested(link_id: int) -> None:
    if (link := SignInLink.objects.filter(pk=link_id).first()) and is_live(link):
        send(link)


def send(link: SignInLink, *, sender: User | None = None) -> None:
    """Raises OSError if the mail server does not take it."""
    is_welcome = sender is not None and authority.is_pending(link.user)
    context = {"link": link, "url": reveal(link), "sender": sender, "is_welcome": is_welcome, "site": settings.BASE_URL}
    EmailMessage(
        subject="You are invited to Askback" if is_welcome else "Your link to sign in to Askback",
        body=render_to_string("accounts/link.txt", context),
        to=[link.user.email],
        headers={"Auto-Submitted": "auto-generated"},
    ).send()


def reveal(link: SignInLink) -> str:
    """Give the link its token, and return its URL. Called as it is sent, so that no job or delivery stores it."""
    token = secrets.token_urlsafe(24)
    link.digest = _digest(token)
    link.save(update_fields=["digest"])
    return f"{settings.BASE_URL}{reverse('sign-in-link', args=[token])}"


def find(token: str) -> SignInLink | None:
    return SignInLink.objects.select_related("user").filter(digest=_digest(token)).first()


def is_live(link: SignInLink) -> bool:
    user = link.user
    if link.used_at or link.expires_at <= timezone.now() or not user.is_active or link.stamp != _stamp(user):
        return False
    if link.shown_to_id:  # The account may since have been given more than that admin holds.
        admin = User.objects.filter(pk=link.shown_to_id).first()
        return admin is not None and authority.may_hold_link(admin, user)
    return link.is_invitation or can_be_mailed(user)


def spend(link: SignInLink) -> bool:
    """Mark the link as used. If several callers race, only one gets True."""
    return is_live(link) and bool(SignInLink.objects.filter(pk=link.pk, used_at=None).update(used_at=timezone.now()))


def _create(user: User, life: timedelta, **fields: object) -> SignInLink:
    return SignInLink.objects.create(user=user, stamp=_stamp(user), expires_at=timezone.now() + life, **fields)


def _stamp(user: User) -> str:
    return salted_hmac("accounts.links", f"{user.password} {user.email.lower()}", algorithm="sha256").hexdigest()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
