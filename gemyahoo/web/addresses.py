"""The addresses at which guests can reach this machine."""

from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Home routers hand out the first two. The last is mostly a container's or a virtual machine's.
_LIKELIEST = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12")))
_VIRTUAL = "docker", "virbr", "vbox", "virtualbox", "vmnet", "vmware", "hyper-v", "br-", "bridge", "lx"
_EVERY_INTERFACE = "0.0.0.0", "::"


def sites(host: str, port: int) -> list[str]:
    """Where a server bound there is found, the likeliest first; nowhere if there is no network."""
    hosts = own_addresses() if host in _EVERY_INTERFACE else [f"[{host}]" if ":" in host else host]
    return [f"http://{each}:{port}/" for each in hosts]


def own_addresses() -> list[str]:
    """Read from the adapters: nothing is sent to find them."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), _rank(address), str(address))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not ((address := IPv4Address(each.ip)).is_loopback or address.is_link_local)
    ]
    return list(dict.fromkeys(address for _, _, address in sorted(found)))


def _rank(address: IPv4Address) -> int:
    return next((rank for rank, network in enumerate(_LIKELIEST) if address in network), len(_LIKELIEST))
