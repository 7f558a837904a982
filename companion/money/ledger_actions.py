"""The actions that move money outside a hand. A night's log and a club's both take them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from companion.log.codec import Signed
from engines.actions import Action
from engines.hand import added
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
    by: Player | None = None
    amount: int | None = None
    shared: dict[Player, int] = field(kw_only=True)
    note: str | None = field(default=None, kw_only=True)
    paid: dict[Player, int] | None = field(default=None, kw_only=True)  # If several did.

    @property
    def payers(self) -> dict[Player, int]:
        return {self.by: self.amount or 0} if self.by else self.paid or {}

    @property
    def total(self) -> int:
        return sum(self.payers.values())

    def by_members(self, member: Callable[[Player], Player]) -> "Expense":
        """The same bill in a club's books, where two players may be one member."""

        def summed(amounts: Mapping[Player, int]) -> dict[Player, int]:
            return added(*({member(who): amount} for who, amount in amounts.items()))

        by, paid = self.by and member(self.by), self.paid and summed(self.paid)
        return replace(self, by=by, paid=paid, shared=summed(self.shared))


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
    # How a bill really was, which `change` alone does not tell. They move no money.
    amount: int | None = None
    paid: dict[Player, int] | None = None
    shared: dict[Player, int] | None = None


@dataclass(frozen=True)
class PayTogether(Action):
    """`player` settles through another, or with None alone again. It books no line."""

    do = "pay_together"
    player: Player
    with_: Player | None


Booking = Pay | Adjust | ShareKitty | RoundOff | Expense | Score  # Each books a line.
Settling = Booking | Amend | PayTogether
