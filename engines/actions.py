"""The kinds of action, and the actions that several games share."""

from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from engines.players import Player

Groups = tuple[tuple[Player, ...], ...]


@dataclass(frozen=True)
class Action:
    do: ClassVar[str]


@dataclass(frozen=True)
class Move(Action):
    """A player's own decision, which their seat may send."""

    by: Player


@dataclass(frozen=True)
class Step(Action):
    """A step of the whole table, such as a showdown. A trusted seat may send it."""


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
class Pass(Move):
    do = "pass"


@dataclass(frozen=True)
class Void(Action):
    do = "void"


@dataclass(frozen=True)
class Result(Action):
    do = "result"
    ranking: Groups
    paid: dict[Player, int] = field(default_factory=dict)
    low_ranking: Groups = ()

    @property
    def rankings(self) -> tuple[Groups, ...]:
        """Whoever is in none of them has folded."""
        return self.ranking, self.low_ranking


@dataclass(frozen=True)
class Purchase(Action):
    """Buying into a game, which anyone seated may do, in the hand or not."""

    by: Player


@dataclass(frozen=True)
class Rebuy(Purchase):
    do = "rebuy"
    amount: int


@dataclass(frozen=True)
class CashOut(Action):
    do = "cash_out"
    by: Player
    chips: int


class Correction(NamedTuple):
    """A rebuy or a count as it stands, and as it should be."""

    was: Rebuy | CashOut
    now: Rebuy | CashOut
    gap: tuple[Player, ...] = ()  # Who shares what is then missing, if the chips were counted.
