"""Where others can reach this computer. Its network interfaces tell; no host is asked."""

import re
import socket
import time
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

import psutil

EVERYWHERE, LOOPBACK = "0.0.0.0", "127.0.0.1"
#: Interfaces of containers, virtual machines and VPNs, which no pupil is on.
_VIRTUAL = re.compile(
    r"docker|veth|br-|virbr|lxc|vmnet|vmware|vbox|virtual|^u?tun|^tap|^wg|^zt|tailscale|vpn", re.I
)
_LOOK_EVERY = 5  # seconds; a teacher may switch to a hotspot


def own_ips() -> list[str]:
    """Those on a network, the likeliest to be the classroom's first."""
    is_up = {name: stats.isup for name, stats in psutil.net_if_stats().items()}
    found = [
        (name, ip_address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and is_up.get(name)
    ]
    ranked = sorted(found, key=lambda it: (it[1].is_link_local, bool(_VIRTUAL.search(it[0]))))
    return [str(ip) for _name, ip in ranked if not ip.is_loopback]


def is_loopback(ip: str) -> bool:
    with suppress(ValueError):
        return ip_address(ip).is_loopback
    return ip == "localhost"


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class Whereabouts:
    """The addresses of a server that listens on `ip`. `proxy` is that of one in front of it."""

    def __init__(self, ip: str, port: int, proxy: str | None = None) -> None:
        self._ip, self._port, self.proxy = ip, port, proxy and proxy.rstrip("/")
        self.is_everywhere = ip in (EVERYWHERE, "::")
        self._looked_at = -float("inf")
        self._ips: list[str] = []

    @property
    def for_the_host(self) -> str:
        """It keeps the host's secret off the network, where that can be done."""
        return _url({EVERYWHERE: LOOPBACK, "::": "::1"}.get(self._ip, self._ip), self._port)

    def for_guests(self) -> Sequence[str]:
        if self.proxy:
            return [self.proxy]
        if self._ip == EVERYWHERE and time.monotonic() - self._looked_at > _LOOK_EVERY:
            self._looked_at, self._ips = time.monotonic(), own_ips()
        return [_url(ip, self._port) for ip in self._ips] or [self.for_the_host]

    def is_own(self, origin: str, host: str) -> bool:
        """Whether a page of this `origin`, asking for this `host`, is one that we served.

        Any site can point its own name at this computer, so a strange name proves nothing.
        """
        page, proxy = urlsplit(origin.lower()), urlsplit((self.proxy or "").lower())
        if self.proxy and (page.scheme, page.netloc) == (proxy.scheme, proxy.netloc):
            return True
        return page.netloc == host.lower() and self._is_own_name(page.hostname or "")

    def _is_own_name(self, name: str) -> bool:
        with suppress(ValueError):
            return bool(ip_address(name))
        own = socket.gethostname().lower()
        return name in ("localhost", self._ip.lower(), own, f"{own.partition('.')[0]}.local")
