"""Games with levels, and a host's time that a test sets."""

from companion.service.tables import clock
from harness.nights import start

LEVELS = [
    {"minutes": 20, "blinds": [25, 50]},
    {"minutes": 20, "blinds": [50, 100]},
    {"minutes": 10},
    {"minutes": 15, "blinds": [100, 200], "ante": 25},
]
TOURNAMENT = start("tournament", "Cy", buy_in=2000, prizes=[70, 30], levels=LEVELS)
POKER = start("suntzu", "Cy", variant="holdem", stack=10_000, levels=LEVELS)


class HostTime:
    """It stands still until `now` is changed."""

    def __init__(self, monkeypatch):
        self.now = 1_800_000_000
        monkeypatch.setattr(clock, "now", lambda: self.now)

    def reading(self, running):
        return tuple(running.clock.read(self.now))
