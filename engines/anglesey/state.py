"""Anglesey's options, actions and state."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engines.cards import PIPS, RANKS, Rank, Suit
from engines.game import Action, Hand, Move
from engines.words import Player

NUMBERS = RANKS[1:10]
FACES = RANKS[10:]
JOKERS = 2
PACK = 4 * len(NUMBERS) + JOKERS


@dataclass(frozen=True)
class Options:
    suits: dict[Player, Suit]
    stake: int = 0
    joker_draw: bool = False


@dataclass(frozen=True)
class Round(Action):
    do = "round"
    cards: dict[Player, Rank] | None = None
    winners: tuple[Player, ...] | None = None


@dataclass(frozen=True)
class Swap(Move):
    do = "swap"
    with_: Suit
    face: Rank


@dataclass(frozen=True)
class Pass(Move):
    do = "pass"


@dataclass(frozen=True)
class Joker(Move):
    do = "joker"


@dataclass(frozen=True)
class Win(Action):
    do = "win"
    players: tuple[Player, ...]


@dataclass(frozen=True)
class Recount(Action):
    do = "recount"
    deck: int
    discards: int
    jokers_discarded: int


class Piles(NamedTuple):
    deck: int = PACK - 4 * 5
    discards: int = 0
    jokers: int = 0

    def drawn(self) -> "Piles":
        """Drawing the last card makes the discards the new deck, Jokers and all."""
        return self._replace(deck=self.deck - 1) if self.deck > 1 else Piles(self.discards, 0, 0)


@dataclass(frozen=True, eq=False, slots=True)
class Trade:
    """A swap, linked to the one before so that a long hand is cheap to keep."""

    by: Player
    other: Player | None
    suit: Suit
    face: Rank
    blocked: bool
    before: "Trade | None"


@dataclass(frozen=True, kw_only=True, slots=True)
class State(Hand):
    options: Options
    suits: Mapping[Player, Suit]
    leader: Player
    round: int = 0
    swappers: tuple[Player, ...] = ()
    piles: Piles
    trade: Trade | None = None
    blockable: bool = False

    def owner(self, suit: Suit) -> Player | None:
        return next((who for who in self.live if self.suits[who] == suit), None)

    def place(self, suit: Suit) -> str:
        return self.owner(suit) or f"the {PIPS[suit]} dummy"

    @property
    def laying(self) -> tuple[Player, ...]:
        """The order in which cards are laid in the next round."""
        return (self.leader, *self.after(self.leader)[:-1])

    @property
    def blocker(self) -> Player | None:
        """Whoever was asked for the swap just entered."""
        other = self.trade.other if self.trade and self.blockable else None
        return other if other in self.live else None

    @property
    def drifted(self) -> bool:
        """By our count, the next round cannot be drawn."""
        return not self.piles.deck or self.piles.deck + self.piles.discards < len(self.live)

    @property
    def trades(self) -> list[Trade]:
        """The latest first."""
        trades, trade = [], self.trade
        while trade:
            trades.append(trade)
            trade = trade.before
        return trades

    @property
    def claims(self) -> list[tuple[Player, ...]]:
        """Who could hold a full set: anyone who has swapped, or both sides of the latest swap."""
        sides = [(each.by, each.other) for each in self.trades if not each.blocked]
        claims: list[tuple[Player, ...]] = [
            (who,) for who in self.live if any(who in pair for pair in sides)
        ]
        both = tuple(who for who in sides[0] if who and who in self.live) if sides else ()
        return [*claims, both] if len(both) == 2 else claims
