"""The night as it stands after some actions."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from companion.money.transfers import Plan, Transfer
from engines.game import AnyGame, Feat, Hand, added, check_once
from engines.refusal import Refusal
from engines.words import KITTY, Player

FEWEST_SEATS, MOST_SEATS = 2, 12


@dataclass(frozen=True, slots=True)
class Playing:
    """A game, and its latest hand."""

    game: AnyGame
    options: object
    members: frozenset[Player]
    number: int
    hand: Hand
    button: Player  # The seated player from whom the deal passes.

    def admitting(self, players: Iterable[Player]) -> "Playing":
        """With these players in the game, if it takes latecomers and has room for them."""
        members = self.members.union(players)
        room = self.game.latecomers and len(members) <= self.game.most_players(self.options)
        return replace(self, members=members) if room else self


class Line(NamedTuple):
    """One row of the ledger. Its changes sum to zero."""

    kind: Literal["hand", "payment", "correction"]
    title: str
    change: Mapping[Player, int]


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Night:
    names: Mapping[Player, str]  # Of all who have sat here, and of the kitty.
    known: Mapping[str, Player]  # The same, by `name_key`.
    seated: tuple[Player, ...]
    plan: Plan
    playing: Playing | None = None
    before: "Night | None" = None
    # What the last action did:
    event: str = ""
    line: Line | None = None
    feats: tuple[Feat, ...] = ()

    def next(self) -> "Night":
        """The same night, ready to take one more action."""
        return Night(self.names, self.known, self.seated, self.plan, self.playing, self)

    def past(self) -> Iterator["Night"]:
        """The night after each action that stands, the latest first."""
        night = self
        while night.before:
            yield night
            night = night.before

    @property
    def everyone(self) -> list[Player]:
        """Those seated, and then those who left."""
        return [*self.seated, *(who for who in self.names if who not in (KITTY, *self.seated))]

    @property
    def in_hand(self) -> bool:
        return self.playing is not None and not self.playing.hand.over

    def balance(self, who: Player) -> int:
        return self.plan.balances.get(who, 0)

    def booked(self, line: Line, payment: Transfer | None = None) -> "Night":
        if not any(line.change.values()):
            return replace(self, line=line)
        plan = Plan(added(self.plan.balances, line.change), self.plan, payment)
        return replace(self, line=line, plan=plan)

    def check_between_hands(self) -> None:
        if self.in_hand:
            raise Refusal("hand_under_way", "A hand is under way. Finish or void it first.")

    def check_seated(self, players: Iterable[Player]) -> None:
        check_once(players := list(players))
        for who in players:
            if who not in self.seated:
                raise Refusal("not_seated", f"{who} is not seated at the table.")


def check_person(*players: Player) -> None:
    if KITTY in players:
        raise Refusal("not_a_player", "The kitty can only be paid, or shared out.")
