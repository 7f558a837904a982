"""A hand of Sun Tzu Poker, as it stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engines.cards import Card
from engines.players import Player
from engines.stacks import ChipHand
from engines.suntzu.options import Options


@dataclass(frozen=True, slots=True)
class Round:
    """One betting round."""

    number: int
    waiting: frozenset[Player]
    largest: int = 0  # The largest bet or raise.
    wagers: int = 0  # The bet and the raises.
    acted: Mapping[Player, int] = field(default_factory=dict)  # The bet that each has answered.
    begun: bool = False


@dataclass(frozen=True, slots=True)
class Powers:
    used: tuple[Card, ...] = ()
    targets: Mapping[Card, Player] = field(default_factory=dict)  # Whom each touched.
    replaced: Player | None = None
    redealt: bool = False  # Betting has gone on since the A♠.
    isolated: Player | None = None
    protected: Player | None = None


@dataclass(frozen=True, kw_only=True, slots=True)
class State(ChipHand):
    options: Options
    round: Round
    powers: Powers = Powers()
    last_bet_in: int = 0  # The latest round in which anyone had a turn.
    twice: bool = False  # The rest of the hand is run twice.
    big_blind: Player | None = None
    last_big_blind: Player | None = None  # Of the hand before, if the dead button rule applied.
    seated: tuple[Player, ...] = ()  # The whole table at the deal, to place someone who leaves.
    paid_up: frozenset[Player] = frozenset()  # Those who owe no big blind.
    was_paid_up: frozenset[Player] = frozenset()  # The same before the deal, in case it is void.

    @property
    def betting(self) -> bool:
        return not self.over and self.round.number < self.options.streets

    @property
    def due(self) -> tuple[Player, ...]:
        """Who may bet now. In stud, the face-up cards say who opens, so it may be anyone."""
        if self.turn:
            return (self.turn,)
        return self.with_chips if self.betting else ()

    @property
    def bring_in_due(self) -> bool:
        return self.options.brings_in and self.round.number == 0 and not self.round.begun
