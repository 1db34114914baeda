"""Nothing here opens a socket: the adapters and the server are stand-ins."""

import errno
import socket
from types import SimpleNamespace
from unittest.mock import MagicMock

import ifaddr
import pytest

from gemyahoo.cli.arguments import UsageError, parse
from gemyahoo.cli.guest_service import GuestService
from gemyahoo.web import addresses
from gemyahoo.web import listener as listener
from gemyahoo.web.guest_list import GuestList


def address(spelled):
    ip, _, prefix = spelled.partition("/") if isinstance(spelled, str) else (spelled, "", "")
    return SimpleNamespace(ip=ip, network_prefix=int(prefix or 24))


def adapters(monkeypatch, **ips):
    found = [SimpleNamespace(nice_name=name, ips=[address(ip)]) for name, ip in ips.items()]
    monkeypatch.setattr(socket, "gethostname", lambda: "Kitchen.example.org")
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


@pytest.fixture
def bound(monkeypatch):
    """The addresses at which a server was asked for."""
    asked = []

    def server(address, *_):
        asked.append(address)
        return SimpleNamespace(port=address[1])

    monkeypatch.setattr(listener, "Server", server)
    return asked


def default_listener():
    home = SimpleNamespace(spawn=lambda work: work.close())
    return GuestService(home, MagicMock(), parse([])).listener


def test_by_default_every_interface_is_served_and_the_home_network_is_named_first(monkeypatch, bound):
    adapters(
        monkeypatch,
        lo="127.0.0.1",
        docker0="172.17.0.1",
        virbr0="192.168.122.1",
        tailscale0="100.90.1.2",
        eth0="169.254.3.4",
        eth1=("fe80::1", 0, 2),
        wlan0="10.0.0.7",
    )
    (way_in := default_listener()).admit(GuestList(("secret",)))
    assert bound == [("0.0.0.0", 1994)]
    hosts = "10.0.0.7", "kitchen.local", "100.90.1.2", "192.168.122.1", "172.17.0.1"
    assert way_in.sites == [f"http://{host}:1994/" for host in hosts]


@pytest.mark.parametrize("home", ["172.20.0.5", "10.0.0.7/8", "100.70.0.9/10", "203.0.113.9"])
@pytest.mark.parametrize(
    ("name", "ip"),
    [
        ("tun0", "192.168.255.6"),
        ("wg0", "10.0.0.2"),
        ("utun4", "192.168.0.2/32"),
        ("office", "192.168.9.2/32"),
        ("TAP-Windows Adapter V9", "10.8.0.6"),
        ("Cisco AnyConnect Secure Mobility Client", "192.168.77.3/20"),
    ],
)
def test_the_home_network_comes_before_any_tunnel(monkeypatch, home, name, ip):
    adapters(monkeypatch, **{name: ip, "Intel(R) Wi-Fi 6 AX201": home})
    assert addresses.own_addresses() == [home.partition("/")[0], ip.partition("/")[0]]


def test_without_a_network_that_is_said_and_this_computer_can_still_join(monkeypatch, bound):
    adapters(monkeypatch, lo="127.0.0.1")
    with pytest.raises(listener.Unreachable, match="on no network"):
        (way_in := default_listener()).admit(GuestList(("secret",)))
    assert way_in.sites == ["http://127.0.0.1:1994/"]


def test_an_address_that_is_not_ours_is_named(monkeypatch):
    def refuse(*_):
        raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address (while attempting to bind)")

    monkeypatch.setattr(listener, "Server", refuse)
    with pytest.raises(listener.Unreachable, match=r"0.0.0.0:1994 \(cannot assign requested address\)$"):
        default_listener().admit(GuestList(("secret",)))


def test_a_given_address_is_the_one_in_the_link():
    assert addresses.sites(*parse(["--listen", "[::1]:80"]).listen) == ["http://[::1]:80/"]


@pytest.mark.parametrize(
    "words",
    [
        ("--listen", ""),
        ("--listen", "a:65536"),
        ("--listen", "a b:1"),
        ("--listen", "a..b:1"),
        ("--public-url", "dice.example.org"),
        ("--public-url", "https://dice.example.org/#x"),
        ("--players", "guest:"),
    ],
)
def test_nonsense_on_the_command_line_is_refused(words):
    with pytest.raises(UsageError, match=words[0]):
        parse(words)
