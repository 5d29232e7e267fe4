"""A notification by email."""

import smtplib
import ssl
from urllib.parse import urlsplit

from django import db
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.mail import EmailMessage, EmailMultiAlternatives, get_connection
from django.core.validators import validate_email

from accounts.sign_in_links import way_in

from ..models import Delivery, Destination
from ..outbound import SendResult
from .letters import letter_for
from .payloads import Notice
from .transports import Example, Transport

NOT_SET_UP = "Email is not set up on this server: ASKBACK_EMAIL_URL is empty"
_REFUSED: dict[type, str] = {
    smtplib.SMTPConnectError: "the connection",
    smtplib.SMTPHeloError: "the greeting",
    smtplib.SMTPAuthenticationError: "the user name or password in ASKBACK_EMAIL_URL",
    smtplib.SMTPSenderRefused: "the sender in ASKBACK_EMAIL_FROM",
    smtplib.SMTPDataError: "the message",
}
# The narrower kinds come first.
_FAILURES: dict[type, str] = {
    ssl.SSLCertVerificationError: "The mail server's TLS certificate could not be verified",
    ssl.SSLError: "TLS with the mail server failed: check the scheme and port in ASKBACK_EMAIL_URL",
    smtplib.SMTPServerDisconnected: "The mail server hung up or stopped responding",
    smtplib.SMTPException: "The mail server does not offer the TLS or sign-in that ASKBACK_EMAIL_URL asks for",
}


def examples(destination: Destination) -> list[Example]:
    if settings.EMAIL_URL:
        return [Example("Email", "you@example.com")]
    return [Example("Email", remark="Off until the server sets ASKBACK_EMAIL_URL")]


def set_up(destination: Destination) -> None:
    try:
        validate_email(destination.address)
    except ValidationError:
        raise ValidationError("Enter one email address, or a whole service address like the examples.") from None
    if not settings.EMAIL_URL:
        raise ValidationError(f"{NOT_SET_UP}.")
    destination.address = destination.label = destination.address.lower()


def send(delivery: Delivery) -> SendResult:
    if not settings.EMAIL_URL:
        return SendResult("refused", NOT_SET_UP)
    message = _message(delivery)
    db.connection.close()
    try:
        message.send()
    except OSError as error:  # smtplib's and ssl's errors are among these.
        return _judge(error)
    return SendResult("delivered", "Accepted by the mail server")


def connection_fault() -> str | None:
    """Signs in to the mail server, and sends nothing."""
    try:
        with get_connection():
            return None
    except OSError as error:
        return _judge(error).detail


def _judge(error: OSError) -> SendResult:
    match error:
        case smtplib.SMTPRecipientsRefused():
            [(code, _)] = error.recipients.values()
            return _refusal("the recipient", code)
        case smtplib.SMTPResponseException():
            return _refusal(_REFUSED.get(type(error), "a command"), error.smtp_code)
    for kind, detail in _FAILURES.items():
        if isinstance(error, kind):
            return SendResult("retry", detail)
    return SendResult("retry", f"Could not reach the mail server ({type(error).__name__})")


def _refusal(what: str, code: int) -> SendResult:
    """A 5xx reply is permanent, and the same message must not be tried again (RFC 5321, 4.2.1)."""
    return SendResult("refused" if code >= 500 else "retry", f"The mail server refused {what} (SMTP {code})")


def _message(delivery: Delivery) -> EmailMessage:
    notice = Notice.of(delivery)
    destination = delivery.destination
    entrance = way_in(destination.user, destination.address, notice.link) if delivery.session else notice.link
    text, html = letter_for(delivery.session, notice, entrance)
    return EmailMultiAlternatives(
        # A mail reader would decode "=?utf-8?b?...?=" into other text than was asked.
        subject=notice.subject.replace("=?", "=\N{ZERO WIDTH SPACE}?"),
        body=text,
        alternatives=[(html, "text/html")] if html else [],
        to=[destination.address],
        headers={
            # The same on every attempt, so that a mailbox can drop a repeat.
            "Message-ID": f"<{delivery.message_id}@{urlsplit(settings.BASE_URL).hostname}>",
            "Auto-Submitted": "auto-generated",
        },
    )


# It stands before the other channels for people in the registry, so it takes whatever they do not claim.
TRANSPORT = Transport("Email", set_up, send, claims=lambda address: True, examples=examples)
