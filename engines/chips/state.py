"""A game with real chips, as it stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engines.chips.options import Options
from engines.game import AnyGame
from engines.hand import Hand
from engines.players import Player


@dataclass(frozen=True, kw_only=True, slots=True)
class State(Hand):
    options: Options
    rules: int
    played: AnyGame | None
    dealer_known: bool = False  # The table has passed the deal on, so it is shown.
    bought: Mapping[Player, int]
    counted: Mapping[Player, int] = field(default_factory=dict)  # Each time that they cashed out.
    gap: tuple[Player, ...] = ()  # Once over: who was named to share any gap.
    results: Mapping[Player, int] = field(default_factory=dict)  # Once over, in money.

    @property
    def in_play(self) -> int:
        """The chips that should still be on the table."""
        return sum(self.bought.values()) - sum(self.counted.values())

    def net(self, who: Player, chips: int = 0) -> int:
        """Their result in chips, if they held this many now."""
        return self.counted.get(who, 0) + chips - self.bought[who]
