"""A tournament as it stands, and what it would pay."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engines.actions import Groups
from engines.hand import Hand, who_wins
from engines.holdings import Entrants
from engines.players import Player
from engines.pots import largest_remainder, split
from engines.tournament.options import Options
from engines.words import Message, Words


def prizes_of(pool: int, percentages: tuple[int, ...]) -> tuple[int, ...]:
    """
    >>> prizes_of(4004, (50, 30, 20))
    (2002, 1201, 801)
    """
    exact = {place: pool * percent for place, percent in enumerate(percentages)}
    return tuple(largest_remainder(exact, 100).values())


@dataclass(frozen=True, kw_only=True, slots=True)
class State(Hand):
    """Once it is over nobody is `out`, as all may play again. `ranking` still has their places."""

    options: Options
    played: Message | None  # The title of the game whose rules are shown.
    entries: Mapping[Player, int]
    ranking: Groups = ()  # Those who are out, best first.
    # For each time that a player went out, who took the bounty. It may be they themselves.
    takers: Mapping[Player, tuple[Player, ...]] = field(default_factory=dict)
    # How things stood when a player last bought back in, in case that is taken back.
    before_return: Mapping[Player, Entrants] = field(default_factory=dict)
    agreed: Mapping[Player, int] = field(default_factory=dict)  # Once over: what those left take.

    @property
    def left(self) -> tuple[Player, ...]:
        """Still in, or in at the end."""
        return self.winners or self.live

    @property
    def by_a_deal(self) -> tuple[Player, ...]:
        """Those who ended it with a deal."""
        return self.winners if len(self.winners) > 1 else ()

    @property
    def outcome(self) -> Words:
        """Not everyone in a deal wins money, so none of them is said to win."""
        return Message("A deal is made") if self.by_a_deal else who_wins(self.winners)

    @property
    def entrants(self) -> Entrants:
        return Entrants(dict(self.entries), self.ranking, dict(self.takers))

    @property
    def pool(self) -> int:
        return self.options.buy_in * sum(self.entries.values())

    @property
    def prizes(self) -> tuple[int, ...]:
        return prizes_of(self.pool, self.options.prizes)

    @property
    def played_for(self) -> int:
        """The prizes of the places that are still open."""
        return sum(self.prizes[: len(self.left)])

    def place(self, who: Player) -> int | None:
        place = len(self.seats) - sum(map(len, self.ranking)) + 1
        for group in self.ranking:
            if who in group:
                return place
            place += len(group)
        return 1 if who in self.winners else None

    def together_with(self, who: Player) -> tuple[Player, ...]:
        """All who share the place of a player who is out, in seat order."""
        group = next(group for group in self.ranking if who in group)
        return tuple(each for each in self.seats if each in group)

    def prize(self, who: Player) -> int:
        place = self.place(who)
        if place is None or who in self.left:
            return self.agreed.get(who, 0)
        sharers = self.together_with(who)
        return split(sum(self.prizes[place - 1 :][: len(sharers)]), sharers)[who]

    def lives(self, who: Player) -> int:
        """Their entries other than top-ups. Each came with a bounty."""
        return len(self.takers.get(who, ())) + (who in self.left)

    def knock_outs(self, who: Player) -> int:
        return sum(takers.count(who) for other, takers in self.takers.items() if other is not who)

    def paid(self, who: Player) -> int:
        return self.options.buy_in * self.entries[who] + self.options.bounty * self.lives(who)

    def bounties(self, who: Player) -> int:
        """Those that they took, and their own that they kept."""
        kept = self.takers.get(who, ()).count(who) + (who in self.winners)
        return self.options.bounty * (self.knock_outs(who) + kept)

    def result(self, who: Player) -> int:
        return self.prize(who) + self.bounties(who) - self.paid(who)
