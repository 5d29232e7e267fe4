"""The guard on outgoing addresses. Nothing here opens a connection: resolver and transport are stubs."""

import json
import socket
import subprocess
import sys
from ipaddress import IPv6Address
from types import SimpleNamespace

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clarifications.channels.networks import may_be_private
from clarifications.models.deliveries import Delivery, Destination
from clarifications.outbound.addresses import PrivateAddress, is_plainly_private, is_public
from clarifications.outbound.chat_process import ConnectionGuard
from clarifications.outbound.send_results import PRIVATE
from tests.channels.support import details, notification, run_jobs, webhook
from tests.support.server import ROOT

PUBLIC_ADDRESSES = ["93.184.215.14", "100.128.0.1", "2606:2800:21f:cb07::1", "64:ff9b::5db8:d70e"]
PRIVATE_ADDRESSES = [
    *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "198.18.0.1"),
    *("224.0.0.1", "240.0.0.1", "255.255.255.255", "::", "::1", "fd00::1", "fe80::1%eth0", "fec0::1", "ff0e::1"),
    *("::ffff:127.0.0.1", "::127.0.0.1", "64:ff9b::7f00:1", "64:ff9b:1::1", "2002:a00:1::", "2001::1"),
]


@pytest.mark.parametrize("address", PUBLIC_ADDRESSES + PRIVATE_ADDRESSES)
def test_addresses_are_classified(address):
    assert is_public(address) == (address in PUBLIC_ADDRESSES)


@given(st.ip_addresses(v=4))
def test_wrapping_an_address_in_ipv6_changes_nothing(address):
    for wrapped in (f"::ffff:{address}", f"64:ff9b::{address}", IPv6Address(0x2002 << 112 | int(address) << 80)):
        assert is_public(str(wrapped)) == is_public(str(address))


def test_a_form_can_tell_literal_addresses_and_localhost():
    assert all(map(is_plainly_private, ["10.0.0.1", "::1", "LocalHost.", "app.localhost"]))
    assert not any(map(is_plainly_private, ["example.com", "localhost.example.com", "93.184.215.14"]))


@pytest.fixture
def network(transactional_db, monkeypatch):
    """Each look-up of the webhook's host takes the next of `answers`. Requests end up in `requests`."""
    network = SimpleNamespace(answers=[], requests=[], unreachable=set())
    real_lookup = socket.getaddrinfo

    def look_up(host, *arguments, **options):
        if host != "hooks.example.com":
            assert host in {"127.0.0.1", "localhost"}, "Only the test database may be looked up"
            return real_lookup(host, *arguments, **options)
        if not network.answers:
            raise socket.gaierror
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (address, 0)) for address in network.answers.pop(0)]

    async def transport(self, request):
        network.requests.append(request)
        if request.url.host in network.unreachable:
            raise httpx.ConnectError("unreachable")
        return httpx.Response(200)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    monkeypatch.setattr(httpx.AsyncHTTPTransport, "handle_async_request", transport)
    return network


@pytest.fixture
def deliver_once(network, api, agent):
    def deliver():
        webhook(agent, "https://hooks.example.com:8443/in?a=1")
        api.create()
        run_jobs()
        return Delivery.objects.get()

    return deliver


@pytest.mark.parametrize("answer", [["10.0.0.1"], ["93.184.215.14", "::1"]])
def test_a_name_with_a_private_address_is_refused_and_not_retried(network, deliver_once, answer):
    network.answers = [answer]
    delivery = deliver_once()
    assert (delivery.state, details(delivery), network.requests) == ("failed", [PRIVATE.detail], [])


def test_the_address_that_was_checked_is_the_one_connected_to(network, deliver_once):
    network.answers = [["93.184.215.14"], ["10.0.0.1"]]
    assert deliver_once().state == "delivered"
    [request] = network.requests
    assert request.url == "https://93.184.215.14:8443/in?a=1"
    assert request.headers["host"] == "hooks.example.com:8443"
    assert request.extensions["sni_hostname"] == "hooks.example.com"


def test_a_host_is_tried_at_each_of_its_addresses(network, deliver_once):
    network.answers, network.unreachable = [["2606:2800:21f:cb07::1", "93.184.215.14"]], {"2606:2800:21f:cb07::1"}
    assert deliver_once().state == "delivered"
    assert [request.url.host for request in network.requests] == ["2606:2800:21f:cb07::1", "93.184.215.14"]


def test_an_unknown_name_is_retried(deliver_once):
    delivery = deliver_once()
    assert (delivery.state, details(delivery)) == ("pending", ["The host name was not found"])


def test_the_setting_opens_the_private_network_to_admins_only(settings, agent, make_user):
    users = [make_user("admin", "Admin"), make_user("analyst", "Analyst"), make_user("respondent")]
    destinations = [Destination(agent=agent), *(Destination(user=user) for user in users)]
    assert not any(map(may_be_private, destinations))
    settings.ALLOW_PRIVATE_ADDRESSES = True
    assert list(map(may_be_private, destinations)) == [True, True, False, False]


def test_an_ordinary_users_chat_notification_is_sent_under_guard(loopback, api, make_user, monkeypatch):
    orders = []

    def run(command, *, input, **options):
        orders.append(json.loads(input))
        return SimpleNamespace(stdout='{"result": "delivered", "detail": ""}')

    monkeypatch.setattr(subprocess, "run", run)
    notification("ntfys://ntfy.example.com/topic", user=make_user("respondent"))
    api.create(assignee="respondent")
    run_jobs()
    assert [order["allow_private"] for order in orders] == [False]


def test_the_chat_guard_admits_public_internet_addresses_only():
    guard, internet = ConnectionGuard(), SimpleNamespace(family=socket.AF_INET)
    guard("socket.connect", (internet, ("93.184.215.14", 443)))
    assert not guard.refused
    for arguments in [(internet, ("10.0.0.1", 80)), (SimpleNamespace(family=socket.AF_UNIX), "example.sock")]:
        with pytest.raises(PrivateAddress):
            guard("socket.connect", arguments)


STUBBED_CHAT_PROCESS = """
import socket, sys
from clarifications.outbound import chat_process

def connect(self, address):
    sys.audit("socket.connect", self, address)  # As the real one does first.
    raise ConnectionRefusedError

socket.socket.connect = connect
socket.getaddrinfo = lambda *_, **__: [(socket.AF_INET, socket.SOCK_STREAM, 6, "", ("10.0.0.1", 80))]
chat_process.main()
"""


def test_apprise_is_stopped_when_a_name_leads_to_a_private_address():
    order = {"address": "ntfy://ntfy.example.com/topic", "text": "Hello", "link": "", "allow_private": False}
    output = subprocess.check_output(
        [sys.executable, "-c", STUBBED_CHAT_PROCESS], input=json.dumps(order), text=True, cwd=ROOT
    )
    assert json.loads(output) == vars(PRIVATE)
