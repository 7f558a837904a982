"""Pausing the clock, and moving it. A command says where it is to stand, so twice is as once."""

from dataclasses import dataclass, replace

from companion.service.tables import clock
from companion.service.tables.clock import Clock, Reading, with_anchor
from companion.service.tables.running_table import RunningTable
from engines.refusal import Refusal
from engines.words import Message, Verbatim


@dataclass(frozen=True)
class ClockChange:
    """What is left out stays as it is, but a `level` alone begins afresh."""

    running: bool | None = None
    level: int | None = None  # Its place in the game's levels, from 1.
    seconds_left: int | None = None


def under_way(running: RunningTable) -> Clock:
    if running.clock is None:
        raise Refusal("no_clock", Message("No game with levels is under way."))
    return running.clock


def _check(field: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        message = Message(
            "{option} must be from {low} to {high}, not {value}.",
            option=Verbatim(field),
            low=low,
            high=high,
            value=value,
        )
        raise Refusal("bad_value", message)


def _moved(present: Clock, reading: Reading, change: ClockChange) -> Reading:
    if change.level is not None:
        _check("level", change.level, 1, len(present.levels))
        reading = Reading(change.level - 1, present.seconds(change.level - 1))
    if change.seconds_left is not None:
        _check("seconds_left", change.seconds_left, 0, present.seconds(reading.at))
        reading = Reading(reading.at, change.seconds_left)
    return reading


async def set_clock(running: RunningTable, key: str | None, change: ClockChange) -> None:
    async with running.as_host(key) as locked:
        running.rates.host_actions.spend((running.code, None))
        present, moment = under_way(running), clock.now()
        reading = _moved(present, present.read(moment), change)
        runs = present.running if change.running is None else change.running
        anchor = present.anchor_at(reading, moment if runs else None)
        anchors = with_anchor(running.settings.anchors, present.began, anchor)
        await locked.change(replace(running.settings, anchors=anchors))
