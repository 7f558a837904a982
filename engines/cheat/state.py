"""A hand of Cheat, as it stands."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engines.cards import Rank, rank_plural, so_many
from engines.cheat.options import STEPS, Options
from engines.hand import Hand
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Message


class Laid(NamedTuple):
    by: Player
    size: int | None
    rank: Rank

    @property
    def words(self) -> Message:
        return rank_plural(self.rank) if self.size is None else so_many(self.size, self.rank)


@dataclass(frozen=True, kw_only=True, slots=True)
class State(Hand):
    options: Options
    cards: Mapping[Player, int]
    pile: int = 0
    aside: int = 0  # Out of play for the rest of the hand.
    exact: bool = True  # False while `cards`, `pile` and `aside` mean nothing.
    ranks: tuple[Rank, ...]  # Those that the next play may name.
    claim: Laid | None = None  # The latest play, while it can still be turned over.
    challenger: Player | None = None
    passed: tuple[Player, ...] = ()  # Since the latest play of a round, in that order.

    @property
    def deck(self) -> int:
        return self.options.deck

    @property
    def next_to_play(self) -> Player:
        """Also while a play waits to be turned over."""
        if self.turn is None and self.claim:
            return self.after(self.passed[-1] if self.passed else self.claim.by)[0]
        return self.turn or self.live[0]

    @property
    def is_new_round(self) -> bool:
        """Its leader has yet to name a rank."""
        return self.options.in_rounds and len(self.ranks) > 1

    def check_between_plays(self) -> None:
        if self.claim and self.turn is None:
            message = Message("Turn over {by}'s cards first.", by=self.claim.by)
            raise Refusal("reveal_first", message)

    def ranks_after(self, named: Rank) -> tuple[Rank, ...]:
        options = self.options
        allowed = {options.moved_on(named, step) for step in STEPS[options.sequence]}
        return tuple(rank for rank in options.ranks if rank in allowed)

    def place(self, who: Player) -> int:
        if who in self.winners:
            return 1
        losers = (other for other in self.seats if other not in self.winners)
        return 2 + sum(self.cards[other] < self.cards[who] for other in losers)

    def plays_before(self, who: Player) -> int:
        live = self.live
        return (live.index(who) - live.index(self.next_to_play)) % len(live)

    def upcoming(self, who: Player, turns: int = 5) -> tuple[Rank, ...]:
        """The ranks that `who` must name next; none unless the sequence is fixed."""
        if not self.options.step or self.over or who not in self.live:
            return ()
        plays = (self.plays_before(who) + lap * len(self.live) for lap in range(turns))
        return tuple(self.options.moved_on(self.ranks[0], self.options.step * n) for n in plays)
