"""What a table can choose about a game with real chips."""

from dataclasses import dataclass, field

from engines.colours import check_colours
from engines.stacks import Priced, doubt_forced_bet
from engines.words import Words

OTHER = "other"


@dataclass(frozen=True, kw_only=True)
class Options(Priced):
    playing: str = OTHER  # Whose rules to show.
    fee: int = 0  # In chips. It only turns that game's limits into money.
    variation: str = ""  # Of that game, as last called. Empty until the table names one.
    # Those called so far, by game, the latest first.
    variations: dict[str, tuple[str, ...]] = field(default_factory=dict)
    powers: bool = True  # For a game whose cards can have powers.
    colours: dict[str, int] = field(default_factory=dict)  # What each is worth, in chips.

    def __post_init__(self) -> None:
        super().__post_init__()
        check_colours(self.colours)

    @property
    def fee_in_money(self) -> int:
        return self.fee * self.price // self.stack


def doubt_options(options: Options, *_: object) -> Words | None:
    return doubt_forced_bet(options, options.fee, options.stack)
