"""What can be entered in Anglesey."""

from dataclasses import dataclass

from engines.actions import Action, Forfeit, Move, Pass, Step, Void
from engines.cards import Rank, Suit
from engines.players import Player


@dataclass(frozen=True)
class Round(Step):
    do = "round"
    cards: dict[Player, Rank] | None = None
    winners: tuple[Player, ...] | None = None


@dataclass(frozen=True)
class Swap(Move):
    do = "swap"
    with_: Suit
    face: Rank


@dataclass(frozen=True)
class Joker(Move):
    do = "joker"


@dataclass(frozen=True)
class Win(Step):
    do = "win"
    players: tuple[Player, ...]


@dataclass(frozen=True)
class Recount(Action):
    do = "recount"
    deck: int
    discards: int
    jokers_discarded: int


@dataclass(frozen=True)
class CatchUp(Step):
    do = "catch_up"
    turn: Player


Entry = Round | Swap | Pass | Joker | Win | Recount | CatchUp | Forfeit | Void
