"""The real settings, except that a sign-in does not take a quarter of a second."""

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from config.settings import *  # noqa: F403


class QuickHasher(PBKDF2PasswordHasher):
    iterations = 1


PASSWORD_HASHERS = [f"{__name__}.QuickHasher"]
