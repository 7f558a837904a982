"""Keeping Python's garbage collector off what lives long.

A full collection walks every object while every table waits: a fifth of a second for 50,000
entries, and 0.7 s for 200 tables with their followers. It seldom frees anything, because a log's
states have no cycles.
"""

import gc
import time

LONG = 2000  # Entries.
MOST_DELAY = 600  # Seconds for which a busy host leaves frozen garbage.


class Collector:
    def __init__(self) -> None:
        self._frozen_since: float | None = None

    def _freeze(self) -> None:
        gc.freeze()
        self._frozen_since = self._frozen_since or time.monotonic()

    def passing(self, version: int) -> None:
        """Call this at each entry of a replay."""
        if version % LONG == 0:
            self._freeze()

    def freeze_survivors(self, phase: str, info: dict[str, int]) -> None:
        """For `gc.callbacks`: each full collection then walks only what is new since the last."""
        if phase == "stop" and info["generation"] == 2:
            self._freeze()

    def catch_up(self, longest_open: int, *, is_busy: bool = False) -> None:
        """Frozen garbage is never collected, so unfreeze once no long log is open."""
        if self._frozen_since is None or longest_open >= LONG:
            return
        if is_busy and time.monotonic() - self._frozen_since < MOST_DELAY:
            return
        gc.unfreeze()
        gc.collect()
        self._frozen_since = None


collector = Collector()  # A process has one garbage collector.
