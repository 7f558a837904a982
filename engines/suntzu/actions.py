"""What can be entered in Sun Tzu Poker."""

from dataclasses import dataclass

from engines.actions import Action, Call, Fold, Forfeit, Groups, Move, Rebuy, Result, Step, Void
from engines.betting import Bet, Raise
from engines.cards import Card
from engines.players import Player


@dataclass(frozen=True)
class Check(Move):
    do = "check"


@dataclass(frozen=True)
class BringIn(Move):
    do = "bring_in"


@dataclass(frozen=True)
class Straddle(Move):
    do = "straddle"


@dataclass(frozen=True)
class CheckRound(Action):
    do = "check_round"


@dataclass(frozen=True)
class Power(Move):
    do = "power"
    card: Card
    target: Player | None = None
    against: Card | None = None


@dataclass(frozen=True)
class RunTwice(Step):
    do = "run_twice"


@dataclass(frozen=True)
class Showdown(Step):
    do = "showdown"
    cards: dict[Player, tuple[Card, ...]] | None = None
    board: tuple[Card, ...] = ()
    ranking: Groups | None = None
    low_ranking: Groups = ()
    second_board: tuple[Card, ...] = ()
    second_ranking: Groups = ()
    second_low_ranking: Groups = ()


@dataclass(frozen=True)
class Totals(Result):
    """A `result` that may have been run twice."""

    second_ranking: Groups = ()
    second_low_ranking: Groups = ()

    @property
    def rankings(self) -> tuple[Groups, ...]:
        return self.ranking, self.low_ranking, self.second_ranking, self.second_low_ranking


Entry = (
    Check
    | Call
    | Fold
    | BringIn
    | Straddle
    | Bet
    | Raise
    | CheckRound
    | Power
    | RunTwice
    | Showdown
    | Totals
    | Rebuy
    | Forfeit
    | Void
)
