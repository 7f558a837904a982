"""What the clock shows and says at each level, on any screen."""

from math import ceil
from typing import NamedTuple

from companion.table.night import Playing
from engines.levels import Level, Timing, in_force, number_of
from engines.words import NOTHING, Message, Plural, Words, side_by_side

WARNING_SECONDS = 60
ONE_MINUTE = Message("One minute left")


class ClockFace(NamedTuple):
    title: Words
    blinds: Words
    coming: Words
    reminder: Words  # Of the break, of buying, or that the hand under way has other blinds.
    spoken: Words  # As the level begins.


def digits(seconds: float) -> str:
    """As web/static/scripts/countdown.js writes them.

    >>> [digits(seconds) for seconds in (0, 0.2, 59.5, 761, 5400)]
    ['0:00', '0:01', '1:00', '12:41', '90:00']
    """
    minutes, rest = divmod(ceil(seconds), 60)
    return f"{minutes}:{rest:02}"


def _blinds(timing: Timing[object], options: object, level: Level) -> Words:
    small, big, ante = (timing.chips(options, each) for each in (*level.blinds, level.ante))
    blinds = side_by_side(small, big, between=" / ")
    return side_by_side(blinds, Message("ante {ante}", ante=ante)) if level.ante else blinds


def _announced(timing: Timing[object], options: object, level: Level) -> Words:
    if level.is_break:
        return Plural("A break of {count} minute", "A break of {count} minutes", level.minutes)
    small, big, ante = (timing.chips(options, each) for each in (*level.blinds, level.ante))
    blinds = Message("The blinds are {small} and {big}", small=small, big=big)
    return side_by_side(
        blinds, Message("ante {ante}", ante=ante) if level.ante else None, between=", "
    )


def _coming(timing: Timing[object], options: object, at: int) -> Words:
    levels = timing.levels(options)
    if at + 1 == len(levels):
        return Message("the last level")
    blinds = _blinds(timing, options, in_force(levels, at + 1))
    if levels[at + 1].is_break:
        return Message("then a break, and {blinds}", blinds=blinds)
    return Message("then {blinds}", blinds=blinds)


def buying_closes(levels: tuple[Level, ...]) -> int | None:
    """The place of the first break, which is the last chance to rebuy."""
    return next((place for place, level in enumerate(levels) if level.is_break), None)


def _buying(levels: tuple[Level, ...], at: int) -> Words | None:
    closes = buying_closes(levels)
    if closes is None:
        return None
    if at < closes:
        return Message("rebuys close at the break")
    return Message("last chance to rebuy") if at == closes else Message("rebuys are closed")


def _next_break(levels: tuple[Level, ...], at: int) -> Words | None:
    """Unless it is on, or comes next."""
    if any(level.is_break for level in levels[at : at + 2]):
        return None
    place = next((place for place in range(at, len(levels)) if levels[place].is_break), None)
    if place is None:
        return None
    return Message("break after level {number}", number=number_of(levels, place))


def clock_face(playing: Playing, at: int, *, running: bool) -> ClockFace:
    timing, options = playing.game.timing, playing.options
    assert timing, "only a game with levels has a clock"
    levels = timing.levels(options)
    level = levels[at]
    title = Message("Level {number}", number=number_of(levels, at))
    buying = _buying(levels, at) if timing.buying_closes else None
    is_ahead = timing.dealt_at and not level.is_break and not timing.is_dealt(options, level)
    return ClockFace(
        title=side_by_side(
            Message("Break") if level.is_break else title, None if running else Message("paused")
        ),
        blinds=NOTHING if level.is_break else _blinds(timing, options, level),
        coming=_coming(timing, options, at),
        reminder=(
            Message("from the next hand")
            if is_ahead
            else side_by_side(_next_break(levels, at), buying)
        ),
        spoken=side_by_side(
            _announced(timing, options, level), buying if level.is_break else None, between=", "
        ),
    )
