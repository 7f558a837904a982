"""What set-up proposes: prizes for so many players, and levels that end the game on time."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import count, dropwhile, islice, takewhile

from engines.levels import Level
from engines.tournament.options import Options

USUAL_STACK = 5000
SPLITS = ((100,), (65, 35), (50, 30, 20), (40, 30, 20, 10))
_CHIPS = (1, 5, 25, 100, 500, 1000, 5000, 25000)  # The values that sets of chips have.
_LENGTHS = (10, 12, 15, 20, 25, 30, 40, 45, 60)
_BREAK = 10
_SPARE_LEVELS = 3  # For a game that runs late.


def proposed_prizes(players: int) -> tuple[int, ...]:
    """About a third of the players are paid."""
    return SPLITS[sum(players >= fewest for fewest in (5, 7, 11))]


def smallest_chip(stack: int) -> int:
    """It is the first small blind, so that a stack is 100 big blinds or more."""
    return max(chip for chip in _CHIPS if chip == 1 or 200 * chip <= stack)


def _small_blinds(stack: int) -> Iterator[int]:
    """Round figures that the chips can make."""
    chip = smallest_chip(stack)
    for zeros in count():
        for figure in (10, 15, 20, 25, 30, 40, 50, 75):
            blind, tenths = divmod(figure * 10**zeros, 10)
            if not tenths and not blind % chip:
                yield blind


def _timetable(minutes: int, length: int) -> list[bool]:
    """True for a level and False for a break, which comes after each hour of play."""
    slots, since_break = list[bool](), 0
    while 2 * minutes >= length:
        if since_break >= 60 and minutes >= _BREAK + max(30, length):
            slots.append(False)
            minutes, since_break = minutes - _BREAK, 0
        slots.append(True)
        minutes, since_break = minutes - length, since_break + length
    return slots


@lru_cache(maxsize=16)
def proposed_levels(stack: int, players: int, minutes: int) -> tuple[Level, ...]:
    """A game seldom outlasts the level at which all its chips come to 20 big blinds.

    >>> [level.blinds for level in proposed_levels(1000, 4, 60)[:6]]
    [(5, 10), (15, 30), (25, 50), (30, 60), (50, 100), (100, 200)]
    """
    if not minutes:
        return ()
    last = max(stack * players // 40, smallest_chip(stack))
    rungs = list(takewhile(lambda blind: blind <= last, _small_blinds(stack)))
    fitting = (each for each in _LENGTHS if sum(_timetable(minutes, each)) <= len(rungs))
    length = next(fitting, _LENGTHS[-1])
    slots = _timetable(minutes, length)
    steps = max(sum(slots) - 1, 1)
    on_time = [rungs[round(at * (len(rungs) - 1) / steps)] for at in range(sum(slots))]
    beyond = dropwhile(lambda blind: blind <= last, _small_blinds(stack))
    blinds = iter([*on_time, *islice(beyond, 1, 2 * _SPARE_LEVELS, 2)])
    return tuple(
        Level(length, (small := next(blinds), 2 * small)) if is_level else Level(_BREAK)
        for is_level in (*slots, *[True] * _SPARE_LEVELS)
    )


def has_proposed_levels(options: Options) -> bool:
    return options.levels == proposed_levels(options.stack, options.planned_for, options.minutes)


def with_proposed_levels(options: Options) -> Options:
    levels = proposed_levels(options.stack, options.planned_for, options.minutes)
    return replace(options, levels=levels)


def for_players(options: Options, players: int) -> Options:
    """Proposals follow the number of players. What the table chose itself stays, if it can."""
    if players == options.planned_for:
        return options
    own_prizes = options.prizes != proposed_prizes(options.planned_for)
    keeps_prizes = own_prizes and len(options.prizes) <= players
    prizes = options.prizes if keeps_prizes else proposed_prizes(players)
    fitted = replace(options, prizes=prizes, planned_for=players)
    return with_proposed_levels(fitted) if has_proposed_levels(options) else fitted


def usual(small_change: int) -> Options:
    return with_proposed_levels(
        Options(buy_in=200 * small_change, stack=USUAL_STACK, minutes=180, planned_for=4)
    )
