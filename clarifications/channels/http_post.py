"""A POST to an address that a user entered: never to a private network unless allowed, and never for long."""

import asyncio
import re
import socket
import ssl
from functools import cache
from http import HTTPStatus

import httpx
from django import db
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.http import parse_http_date_safe

from ..models import Destination
from ..outbound import PRIVATE, TIMED_OUT, TIMEOUT_SECONDS, SendResult, addresses, http_status
from .networks import may_be_private, refuse_private

CONNECT_SECONDS = 5
PORTS = range(1, 2**16)
# Django's URL validator refuses names without a dot, which containers have.
_HOST = re.compile(rb"[\w-]{1,63}(\.[\w-]{1,63})*\.?|[\da-fA-F]*:[\da-fA-F:.]+")


def checked_url(destination: Destination, text: str) -> httpx.URL:
    """Raises `ValidationError` unless it is a web address that this destination's owner may use."""
    try:
        url = httpx.URL(text)
        usable = url.scheme in {"http", "https"} and url.host and _HOST.fullmatch(url.raw_host)
    except (httpx.InvalidURL, UnicodeError):
        usable = False
    if not usable or (url.port is not None and url.port not in PORTS) or re.search(r"\s", text):
        raise ValidationError("Enter a whole address that starts with https:// or http://")
    refuse_private(destination, url.host)
    return url


def post(destination: Destination, address: str, body: str, headers: dict[str, str] | None = None) -> SendResult:
    """The body is JSON unless `headers` gives another content-type. Any 2xx status counts as delivered."""
    url, allow_private = httpx.URL(address), may_be_private(destination)
    sent = httpx.Headers({"host": url.netloc.decode(), "content-type": "application/json", "user-agent": "Askback"})
    sent.update(headers)
    db.connection.close()
    try:
        pinned = addresses.resolve(url.raw_host.decode(), allow_private=allow_private)
        # httpx's own timeouts count each read anew, so a receiver that drips bytes could hold a thread for ever.
        return _judge(asyncio.run(asyncio.wait_for(_post(url, pinned, body, sent), TIMEOUT_SECONDS)))
    except addresses.PrivateAddress:
        return PRIVATE
    except socket.gaierror:
        return SendResult("retry", "The host name was not found")
    except TimeoutError:
        return TIMED_OUT
    except httpx.TransportError as error:
        return SendResult("retry", _describe(error))


async def _post(url: httpx.URL, pinned: list[str], body: str, headers: httpx.Headers) -> httpx.Response:
    """The response's body is never read."""
    # No proxy from the environment: the address that was checked must be the one connected to.
    async with httpx.AsyncClient(
        verify=_certificates(), trust_env=False, timeout=httpx.Timeout(None, connect=CONNECT_SECONDS)
    ) as client:
        try:
            async with client.stream(
                "POST",
                url.copy_with(host=pinned[0]),
                content=body,
                headers=headers,
                extensions={"sni_hostname": url.raw_host.decode()},
            ) as response:
                return response
        except (httpx.ConnectError, httpx.ConnectTimeout):
            if len(pinned) == 1:
                raise
    return await _post(url, pinned[1:], body, headers)


def _judge(response: httpx.Response) -> SendResult:
    status = response.status_code
    if httpx.codes.is_success(status):
        return SendResult("delivered", http_status(status))
    if status == HTTPStatus.GONE:
        return SendResult("gone", http_status(status))
    remark = ": redirects are not followed" if httpx.codes.is_redirect(status) else ""
    return SendResult("retry", http_status(status) + remark, _seconds(response.headers.get("retry-after", "")))


def _seconds(retry_after: str) -> float:
    """The header holds a number of seconds or a date."""
    if retry_after.isdecimal():
        return float(retry_after)
    moment = parse_http_date_safe(retry_after)
    return max(0, moment - timezone.now().timestamp()) if moment else 0


def _describe(error: httpx.TransportError) -> str:
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        return "The TLS certificate could not be verified"
    if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout):
        return "Could not connect"
    return "The connection ended without a valid response"


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()
