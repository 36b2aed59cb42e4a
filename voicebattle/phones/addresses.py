"""Where to listen: this machine's own address on the home network, read from its interfaces."""

import re
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

from voicebattle.errors import BadInput, DeviceError
from voicebattle.languages.language import line

USUAL_PORTS = range(1989, 1994)
# The likeliest comes first.
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|cni|podman|vmnet|vbox|tun|tap|utun|wg|zt|ppp|bridge1\d\d)"
    r"|virtual|vmware|vpn|wireguard|wintun|tailscale|zerotier",
    re.IGNORECASE,
)


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


def is_on_home_network(host: str) -> bool:
    try:
        address = IPv4Address(host)
    except ValueError:
        return False
    return address.is_loopback or any(address in network for network in _HOME_NETWORKS)


def parse(text: str) -> Address:
    host, _, port = text.strip().lower().removeprefix("http://").rstrip("/").partition(":")
    host = "127.0.0.1" if host == "localhost" else host
    if not re.fullmatch(r"[0-9]{1,5}", port := port or str(USUAL_PORTS[0])) or int(port) > 65535:
        raise BadInput(line("phones_bad_address"))
    if not is_on_home_network(host):
        raise BadInput(line("phones_not_at_home"))
    return Address(host, int(port))


def own_host() -> str:
    """Tunnels and the networks of virtual machines are passed over, since no phone is on them."""
    import ifaddr

    found = [
        IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        if not (_VIRTUAL_ADAPTER.search(adapter.name) or _VIRTUAL_ADAPTER.search(adapter.nice_name))
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    for address in (each for network in _HOME_NETWORKS for each in found if each in network):
        return str(address)
    raise DeviceError(line("phones_no_network"))
