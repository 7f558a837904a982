"""What a table can choose about a tournament."""

from dataclasses import dataclass, field

from engines.colours import check_colours
from engines.levels import MOST_MINUTES, Level
from engines.refusal import Refusal, check_option
from engines.words import Message

OTHER = "other"
MOST_PLAYERS = 12


@dataclass(frozen=True, kw_only=True)
class Options:
    buy_in: int
    bounty: int = 0
    prizes: tuple[int, ...] = (100,)  # Percentages of the pool, for first, second and so on.
    stack: int = 0  # Only shown.
    playing: str = OTHER  # Whose rules to show.
    powers: bool = True  # Whether that game's cards have theirs, if it has any.
    levels: tuple[Level, ...] = ()
    colours: dict[str, int] = field(default_factory=dict)  # What each is worth, in chips.
    # What set-up's proposals were made for. They change nothing in play.
    minutes: int = 0
    planned_for: int = 0  # Players.

    def __post_init__(self) -> None:
        check_option(Message("The buy-in"), self.buy_in, 1)
        for percent in self.prizes:
            check_option(Message("A prize"), percent, 1, 100)
        if sum(self.prizes) != 100:
            message = Message("The prizes must add up to 100%, not {sum}%.", sum=sum(self.prizes))
            raise Refusal("bad_option", message)
        check_colours(self.colours)
        check_option(Message("The minutes to play"), self.minutes, 0, MOST_MINUTES)
        check_option(Message("The number of players"), self.planned_for, 0, MOST_PLAYERS)
