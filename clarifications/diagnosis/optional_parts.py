"""The parts that Askback can do without. Each is tried for real if it is set up, and is otherwise left alone."""

from collections.abc import Iterator
from email.utils import parseaddr
from importlib.util import find_spec
from urllib.parse import urlsplit

from django.conf import settings
from django.core import checks
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from pydantic import BaseModel

from accounts.checks import check_signing_in

from .. import llm
from ..channels import mail
from ..llm import configuration, encoder
from .exposure import is_this_machine

_EMAIL_URL = "ASKBACK_EMAIL_URL should look like smtp+tls://USER:PASSWORD@smtp.example.com:587."


def email() -> Iterator[checks.CheckMessage]:
    if not settings.EMAIL_URL:
        if settings.ALLOWED_DOMAINS and not settings.OIDC_ISSUER:
            yield checks.Warning(
                "ASKBACK_ALLOWED_DOMAINS has no effect, because a new person could not be sent a sign-in link.",
                "Set ASKBACK_EMAIL_URL, or set up single sign-on.",
            )
        return
    try:
        validate_email(parseaddr(settings.DEFAULT_FROM_EMAIL)[1])
    except ValidationError:
        yield checks.Error("The sender is not an email address.", "Set ASKBACK_EMAIL_FROM, say to askback@example.com.")
    if ".smtp." not in settings.EMAIL_BACKEND:
        yield checks.Warning("ASKBACK_EMAIL_URL names no mail server, so no email leaves this machine.", _EMAIL_URL)
    elif settings.EMAIL_HOST_PASSWORD and not _is_mail_private():
        yield checks.Warning("The mail password is sent without TLS, so this check did not try it.", _EMAIL_URL)
    elif fault := mail.connection_fault():
        yield checks.Error(f"{fault}.", _EMAIL_URL)


def _is_mail_private() -> bool:
    return settings.EMAIL_USE_TLS or settings.EMAIL_USE_SSL or is_this_machine(settings.EMAIL_HOST)


def sentence_encoder() -> Iterator[checks.CheckMessage]:
    if (folder := encoder.folder()) is None:
        return
    fetch = "Run `fetch_encoder` as the user who runs the server"
    without = "To do without it, set ASKBACK_ENCODER=off."
    if not encoder.has_libraries():
        yield checks.Warning("Its libraries are not installed.", f"Install Askback again, with them. {without}")
    elif (installed := encoder.installed()) is None:
        yield checks.Warning(f"It is not in {folder}, so more replies need a confirmation.", f"{fetch}. {without}")
    elif encoder.unsound_files(folder):
        yield checks.Error(f"Its files in {folder} are damaged.", f"{fetch}, and restart.")
    else:
        installed.encode(["Does it load?"])


class _Greeting(BaseModel):
    is_ready: bool


def model() -> Iterator[checks.CheckMessage]:
    if not llm.is_configured():
        if settings.MODEL_BASE_URL or settings.MODEL_API_KEY:
            yield checks.Warning(
                "It has an address or a key but no name, so it is never used.",
                "Set ASKBACK_MODEL, or unset ASKBACK_MODEL_BASE_URL and ASKBACK_MODEL_API_KEY.",
            )
    elif not any(configuration.problems()):  # Every check reports those.
        call = llm.ask("Say whether you are ready.", _Greeting)
        if call.failure:
            yield checks.Error(
                f"A trial call failed. {call.why}: {call.detail}",
                "Check that the model is running, and check ASKBACK_MODEL, ASKBACK_MODEL_BASE_URL and "
                "ASKBACK_MODEL_API_KEY.",
            )


def sign_on() -> Iterator[checks.CheckMessage]:
    if not settings.OIDC_ISSUER or check_signing_in():  # Every check reports those.
        return
    from accounts import provider  # Imported late, as Authlib is optional.

    issuer = urlsplit(settings.OIDC_ISSUER)
    if issuer.scheme != "https" and not is_this_machine(issuer.hostname):
        yield checks.Warning(
            "The provider is called without TLS, so the client secret crosses the network unencrypted.",
            "Start ASKBACK_OIDC_ISSUER with https://.",
        )
    elif fault := provider.discovery_fault():
        hint = "ASKBACK_OIDC_ISSUER, followed by /.well-known/openid-configuration, must open from this machine."
        yield checks.Error(fault, hint)


def slack() -> Iterator[checks.CheckMessage]:
    if settings.SLACK_BOT_TOKEN and not find_spec("slack_bolt"):
        yield checks.Error("It has a token, but its extra is missing.", 'Run: pip install "askback-server[slack]"')
