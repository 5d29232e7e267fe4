"""The pages for signing in, and for managing people and teams."""

from .dialogs import confirm, hand_over, handed_over, secret_of
from .redirects import sign_in_page

__all__ = [
    "audit_pages",
    "confirm",
    "hand_over",
    "handed_over",
    "link_pages",
    "passwords",
    "people_pages",
    "profile",
    "provider_trips",
    "secret_of",
    "sign_in_page",
    "team_pages",
]
