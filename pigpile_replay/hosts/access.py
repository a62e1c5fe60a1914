"""Who may reach the server: its token, the names that it answers to, and how fast a page may talk."""

import ipaddress
import re
import secrets
import socket
import time
from pathlib import Path

from cachetools import TTLCache

from ..files.disk import data_folder
from ..files.stored import changing, store


def saved_token(renew: bool = False) -> str:
    """The token is kept, readable by this user alone, so that bookmarks and open pages outlive a restart."""
    path = data_folder() / "app-token"
    token = None if renew else _read_token(path)  # with no lock, which a folder that is read-only would refuse
    if token:
        return token
    with changing(path.parent):
        token = None if renew else _read_token(path)  # another app may have started meanwhile
        if not token:
            token = secrets.token_hex(24)
            store(path, token.encode(), private=True)
    return token


def _read_token(path: Path) -> str | None:
    try:
        token = path.read_text("ascii").strip()
    except (OSError, UnicodeError):
        return None
    return token if re.fullmatch("[0-9a-f]{48}", token) else None


def is_loopback(host: str) -> bool:
    address = as_address(host)
    return host == "localhost" or (address is not None and address.is_loopback)


def answers_to(host: str, listening_on: str) -> bool:
    """A foreign site can point its own name at this computer, so only names that it cannot own are accepted."""
    host = host.lower()
    if is_loopback(host) or is_loopback(listening_on):
        return is_loopback(host)
    own = socket.gethostname().lower()
    short_name, _, _ = own.partition(".")
    return as_address(host) is not None or host in (listening_on.lower(), own, f"{short_name}.local")


class RateLimit:
    """Allows a burst, and then a steady rate."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._rate = per_second
        self._burst = burst
        self._allowance = burst
        self._time = _now()

    def wait_for(self, amount: float) -> float:
        """The seconds to wait before using this much."""
        now = _now()
        earned = (now - self._time) * self._rate
        self._allowance = min(self._burst, self._allowance + earned) - amount
        self._time = now
        return max(0.0, -self._allowance / self._rate)


class WrongTries:
    """The links that each address has lately tried in vain. A page that repeats a dead link counts once."""

    MOST = 10
    SECONDS = 60
    MOST_ADDRESSES = 10_000

    def __init__(self) -> None:
        # For each address, when it last tried each link.
        self._tried: TTLCache[str, dict[str, float]] = TTLCache(self.MOST_ADDRESSES, self.SECONDS, timer=_now)

    def add(self, address: str, link: str) -> None:
        if not self.are_used_up(address):
            self._tried[address] = {**self._recent(address), link[:100]: _now()}

    def are_used_up(self, address: str) -> bool:
        """For every address once there are too many to tell apart."""
        return len(self._recent(address)) >= self.MOST or len(self._tried) >= self.MOST_ADDRESSES

    def _recent(self, address: str) -> dict[str, float]:
        since = _now() - self.SECONDS
        return {link: then for link, then in self._tried.get(address, {}).items() if then > since}


def _now() -> float:
    return time.monotonic()


def as_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return None
