"""The actions that move money outside a hand. A night's log and a club's both take them."""

from dataclasses import dataclass

from companion.log.codec import Signed
from engines.actions import Action
from engines.players import Player


@dataclass(frozen=True)
class Pay(Action):
    do = "pay"
    by: Player
    to: Player
    amount: int


@dataclass(frozen=True)
class Adjust(Action):
    do = "adjust"
    from_: Player
    to: Player
    amount: int
    note: str | None = None


@dataclass(frozen=True)
class ShareKitty(Action):
    do = "share_kitty"
    players: tuple[Player, ...]
    amount: int | None = None  # All of it, unless this says.


@dataclass(frozen=True)
class RoundOff(Action):
    do = "round_off"
    unit: int


@dataclass(frozen=True)
class Expense(Action):
    do = "expense"
    by: Player
    amount: int
    shared: dict[Player, int]
    note: str | None = None


@dataclass(frozen=True)
class Score(Action):
    """A result with no play behind it. Once `settled`, it moves only the winnings."""

    do = "score"
    won: dict[Player, Signed]
    note: str | None = None
    settled: bool = False


@dataclass(frozen=True)
class Amend(Action):
    do = "amend"
    entry: int
    change: dict[Player, Signed]
    note: str | None = None
    amount: int | None = None  # What a bill really came to. `change` alone does not tell.


@dataclass(frozen=True)
class PayTogether(Action):
    """`player` settles through another, or with None alone again. It books no line."""

    do = "pay_together"
    player: Player
    with_: Player | None


Booking = Pay | Adjust | ShareKitty | RoundOff | Expense | Score  # Each books a line.
Settling = Booking | Amend | PayTogether
