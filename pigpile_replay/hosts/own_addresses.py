"""The addresses at which other devices may find this computer."""

import socket
from ipaddress import IPv4Address

from .access import as_address

# It is kept for documentation (RFC 5737), so no network has it, and only the default route leads there.
NOWHERE = ("203.0.113.1", 9)


def own_addresses(listening_on: str) -> dict[str, str]:
    """What to type into a browser, each with the name of its network adapter, which may be empty.

    For "every address", they are those of this computer's networks, likeliest first.
    """
    address = as_address(listening_on)
    is_every_address = listening_on in ("", "*") or (address is not None and address.is_unspecified)
    if not is_every_address:
        is_ipv6 = address is not None and address.version == 6
        host = f"[{address}]" if is_ipv6 else listening_on
        return {host: ""}
    import ifaddr

    own = [ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    usable = {str(ip.ip): ip.nice_name for ip in own if _reaches_others(IPv4Address(ip.ip))}
    routed = default_route_address()

    def unlikeliness(one: str) -> tuple[bool, bool, bool]:
        is_like_a_home = one.startswith("192.168.")
        is_like_docker = one.startswith("172.")
        return one != routed, not is_like_a_home, is_like_docker

    return {one: usable[one] for one in sorted(usable, key=unlikeliness)} or {"127.0.0.1": ""}


def default_route_address() -> str | None:
    """This computer's address on the network that leads outwards, if one does.

    Nothing is sent: connecting a datagram socket only looks its route up.
    """
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(NOWHERE)
            address, _port = probe.getsockname()
            return str(address)
    except OSError:
        return None


def _reaches_others(address: IPv4Address) -> bool:
    return not (address.is_loopback or address.is_link_local)
