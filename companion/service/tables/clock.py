"""The clock that runs through a game's levels. Nothing ticks: it is worked out from an anchor."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from companion.table.night import Playing
from engines.levels import Level

_GAMES_KEPT = 10  # Undo can go back to an earlier game, which must find its own clock.


def now() -> float:
    """The host's time, which every screen goes by."""
    return time.time()


class Anchor(NamedTuple):
    """The clock stood `elapsed` seconds into `levels[at]`, and has run `since` then, if at all."""

    at: int = 0
    elapsed: float = 0
    since: float | None = None


Anchors = Mapping[int, Anchor]  # By the entry at which each game began.


def with_anchor(anchors: Anchors, began: int, anchor: Anchor) -> Anchors:
    others = [each for each in anchors.items() if each[0] != began]
    return dict([*others, (began, anchor)][-_GAMES_KEPT:])


class Reading(NamedTuple):
    at: int
    left: float  # Seconds. It stays at 0 once the last level has run out.


@dataclass(frozen=True)
class Clock:
    """
    >>> clock = Clock(1, (Level(20, (1, 2)), Level(10), Level(20, (2, 4))), Anchor(0, 60, 1000))
    >>> [tuple(clock.read(moment)) for moment in (1000, 2139, 2140, 9000)]
    [(0, 1140), (0, 1), (1, 600), (2, 0)]
    """

    began: int
    levels: tuple[Level, ...]
    anchor: Anchor

    @property
    def running(self) -> bool:
        return self.anchor.since is not None

    @property
    def last(self) -> int:
        return len(self.levels) - 1

    def seconds(self, at: int) -> int:
        return 60 * self.levels[at].minutes

    def read(self, moment: float) -> Reading:
        at, elapsed, since = self.anchor
        at = min(at, self.last)
        if since is not None:
            elapsed += max(moment - since, 0)
        while at < self.last and elapsed >= self.seconds(at):
            at, elapsed = at + 1, elapsed - self.seconds(at)
        return Reading(at, max(self.seconds(at) - elapsed, 0))

    def ends(self, at: int) -> float | None:
        """The moment at which that level runs out. None while the clock is paused."""
        first, elapsed, since = self.anchor
        if since is None:
            return None
        return since - elapsed + sum(map(self.seconds, range(min(first, at), at + 1)))

    def anchor_at(self, reading: Reading, since: float | None) -> Anchor:
        return Anchor(reading.at, self.seconds(reading.at) - reading.left, since)


def clock_of(playing: Playing | None, anchors: Anchors) -> Clock | None:
    """With no anchor, as in an imported record, it waits at the start of a level.

    That is the level whose blinds were last dealt, or else the first.
    """
    if playing is None or playing.game.timing is None:
        return None
    timing, options = playing.game.timing, playing.options
    levels = timing.levels(options)
    if not levels or (playing.game.one_hand and playing.hand.over):
        return None
    dealt = (at for at, level in enumerate(levels) if timing.is_dealt(options, level))
    return Clock(playing.began, levels, anchors.get(playing.began) or Anchor(next(dealt, 0)))
