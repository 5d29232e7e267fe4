"""Web origins, written exactly as a browser sends them."""

import re
from contextlib import suppress
from ipaddress import IPv4Address

import idna

from .faults import quoted

MOST_ORIGINS = 20
"""They all go into one response header."""

_ORIGIN = re.compile(r"(https?)://([^/:?#@]+)(?::([0-9]{1,5}))?/?", re.IGNORECASE | re.ASCII)
_DEFAULT_PORTS = {"http": 80, "https": 443}


def read_origins(text: str) -> list[str]:
    origins = list(dict.fromkeys(_read_origin(each) for each in re.findall(r"[^\s,]+", text)))
    if len(origins) > MOST_ORIGINS:
        raise ValueError(f"List at most {MOST_ORIGINS} origins.")
    return origins


def _read_origin(text: str) -> str:
    if "*" in text:
        raise ValueError(f"{quoted(text)} has a wildcard. List each origin in full.")
    if match := _ORIGIN.fullmatch(text):
        scheme = match[1].lower()
        port = int(match[3] or _DEFAULT_PORTS[scheme])
        with suppress(ValueError):
            if 0 < port < 2**16:
                return f"{scheme}://{_host(match[2])}" + (f":{port}" if port != _DEFAULT_PORTS[scheme] else "")
    raise ValueError(
        f"{quoted(text)} is not an origin. Give the scheme, the host and any port, with no path, "
        "as in https://app.example.com."
    )


def _host(typed: str) -> str:
    """A name or an IPv4 address. A content security policy can hold no other."""
    host = idna.encode(typed, uts46=True).decode()
    return str(IPv4Address(host)) if host.rpartition(".")[2].isdigit() else host
