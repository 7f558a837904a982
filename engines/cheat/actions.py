"""What can be entered in Cheat."""

from dataclasses import dataclass

from engines.actions import Action, Forfeit, Move, Pass, Step, Void
from engines.cards import Rank
from engines.players import Player


@dataclass(frozen=True)
class Play(Move):
    do = "play"
    count: int | None = None
    rank: Rank | None = None


@dataclass(frozen=True)
class PassRound(Step):
    do = "pass_round"


@dataclass(frozen=True)
class CatchUp(Step):
    do = "catch_up"
    turn: Player
    named: Rank | None = None


@dataclass(frozen=True)
class Challenge(Move):
    do = "challenge"


@dataclass(frozen=True)
class Reveal(Step):
    do = "reveal"
    lied: bool


@dataclass(frozen=True)
class Recount(Action):
    do = "recount"
    cards: dict[Player, int]
    pile: int
    aside: int | None = None


@dataclass(frozen=True)
class Finish(Step):
    do = "finish"
    winner: Player
    cards: dict[Player, int]


Entry = Play | Pass | PassRound | CatchUp | Challenge | Reveal | Recount | Finish | Forfeit | Void
