"""What can be entered in a game with real chips."""

from dataclasses import dataclass

from engines.actions import CashOut, Rebuy, Step, Void
from engines.colours import SetColours
from engines.players import Player


@dataclass(frozen=True)
class Finish(Step):
    do = "finish"
    chips: dict[Player, int]
    gap: tuple[Player, ...] = ()


@dataclass(frozen=True)
class PassDeal(Step):
    do = "pass_deal"
    dealer: Player | None = None
    variation: str | None = None


Entry = PassDeal | Rebuy | CashOut | Finish | SetColours | Void
