"""The actions that belong to the table rather than to a game."""

from dataclasses import dataclass, field
from typing import Any, get_args

from companion.log.codec import Signed
from companion.log.undo import Redo, Undo
from companion.money.ledger_actions import Settling
from engines.actions import Action
from engines.holdings import Holdings
from engines.players import Player


@dataclass(frozen=True)
class Start(Action):
    do = "start"
    game: str
    dealer: Player
    options: dict[str, Any] = field(default_factory=dict)
    players: tuple[Player, ...] | None = None
    rules: int = 1
    our_rules: str | None = None  # None keeps any that this game had earlier in the night.


@dataclass(frozen=True)
class Teach(Start):
    """Opens the lesson of the game that this `start` would begin."""

    do = "teach"


@dataclass(frozen=True)
class LessonStep(Action):
    do = "lesson_step"
    number: int


@dataclass(frozen=True)
class Practise(Action):
    do = "practise"
    dealer: Player
    players: tuple[Player, ...]
    options: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class NextHand(Action):
    do = "deal"
    dealer: Player | None = None
    options: dict[str, Any] = field(default_factory=dict)
    players: tuple[Player, ...] | None = None


@dataclass(frozen=True)
class End(Action):
    do = "end"


@dataclass(frozen=True)
class OurRules(Action):
    do = "our_rules"
    text: str


@dataclass(frozen=True)
class Join(Action):
    do = "join"
    player: str
    after: Player | None = None


@dataclass(frozen=True)
class Leave(Action):
    do = "leave"
    player: Player


@dataclass(frozen=True)
class Reseat(Action):
    do = "reseat"
    players: tuple[Player, ...]


@dataclass(frozen=True)
class Rename(Action):
    do = "rename"
    player: Player
    to: str


@dataclass(frozen=True)
class SitOut(Action):
    do = "sit_out"
    player: Player


@dataclass(frozen=True)
class SitIn(Action):
    do = "sit_in"
    player: Player


@dataclass(frozen=True)
class PostBlind(Action):
    """A player who waits for the big blind will post one instead, in the next hand."""

    do = "post_blind"
    by: Player


@dataclass(frozen=True)
class Several(Action):
    do = "several"
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class AmendChips(Action):
    do = "amend_chips"
    entry: int
    chips: int
    by: Player | None = None
    gap: tuple[Player, ...] = ()


@dataclass(frozen=True)
class CarriedGame:
    name: str
    dealer: Player
    players: tuple[Player, ...]
    options: dict[str, Any]
    rules: int
    chips: Holdings | None = None
    # What stacks have booked in money so far. The chips alone do not say who bore the rounding.
    booked: dict[Player, Signed] | None = None


@dataclass(frozen=True)
class CarryOn(Action):
    """It can only open a night, and so is not among `TABLE_ACTIONS`, which any night can reach."""

    do = "carry_on"
    balances: dict[Player, Signed]
    winnings: dict[Player, Signed]
    game: CarriedGame | None = None


SeatChange = Join | Leave | Reseat | Rename | SitOut | SitIn | PostBlind
Dealing = Start | NextHand | End | OurRules | Several | AmendChips
LessonAction = Teach | LessonStep | Practise
LESSON_ACTIONS: dict[str, type[Action]] = {kind.do: kind for kind in get_args(LessonAction)}
TABLE_ACTIONS: dict[str, type[Action]] = {
    kind.do: kind for kind in get_args(Dealing | SeatChange | Settling | Undo | Redo)
}
