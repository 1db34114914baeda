"""The addresses at which guests can reach this machine."""

import re
import socket
from enum import IntEnum, auto
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Home routers hand out the first two. The last is mostly a container's or a virtual machine's.
_LIKELIEST = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12")))
_VIRTUAL = re.compile("^(docker|virbr|vbox|vmnet|veth|br-|bridge|lx|podman)|virtualbox|vmware|hyper-v")
_TUNNEL = re.compile(
    "^(u?tun|tap|wg|zt|ppp|ipsec|gpd|feth|ham|nebula|proton)|vpn|tunnel|wintun|cscotun|wireguard|tailscale"
    "|zerotier|hamachi|nordlynx|mullvad|anyconnect|globalprotect|pangp|fortinet|warp"
)
_POINT_TO_POINT = 30
"""A prefix of this length leaves no room for a router and a phone."""
_EVERY_INTERFACE = "0.0.0.0", "::"


class _Adapter(IntEnum):
    """From the likeliest to lead to a phone."""

    HOME = auto()
    TUNNEL = auto()
    VIRTUAL = auto()


def sites(host: str, port: int) -> list[str]:
    """Where a server bound there is found, the likeliest first; nowhere if there is no network."""
    if host not in _EVERY_INTERFACE:
        hosts = [f"[{host}]" if ":" in host else host]
    elif hosts := own_addresses():
        # Safari may refuse a socket to a bare address, but knows a computer by its name.
        name = socket.gethostname().partition(".")[0].lower()
        hosts[1:1] = [f"{name}.local"] if re.fullmatch("[a-z0-9-]+", name) and name != "localhost" else []
    return [f"http://{each}:{port}/" for each in hosts]


def own_addresses() -> list[str]:
    """Read from the adapters: nothing is sent to find them."""
    found = [
        (_kind(adapter.nice_name.lower(), each.network_prefix), _rank(address), str(address))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not ((address := IPv4Address(each.ip)).is_loopback or address.is_link_local)
    ]
    return list(dict.fromkeys(address for _, _, address in sorted(found)))


def _kind(name: str, prefix: int) -> _Adapter:
    if _VIRTUAL.search(name):
        return _Adapter.VIRTUAL
    return _Adapter.TUNNEL if _TUNNEL.search(name) or prefix >= _POINT_TO_POINT else _Adapter.HOME


def _rank(address: IPv4Address) -> int:
    return next((rank for rank, network in enumerate(_LIKELIEST) if address in network), len(_LIKELIEST))
