"""A notification by email, as plain text."""

import json
import smtplib
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage

from ..models.deliveries import Delivery
from .outcomes import Outcome
from .payloads import Notice

NOT_SET_UP = "Email is not set up on this server: ASKBACK_EMAIL_URL is empty"


def send(delivery: Delivery) -> Outcome:
    if not settings.EMAIL_URL:
        return Outcome("refused", NOT_SET_UP)
    try:
        _message(delivery).send()
    except smtplib.SMTPRecipientsRefused as error:
        [(code, _)] = error.recipients.values()
        return Outcome("refused" if code >= 500 else "retry", f"The mail server refused the recipient (SMTP {code})")
    except smtplib.SMTPResponseException as error:
        return Outcome("retry", f"The mail server did not take it (SMTP {error.smtp_code})")
    except OSError as error:
        return Outcome("retry", f"Could not reach the mail server ({type(error).__name__})")
    return Outcome("delivered", "Accepted by the mail server")


def _message(delivery: Delivery) -> EmailMessage:
    notice = Notice(**json.loads(delivery.payload))
    return EmailMessage(
        # A mail reader would decode "=?utf-8?b?...?=" into other text than was asked.
        subject=notice.subject.replace("=?", "=\N{ZERO WIDTH SPACE}?"),
        body=f"{notice.text}\n{notice.link}\n",
        to=[delivery.destination.address],
        headers={
            # The same on every attempt, so that a mailbox can drop a repeat.
            "Message-ID": f"<{delivery.message_id}@{urlsplit(settings.BASE_URL).hostname}>",
            "Auto-Submitted": "auto-generated",
        },
    )
