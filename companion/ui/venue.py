"""Where the app runs: on a server, on a phone, or wholly in a browser."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from companion.service.addresses import Reach
from companion.service.going_live.departure import LiveServer
from companion.service.registry import Registry


@dataclass(frozen=True)
class Venue:
    """With no `reach`, nobody can follow live."""

    registry: Registry
    reach: Reach | None = None
    serves_app: bool = False  # Another device can open this app at our address.
    site_url: str = ""
    resume: Callable[[], Awaitable[None]] | None = None
    forgets: bool = False  # The browser deletes the tables after some days without a visit.
    live_server: LiveServer | None = None  # Where the static site's tables can go live.
    # The static site starts without the libraries that read spreadsheets.
    fetch_readers: Callable[[], Awaitable[None]] | None = None

    @property
    def public(self) -> bool:
        return bool(self.reach and self.reach.public)
