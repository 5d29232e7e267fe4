"""Finding a person by username or e-mail address."""

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet


def people_at(address: str) -> list[User]:
    """The active accounts with this address. Django lets several share one."""
    return list(User.objects.filter(email__iexact=address, is_active=True))


def known_as(name: str) -> QuerySet[User]:
    """Users, active or not, with this username or address. A new account must clash with neither field."""
    return User.objects.filter(Q(username__iexact=name) | Q(email__iexact=name))


def person_named(name: str) -> User | None:
    """The one active person with this username or, failing that, this address."""
    people = list(User.objects.filter(username=name, is_active=True)) or people_at(name)
    return people[0] if name and len(people) == 1 else None


def enrol(address: str) -> User | None:
    """A new account with no password or role, if the domain is allowed and its owner has a way to sign in."""
    address = address.lower()
    can_sign_in = settings.EMAIL_URL or settings.OIDC_ISSUER
    if not can_sign_in or address.rpartition("@")[2] not in settings.ALLOWED_DOMAINS or known_as(address).exists():
        return None
    user = User(username=address, email=address)
    user.set_unusable_password()
    try:
        user.clean_fields(exclude=["username"] if len(address) <= 150 else [])  # An address may hold an apostrophe.
        with transaction.atomic():
            user.save()
    except ValidationError:
        return None
    except IntegrityError:  # Two sessions named the address at once.
        return person_named(address)
    return user
