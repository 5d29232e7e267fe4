"""The registry of channels. To add one: a module that ends in a `Transport`, a `Destination.Kind`, and a line here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib import import_module
from typing import cast

from ..models import Delivery, Destination
from ..outbound import SendResult
from ..services import Change

# By name, as some are slow to import. A typed address goes to the first that claims it.
MODULES: dict[str, str] = {
    Destination.Kind.WEBHOOK: "webhooks",
    Destination.Kind.SLACK: "slack.transport",
    Destination.Kind.CHAT: "chat",
    Destination.Kind.EMAIL: "mail",
}


@dataclass(frozen=True)
class Example:
    """A line beside the set-up form."""

    name: str
    address: str = ""
    remark: str = ""


@dataclass(frozen=True)
class Transport:
    set_up: Callable[[Destination], None]
    """Fills in a new destination from its typed address, or raises `ValidationError`."""
    send: Callable[[Delivery], SendResult]
    """Closes the database connection before it uses the network: the pool is small, and the other side may be slow."""
    claims: Callable[[str], bool] = lambda address: False
    """Whether an address typed on a notifications page is meant for it."""
    examples: Callable[[Destination], Iterable[Example]] = lambda destination: ()
    follow: Callable[[Change], None] = lambda change: None
    """Runs in the transaction of each change to a session, to queue updates to what it has sent."""


def transport(kind: str) -> Transport:
    return cast(Transport, import_module(f".{MODULES[kind]}", __package__).TRANSPORT)


def for_people() -> dict[str, Transport]:
    return {kind: transport(kind) for kind in MODULES if kind != Destination.Kind.WEBHOOK}
