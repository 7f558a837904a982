"""What a table can choose about AK47."""

from dataclasses import dataclass, field
from typing import Literal

from engines.cards import Rank
from engines.refusal import Refusal, check_option
from engines.words import Message

AK47 = tuple(map(Rank, "AK47"))


@dataclass(frozen=True)
class Options:
    fee: int
    rake_percent: int = 5
    max_blinds: int = 4
    bet_cap: int = 128
    pot_cap: int = 1024
    sideshow_with: Literal["left", "previous"] = "left"
    show_blind: bool = True
    natural_wins: bool = False
    top_card_only: bool = False
    # The variation. `called` overrides the other three, and `muflis` the first two.
    wild: tuple[Rank, ...] = AK47
    lowest_wild: bool = False
    muflis: bool = False
    called: str | None = None
    # Those called on earlier nights, the latest first. They change no rule, so are not compared.
    called_before: tuple[str, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        check_option(Message("The fee"), self.fee, 1)
        check_option(Message("The rake"), self.rake_percent, 0, 100)
        # The first seen call is already twice the fee.
        check_option(Message("The largest bet"), self.bet_cap, 2)
        check_option(Message("The largest pot"), self.pot_cap, 1)
        if any(
            name is not None and not name.strip() for name in (self.called, *self.called_before)
        ):
            raise Refusal("bad_option", Message("The variation needs a name."))
