"""What the table can see of any game's state."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from engines.board import Victory
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Message, Plural, Told, Words, listing


class Feat(NamedTuple):
    """For the night's highlights. With a `size` the largest is shown, and otherwise a count."""

    who: Player
    what: Message
    size: int | None = None
    shown: Words | None = None


class Deal(NamedTuple):
    """What a game is told when a hand begins. Players are in seat order."""

    seats: tuple[Player, ...]  # Dealt into this hand.
    dealer: Player
    members: tuple[Player, ...]  # In the game, whether dealt in or not.
    seated: tuple[Player, ...]  # At the table, whether in the game or not.
    rules: int = 1  # The version of the rules under which this game began.
    dealer_named: bool = True  # False if the deal passed by itself.
    carried: bool = False  # The game began at another table, perhaps with more players.


@dataclass(frozen=True, kw_only=True, slots=True)
class Hand:
    seats: tuple[Player, ...]
    dealer: Player
    turn: Player | None = None
    out: tuple[Player, ...] = ()  # Folded or forfeited, in that order.
    over: bool = False
    voided: bool = False
    winners: tuple[Player, ...] = ()
    totals: Mapping[Player, int]  # Money won in this game's finished hands. Sums to zero.
    event: Words  # The last action.
    feats: tuple[Feat, ...] = ()  # Those of the last action.
    story: tuple[Told, ...] = ()  # Once over: why the money moved as it did.
    victory: Victory | None = None  # Once over, if the winning cards are known.

    @property
    def live(self) -> tuple[Player, ...]:
        """Dealt in, and not folded."""
        if not self.out:
            return self.seats
        return tuple(who for who in self.seats if who not in self.out)

    def after(self, who: Player) -> tuple[Player, ...]:
        """The live players from the left of `who`, round to `who` last."""
        return tuple(other for other in clockwise(self.seats, who) if other not in self.out)

    def all_out_but(self, players: Collection[Player]) -> tuple[Player, ...]:
        return (*self.out, *(who for who in self.live if who not in players))

    def check_dealt(self, who: Player) -> None:
        if who not in self.seats:
            raise Refusal("not_in_hand", Message("{who} is not in this hand.", who=who))

    def check_live(self, who: Player) -> None:
        self.check_dealt(who)
        if who in self.out:
            raise Refusal("not_in_hand", Message("{who} is out of this hand.", who=who))

    def check_turn(self, who: Player) -> None:
        if self.turn is None:
            raise Refusal("not_your_turn", Message("It is not {who}'s turn.", who=who))
        if who != self.turn:
            message = Message("It is {turn}'s turn, not {who}'s.", turn=self.turn, who=who)
            raise Refusal("not_your_turn", message)


HandT = TypeVar("HandT", bound=Hand)


def voided(hand: HandT) -> HandT:
    return replace(
        hand,
        over=True,
        voided=True,
        turn=None,
        event=Message("The hand is void"),
        story=(Told(Message("Nothing is won or lost, and the same dealer deals again.")),),
    )


def who_wins(winners: Collection[Words]) -> Message:
    if not winners:
        return Message("Nobody wins")
    return Plural("{winners} wins", "{winners} win", len(winners), winners=listing(winners))


def clockwise(seats: tuple[Player, ...], who: Player) -> tuple[Player, ...]:
    """Every seat from the left of `who`, round to `who` last.

    >>> clockwise((Player(1), Player(2), Player(3)), Player(2))
    (Player(3), Player(1), Player(2))
    """
    at = seats.index(who) + 1
    return seats[at:] + seats[:at]


def added(*sums: Mapping[Player, int]) -> dict[Player, int]:
    total: dict[Player, int] = {}
    for amounts in sums:
        for who, amount in amounts.items():
            total[who] = total.get(who, 0) + amount
    return total


def negated(amounts: Mapping[Player, int]) -> dict[Player, int]:
    return {who: -amount for who, amount in amounts.items()}


def paid_to(winner: Player, debts: Mapping[Player, int]) -> dict[Player, int]:
    return {winner: sum(debts.values())} | negated(debts)


def check_once(players: Iterable[Player]) -> None:
    seen: set[Player] = set()
    for who in players:
        if who in seen:
            raise Refusal("named_twice", Message("{who} is named twice.", who=who))
        seen.add(who)
