"""A user's own email address, which hears of their sessions without being entered again."""

from django.conf import settings
from django.contrib.auth.models import User

from ..models import Destination


def follow_account(user: User) -> None:
    """Bring its destination up to date. Done before each use, so it holds however the account was changed."""
    own, address = Destination.objects.filter(user=user), user.email.strip().lower()
    # One that the user entered takes its place, and with it their choice to pause it.
    if not address or address in [each.address for each in own.filter(from_account=False)]:
        own.filter(from_account=True).delete()
    elif settings.EMAIL_URL:
        fields = {"kind": Destination.EMAIL, "address": address, "label": address}
        destination, _ = own.get_or_create(user=user, from_account=True, defaults=fields)
        if destination.address != address:
            own.filter(from_account=True).update(**fields)
