"""The addresses at which another phone can reach this host."""

import ipaddress
import re
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlsplit

from engines.refusal import Refusal

# In the order in which to offer them; the first pattern that fits an adapter's name is taken.
_KINDS = (
    (3, "Docker or a virtual machine", r"docker|br-|veth|virbr|vmnet|vbox|virtual(?!.*#)|wsl"),
    (2, "VPN", r"^u?tun|^tap|^wg|tailscale|^zt|vpn|^ppp"),
    (4, "Mobile data", r"rmnet|pdp_ip|ccmni"),
    (0, "Hotspot", r"^ap\d|swlan|softap|bridge1\d\d"),
    (0, "Wi-Fi", r"^wl|wi-?fi|wireless|^en0$"),
    (1, "Network", r""),
)


class Address(NamedTuple):
    url: str
    label: str


def is_local(host: str | None) -> bool:
    """Whether another phone would reach only itself, or nothing, at this host."""
    try:
        ip = ipaddress.ip_address(host or "")
    except ValueError:
        return not host or host.lower().split(".")[-1] == "localhost"
    return ip.is_loopback or ip.is_unspecified or ip.is_link_local


def base_url(typed: str, port: int | None = None) -> str:
    """From "192.168.1.5" or "https://cards.example/": a URL without the last slash."""
    text = typed.strip()
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        extra = f":{port}" if port and not parts.port and "://" not in text else ""
        valid = re.fullmatch(r"[\w.:-]+", parts.hostname or "") and " " not in text
    except ValueError:
        valid = None
    if not valid or parts.scheme not in ("http", "https"):
        raise Refusal("bad_address", f"{text[:60]!r} is not an address like 192.168.1.5.")
    return f"{parts.scheme}://{parts.netloc}{extra}{parts.path}".rstrip("/")


def follow_url(base: str, code: str) -> str:
    return f"{base}/t/{code}"


def host_url(base: str, code: str, key: str) -> str:
    """The key is in the fragment, which browsers do not send, so no proxy logs it."""
    return f"{base}/#/{code}/host/{key}"


def _adapters() -> list[tuple[str, str]]:
    import ifaddr  # noqa: PLC0415 - absent in the browser

    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    return [
        (each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str)
    ]


@dataclass
class Reach:
    """Where the server listens. A port of 0 means that it does not."""

    host: str = "0.0.0.0"
    port: int = 0
    scheme: str = "http"
    public_url: str = ""

    def url(self, host: str) -> str:
        return f"{self.scheme}://{f'[{host}]' if ':' in host else host}:{self.port}"

    def addresses(self, asked_at: str = "") -> list[Address]:
        """The best first. `asked_at` is a URL at which somebody has just reached us."""
        found = {self.public_url: "Public address"} if self.public_url else {}
        if asked_at and not is_local(urlsplit(asked_at).hostname):
            found.setdefault(asked_at, "This page's address")
        if self.port and self.host in ("0.0.0.0", "::"):
            kinds = (
                (*next(k[:2] for k in _KINDS if re.search(k[2], name.lower())), ip)
                for name, ip in _adapters()
                if not is_local(ip)
            )
            for _, label, ip in sorted(kinds):
                found.setdefault(self.url(ip), label)
        elif self.port and not is_local(self.host):
            found.setdefault(self.url(self.host), "Network")
        return [Address(url, label) for url, label in found.items()]
