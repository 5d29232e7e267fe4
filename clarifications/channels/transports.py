"""The registry of channels. To add one: a module that ends in a `Transport`, and a line here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import cast

from ..models import Delivery, Destination
from ..outbound import SendResult
from ..services import Change

# Each `Destination.kind`, in at most 16 characters, with its module. They are imported on first use, as some are slow.
# A typed address goes to the last that claims it, so the most general come first.
MODULES = {
    Destination.WEBHOOK: "webhooks",
    Destination.EMAIL: "mail",
    "chat": "chat",
    "slack": "slack.transport",
}


@dataclass(frozen=True)
class Example:
    """A line beside the set-up form."""

    name: str
    address: str = ""
    remark: str = ""


@dataclass(frozen=True)
class Transport:
    name: str
    """Shown under each of its destinations."""
    set_up: Callable[[Destination], None]
    """Checks a new destination's typed `address` and sets its `label`, or raises `ValidationError`."""
    send: Callable[[Delivery], SendResult]
    """Closes the database connection before it uses the network: the pool is small, and the other side may be slow."""
    claims: Callable[[str], bool] = lambda address: False
    """Whether an address typed on a notifications page is meant for it."""
    examples: Callable[[Destination], Iterable[Example]] = lambda destination: ()
    """The addresses that the owner of this new destination could enter."""
    follow: Callable[[Change], None] = lambda change: None
    """Runs in the transaction of each change to a session, to queue updates to what it has sent."""


@cache
def transport(kind: str) -> Transport:
    return cast(Transport, import_module(f".{MODULES[kind]}", __package__).TRANSPORT)


def for_people() -> dict[str, Transport]:
    return {kind: transport(kind) for kind in MODULES if kind != Destination.WEBHOOK}


def channel_name(kind: str) -> str:
    """A destination may outlive its channel, and must still be listed so that it can be removed."""
    return transport(kind).name if kind in MODULES else kind
