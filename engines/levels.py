"""Blinds that rise with time. The clock that runs through them is no part of a game or its log."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from engines.refusal import Refusal, check_option
from engines.words import Message, Words

OptionsT = TypeVar("OptionsT")

MOST_MINUTES = 24 * 60


@dataclass(frozen=True)
class Level:
    """With no `blinds`, it is a break."""

    minutes: int
    blinds: tuple[int, ...] = ()
    ante: int = 0

    def __post_init__(self) -> None:
        check_option(Message("A level's minutes"), self.minutes, 1, MOST_MINUTES)
        if self.is_break and not self.ante:
            return
        if len(self.blinds) != 2 or self.blinds[0] > self.blinds[1] or self.blinds[1] == 0:
            message = Message("A level has a small blind and then a big one, or is a break.")
            raise Refusal("bad_option", message)

    @property
    def is_break(self) -> bool:
        return not self.blinds


def check_levels(levels: Sequence[Level]) -> None:
    """The clock stays on the last level, so play must be able to go on there."""
    if levels and levels[-1].is_break:
        raise Refusal("bad_option", Message("The last level cannot be a break."))


def to_the_last_blinds(levels: tuple[Level, ...]) -> tuple[Level, ...]:
    """Without any break that no play follows."""
    while levels and levels[-1].is_break:
        levels = levels[:-1]
    return levels


def number_of(levels: Sequence[Level], at: int) -> int:
    """What players call `levels[at]`: breaks are not counted.

    >>> number_of([Level(20, (1, 2)), Level(10), Level(20, (2, 4))], 2)
    2
    """
    return sum(not level.is_break for level in levels[: at + 1])


def in_force(levels: Sequence[Level], at: int) -> Level:
    """The blinds of a hand that is dealt at `levels[at]`: in a break, those that follow it.

    >>> in_force([Level(20, (1, 2)), Level(10), Level(20, (2, 4))], 1).blinds
    (2, 4)
    """
    return next(level for level in levels[at:] if not level.is_break)


@dataclass(frozen=True, kw_only=True)
class Timing(Generic[OptionsT]):
    """How a game uses the clock. A table has one while `levels` gives any."""

    levels: Callable[[OptionsT], tuple[Level, ...]]
    chips: Callable[[OptionsT, int], Words] = lambda _, count: count  # How a blind is shown.
    buying_closes: bool = False  # The clock reminds the table that it does, at the first break.
    # Where the app keeps the bets: the options that a deal takes from a level.
    # The levels must then be among the `fixed` options.
    dealt_at: Callable[[Level], dict[str, object]] | None = None

    def is_dealt(self, options: OptionsT, level: Level) -> bool:
        """Whether a hand with these options has that level's blinds."""
        if self.dealt_at is None or level.is_break:
            return False
        return all(getattr(options, name) == it for name, it in self.dealt_at(level).items())
