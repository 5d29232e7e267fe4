"""From an e-mail address to the person who has it."""

from django.contrib.auth.models import User


def people_at(address: str) -> list[User]:
    """The active accounts with this address. Django lets several share one."""
    return list(User.objects.filter(email__iexact=address, is_active=True))
