"""Whose destinations may be on a private network."""

from django.conf import settings
from django.core.exceptions import ValidationError

from accounts import roles

from ..models import Destination
from ..outbound import is_plainly_private


def may_be_private(destination: Destination) -> bool:
    """The setting opens the private network to admins, who set up an agent's destinations, and to nobody else."""
    user = destination.user
    return bool(settings.ALLOW_PRIVATE_ADDRESSES) and (user is None or user.has_perm(roles.CONFIGURE))


def refuse_private(destination: Destination, host: str) -> None:
    if is_plainly_private(host) and not may_be_private(destination):
        raise ValidationError(
            "This address is on a private network. Only an admin can use one, "
            "and only when the server sets ASKBACK_ALLOW_PRIVATE_ADDRESSES."
        )
