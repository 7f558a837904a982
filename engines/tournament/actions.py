"""What can be entered in a tournament."""

from dataclasses import dataclass, field

from engines.actions import Action, Forfeit, Groups, Purchase, Step, Void
from engines.colours import SetColours
from engines.players import Player


@dataclass(frozen=True)
class Buy(Purchase):
    do = "buy"


@dataclass(frozen=True)
class Out(Action):
    do = "out"
    players: tuple[Player, ...]
    by: Player | None = None


@dataclass(frozen=True)
class Chop(Step):
    """A deal: those left divide the prizes of their places."""

    do = "finish"
    prizes: dict[Player, int]


@dataclass(frozen=True)
class Reorder(Action):
    """Who is really out, best first, and who took any bounty that changes hands."""

    do = "reorder"
    ranking: Groups
    takers: dict[Player, Player] = field(default_factory=dict)


@dataclass(frozen=True)
class Refund(Action):
    """Takes back a rebuy that was entered by mistake."""

    do = "refund"
    by: Player


Entry = Buy | Out | Chop | Reorder | Refund | SetColours | Forfeit | Void
