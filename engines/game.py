"""The one interface that every game implements, and the actions that games share."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from engines.prompts import Prompt
from engines.refusal import Refusal
from engines.words import Player

Groups = tuple[tuple[Player, ...], ...]


@dataclass(frozen=True)
class Action:
    do: ClassVar[str]


@dataclass(frozen=True)
class Move(Action):
    """A player's own decision: the only kind of action that a seat key may send."""

    by: Player


@dataclass(frozen=True)
class Forfeit(Move):
    do = "forfeit"


@dataclass(frozen=True)
class Call(Move):
    do = "call"


@dataclass(frozen=True)
class Fold(Move):
    do = "fold"


@dataclass(frozen=True)
class Void(Action):
    do = "void"


@dataclass(frozen=True)
class Result(Action):
    do = "result"
    ranking: Groups
    paid: dict[Player, int] = field(default_factory=dict)
    low_ranking: Groups = ()


@dataclass(frozen=True)
class Rebuy(Action):
    do = "rebuy"
    by: Player
    amount: int


class Feat(NamedTuple):
    """Something to talk about. Feats are counted, or the one of greatest `size` is the record."""

    who: Player
    what: str
    size: int | None = None
    shown: str = ""


class Deal(NamedTuple):
    """Who is dealt in, among all who are in the game; both in seat order."""

    seats: tuple[Player, ...]
    dealer: Player
    members: tuple[Player, ...]


@dataclass(frozen=True, kw_only=True, slots=True)
class Hand:
    """What the table can see of any game's state."""

    seats: tuple[Player, ...]
    dealer: Player
    turn: Player | None = None
    out: tuple[Player, ...] = ()  # Folded or forfeited, in that order.
    over: bool = False
    voided: bool = False
    winners: tuple[Player, ...] = ()
    totals: Mapping[Player, int]  # Money won in this game's finished hands. Sums to zero.
    event: str = ""  # The last action, in words.
    feats: tuple[Feat, ...] = ()  # Those of the last action.
    story: tuple[str, ...] = ()  # Once over: why the money moved as it did.

    @property
    def live(self) -> tuple[Player, ...]:
        return tuple(who for who in self.seats if who not in self.out)

    def after(self, who: Player) -> tuple[Player, ...]:
        """The live players from the left of `who`, round to `who` last."""
        return tuple(other for other in clockwise(self.seats, who) if other not in self.out)

    def all_out_but(self, players: Collection[Player]) -> tuple[Player, ...]:
        return (*self.out, *(who for who in self.live if who not in players))

    def check_dealt(self, who: Player) -> None:
        if who not in self.seats:
            raise Refusal("not_in_hand", f"{who} is not in this hand.")

    def check_live(self, who: Player) -> None:
        self.check_dealt(who)
        if who in self.out:
            raise Refusal("not_in_hand", f"{who} is out of this hand.")

    def check_turn(self, who: Player) -> None:
        if who != self.turn:
            raise Refusal("not_your_turn", f"It is {self.turn}'s turn, not {who}'s.")


def clockwise(seats: tuple[Player, ...], who: Player) -> tuple[Player, ...]:
    """Every seat from the left of `who`, round to `who` last."""
    at = seats.index(who) + 1
    return seats[at:] + seats[:at]


def added(*sums: Mapping[Player, int]) -> dict[Player, int]:
    total: dict[Player, int] = {}
    for amounts in sums:
        for who, amount in amounts.items():
            total[who] = total.get(who, 0) + amount
    return total


def paid_to(winner: Player, debts: Mapping[Player, int]) -> dict[Player, int]:
    return {winner: sum(debts.values())} | {who: -debt for who, debt in debts.items()}


def check_once(players: Iterable[Player]) -> None:
    seen: set[Player] = set()
    for who in players:
        if who in seen:
            raise Refusal("named_twice", f"{who} is named twice.")
        seen.add(who)


class Seat(NamedTuple):
    value: str
    note: str = ""


@dataclass(frozen=True)
class Board:
    """What a scoreboard shows. `label`, `value` and `note` are the one fact that matters."""

    terms: str
    headline: str
    label: str
    value: str
    note: str
    seats: Mapping[Player, Seat]
    holding: str = ""  # What a seat's value is, where its note does not say.
    notices: tuple[str, ...] = ()
    parting: str = ""  # What ending the game now would do, if anything.


OptionsT = TypeVar("OptionsT")
HandT = TypeVar("HandT", bound=Hand)


def voided(hand: HandT) -> HandT:
    return replace(
        hand,
        over=True,
        voided=True,
        turn=None,
        event="The hand is void",
        story=("Nothing is won or lost, and the same dealer deals again.",),
    )


@dataclass(frozen=True, kw_only=True)
class Game(Generic[OptionsT, HandT]):
    name: str
    title: str
    blurb: str
    options: type[OptionsT]
    actions: tuple[type[Action], ...]
    most_players: Callable[[OptionsT], int]
    start: Callable[[OptionsT, Deal, HandT | None], HandT]  # Given the hand before, if any.
    apply: Callable[[HandT, Any], HandT]
    prompts: Callable[[HandT], Iterable[Prompt]]
    board: Callable[[HandT], Board]
    view: Callable[[HandT], dict[str, Any]]
    # Raise this with any change to what an action pays, and keep the old rule for old records.
    rules: int = 1
    latecomers: bool = True
    can_play: Callable[[OptionsT, HandT | None, Player], bool] = lambda *_: True
    redact: Callable[[HandT, Any], Action] = lambda _, action: action  # Drops secret cards.

    def play(self, hand: HandT, action: Action) -> HandT:
        """`apply`, after the checks that all games share."""
        if isinstance(action, Rebuy):
            if not hand.over:
                raise Refusal("hand_under_way", "Chips can be bought only between hands.")
        elif hand.over:
            raise Refusal("hand_over", "This hand is over. Deal the next one first.")
        if isinstance(action, Move):
            hand.check_live(action.by)
        return self.apply(replace(hand, feats=()) if hand.feats else hand, action)

    def offers(self, hand: HandT) -> tuple[Prompt, ...]:
        return () if hand.over else tuple(self.prompts(hand))


AnyGame = Game[Any, Any]
