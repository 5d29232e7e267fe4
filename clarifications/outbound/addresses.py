"""Which network addresses Askback may be told to connect to."""

import socket
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

_GLOBAL_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")


class PrivateAddress(Exception):
    pass


def is_public(text: str) -> bool:
    """`is_private` misses shared address space, and `is_global` admits multicast and wrapped IPv4 addresses."""
    address = ip_address(text)
    if isinstance(address, IPv4Address):
        return address.is_global and not address.is_multicast
    if wrapped := _wrapped_ipv4(address):
        return is_public(str(wrapped))
    return address.is_global and address in _GLOBAL_UNICAST


def is_plainly_private(host: str) -> bool:
    """What a form can tell without a look-up. The check that counts is made on connecting."""
    try:
        return not is_public(host)
    except ValueError:
        return host.lower().rstrip(".").rpartition(".")[2] == "localhost"


def resolve(host: str, *, allow_private: bool) -> list[str]:
    """Connect to these and never to the name, whose answer may differ the next time."""
    found = [str(entry[4][0]) for entry in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]
    if not allow_private and not all(map(is_public, found)):
        raise PrivateAddress
    return list(dict.fromkeys(found))


def _wrapped_ipv4(address: IPv6Address) -> IPv4Address | None:
    return IPv4Address(address.packed[-4:]) if address in _NAT64 else address.ipv4_mapped or address.sixtofour
