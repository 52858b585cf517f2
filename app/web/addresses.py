"""The page's address, on this machine and on the local network, and as a QR code."""

from ipaddress import IPv4Address

from saves.page_access import Access

_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}
_QUIET_MODULES = 2


def _network_hosts() -> list[str]:
    """Home routers hand out 192.168 more than 10, and 172 is mostly a container's."""
    import ifaddr

    found = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [host for host in found if not host.is_loopback and not host.is_link_local]
    usable.sort(key=lambda host: (not host.is_private, host.packed[0] != 192, host.packed[0] != 10))
    return [str(host) for host in usable]


def addresses(access: Access) -> list[str]:
    """The likeliest first. The last works only on this machine."""
    hosts = [*(_network_hosts() if access.lan else ()), "127.0.0.1"]
    return [f"http://{host}:{access.port}/{access.secret}/" for host in hosts]


def qr_lines(address: str) -> list[str]:
    """Two rows of modules to a line, with the light ones drawn, as on a dark terminal."""
    import segno

    rows = [[not dark for dark in row] for row in segno.make_qr(address, error="L").matrix_iter(border=_QUIET_MODULES)]
    rows += [[False] * len(rows[0])] * (len(rows) % 2)
    return [
        "".join(_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]
